import type { Fingerprint } from '../format/fingerprint.js';

const KINDS = [
  ['card', /\b(?:(?:card|cc) ?(?:number|num|no|exp\w*)|credit ?card|cv[vc]2?|csc)\b/],
  ['code', /\b(?:t?otp|2fa|mfa|one ?time|(?:verification|security|authentication|sms|recovery) ?code)\b/],
  [
    'password',
    /\b(?:pass(?: ?(?:word|wd|phrase|code))?\d?|pwd?|pin|secret)\b|passwort|kennwort|contraseña|mot de passe|senha|пароль|パスワード|密码/,
  ],
] as const;

/** For where there is no element to look at: an imported selector, a prompt's question, a parameter's name. */
export function sensitivityOfWords(text: string): Fingerprint['sensitive'] {
  const words = text
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_-]+/g, ' ')
    .toLowerCase();
  return KINDS.find(([, pattern]) => pattern.test(words))?.[0];
}
