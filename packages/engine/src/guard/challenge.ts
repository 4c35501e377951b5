import type { Call } from '../action/call.js';
import type { Tab } from '../tabs/tab.js';

const BY_STATUS = new Map([
  [403, 'The site refused this page (403). Do not retry or look for a way round: tell the person.'],
  [429, 'The site is limiting requests (429). Do not retry now: wait, or tell the person.'],
]);

/** Says so if the page just reached is a refusal or asks for a human. Nothing here solves or evades one. */
export function reportChallenge(call: Call, tab: Tab, url: string): void {
  const remedy = call.request.groups.includes('page') ? 'use browser_handoff' : 'tell the person';
  const remark = tab.hasChallenge
    ? `This page has a human check (CAPTCHA). Do not try to solve it or reload: if it is in the way, ${remedy}.`
    : BY_STATUS.get(tab.network.statusOf(url) ?? 200);
  if (remark) call.say(remark);
}
