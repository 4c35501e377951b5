import { SiteloreError } from '@sitelore/protocol';
import { parseKey } from '../input/keys.js';
import { Frame } from '../page/frame.js';
import type { Tab } from '../tabs/tab.js';
import type { Call } from './call.js';
import { gateIntent } from './gate.js';

const NOT_GIVEN = 'The input was sent. The page then asked to read the clipboard, and was refused.';

async function paste(call: Call, frame: Frame): Promise<void> {
  const { tab, url = '' } = frame;
  const { input } = tab.page;
  if (!input) throw tab.context.browser.unsupported('Reading the clipboard', tab.id);
  const detail = 'Let the page read the clipboard';
  await gateIntent(call, { action: { kind: 'read_clipboard' }, url, binding: url, detail });
  if (!(await frame.ask('clipboard', { step: 'catch' })).ok) return;
  // Otherwise the keys would count as the person's.
  tab.custody.begin(tab.custody.agent);
  await tab.race(input.press(frame, parseKey('ControlOrMeta+v', call.runtime.browser.isMac)));
  tab.custody.stepAside();
}

/** Answers a script that waits to read the clipboard. Rejects if it was refused. */
export async function answerClipboard(call: Call, tab: Tab): Promise<void> {
  const frame = new Frame(tab, tab.clipboardReader);
  let wasGiven = false;
  // Any answer says whether a script still waits, and from then on only that document is spoken to.
  tab.clipboardReader = undefined;
  await frame.ask('ownFrameIndex', {}).catch(() => undefined);
  if (tab.clipboardReader === undefined) return;
  try {
    await paste(call, frame);
  } catch (error) {
    if (!(error instanceof SiteloreError)) throw error;
    throw new SiteloreError(error.code, `${NOT_GIVEN} ${error.what}`, error.nextStep);
  } finally {
    wasGiven = (await frame.ask('clipboard', { step: 'end' }).catch(() => undefined))?.ok ?? true;
    tab.clipboardReader = undefined;
  }
  if (!wasGiven)
    throw new SiteloreError(
      'unsupported',
      `${NOT_GIVEN} This browser would not hand it over.`,
      'Ask the person to do this step.',
    );
  call.say('The page has read the clipboard.');
}
