import { rootsRead } from './dom.js';

/** The common human checks. Their invisible kinds ask nothing of anyone, and are left out. */
const WIDGETS = [
  'iframe[src*="/recaptcha/"][src*="/anchor"]:not([src*="size=invisible"])',
  'iframe[src*="hcaptcha.com"][src*="frame=checkbox"]:not([src*="invisible"])',
  'iframe[src*="challenges.cloudflare.com"]',
  'iframe[src*="captcha-delivery.com"]',
  'iframe[src*="arkoselabs.com"]',
  'div:is(.g-recaptcha,.h-captcha,.cf-turnstile):not([data-size=invisible])',
  'script[src*="/cdn-cgi/challenge-platform/"][src*="/orchestrate/"]',
  '#px-captcha',
].join(',');

export const hasChallenge = (): boolean => rootsRead().some((root) => root.querySelector(WIDGETS));
