// Telling a sign-in wall from a page of the site.
import type { Survey } from '../survey.js';

const FEW_LINKS = 5;
const SAYS_SIGN_IN =
  /\b(?:log|sign)[ _-]?(?:in|on)\b|anmeld|connexion|iniciar sesi|accedi|inloggen|zaloguj|вход|войти|登录|登入|ログイン|로그인/iu;
const SIGN_IN_SEGMENT = /\/(?:(?:wp-)?(?:log|sign)[_-]?(?:in|on)|sso)(?:\.\w+)?(?:[/?#]|$)/i;

/** A sign-in that begins with an e-mail address or a provider's button has no password field, and only this shows it. */
export function isSignInAddress(address: string): boolean {
  const { pathname, hash } = new URL(address);
  return SIGN_IN_SEGMENT.test(pathname + hash);
}

/** A password field alone proves nothing: a forum's front page has one beside all that it shows. */
export const isSignInPage = ({ asksToSignIn, url, title, heading, controls, links }: Survey): boolean =>
  isSignInAddress(url) ||
  (asksToSignIn &&
    [new URL(url).pathname, title, heading, ...(links.length <= FEW_LINKS ? controls : [])].some((text) =>
      SAYS_SIGN_IN.test(text),
    ));
