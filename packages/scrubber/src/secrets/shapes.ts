import { spanOf } from '../span.js';
import type { Detector } from './kinds.js';
import { isPlaceholder, wordShare } from './values.js';

/** A vendor's public prefix, and the rest of its key. An open-ended count would overflow V8's stack on megabytes. */
const VENDOR_KEYS: [prefix: string, rest: string][] = [
  ['sk-(?:ant-|proj-|or-)?', String.raw`[\w-]{20,8192}`],
  ['[sr]k_(?:live|test)_|whsec_', '[A-Za-z0-9]{16,8192}'],
  ['AIza', String.raw`[\w-]{30,8192}`],
  [String.raw`GOCSPX-|ya29\.`, String.raw`[\w-]{24,8192}`],
  ['AKIA|ASIA', '[A-Z0-9]{16}(?![A-Za-z0-9])'],
  ['gh[pousr]_|npm_|hf_|gsk_|r8_|lin_api_|ntn_|dop_v1_|shp(?:at|ca|pa|ss)_|sbp_', '[A-Za-z0-9]{30,8192}'],
  ['github_pat_', String.raw`\w{22,8192}`],
  ['gl(?:pat|rt|dt|ptt)-', String.raw`[\w-]{20,8192}`],
  ['xox[abeprs]-|xapp-', '[A-Za-z0-9-]{10,8192}'],
  [String.raw`SG\.`, String.raw`[\w-]{16,64}\.[\w-]{16,8192}`],
  [String.raw`pypi-(?=AgE)|dckr_pat_|hv[sb]\.|glsa_|glc_|figd_|xai-|pplx-`, String.raw`[\w=-]{24,8192}`],
  ['AGE-SECRET-KEY-', '[A-Z0-9]{50,8192}'],
];

// A key may follow an escape (`\n` in JSON, `%20` in a URL), but may not begin inside a word.
const START = String.raw`(?<![A-Za-z0-9](?<!\\[nrt]|%[0-9A-F]{2}))`;
const VENDOR_KEY = new RegExp(
  `${START}(?:${VENDOR_KEYS.map(([prefix, rest]) => `(?:${prefix})${rest}`).join('|')})`,
  'g',
);
const VENDOR_PREFIX = new RegExp(`^(?:${VENDOR_KEYS.map(([prefix]) => prefix).join('|')})`);

export const publicPrefix = (key: string): string => VENDOR_PREFIX.exec(key)?.[0] ?? '';

const JWT = /eyJ(?<![\w-]eyJ(?<!\\[nrt]eyJ|%[0-9A-F]{2}eyJ))[\w-]{8,2048}\.[\w-]{2,8192}(?:\.[\w-]*){1,3}(?<!\.)/g;
const WEBHOOK = /(?:hooks\.slack\.com\/services|discord(?:app)?\.com\/api\/webhooks)\/[\w/-]{0,40}\/([\w-]{20,8192})/g;
const URL_PASSWORD = /:\/\/[^\s\0/?#:@"'<>]{0,128}:([^\s\0/?#"<>]{1,256})@(?=[\w[])/g;

const KEY_HEADER = /-----BEGIN [A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)?-----/g;
const KEY_FOOTER = /[\s>]{0,64}(?:\\[rn]){0,4}-----END [A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)?-----/y;
// One line of the body, after any line break. A short line counts only just before the footer or the checksum.
const KEY_LINE =
  /(?:[\s>]|\\[rn]){0,64}(?:(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\\0]{1,100}|[A-Za-z0-9+/=]{16,8192}|[A-Za-z0-9+/=]{1,15}(?=(?:[\s>]|\\[rn]){0,64}(?:-----END|=)))/y;

/** A key that was cut short, and so has no footer, is still a key. A header with no body is only documentation. */
const findPrivateKeys: Detector = function* (text) {
  for (const header of text.matchAll(KEY_HEADER)) {
    const bodyStart = header.index + header[0].length;
    let end = bodyStart;
    KEY_LINE.lastIndex = end;
    while (KEY_LINE.test(text)) end = KEY_LINE.lastIndex;
    if (end === bodyStart) continue;
    KEY_FOOTER.lastIndex = end;
    yield { kind: 'private_key', start: header.index, end: KEY_FOOTER.test(text) ? KEY_FOOTER.lastIndex : end };
  }
};

export const findShapes: Detector = function* (text) {
  yield* findPrivateKeys(text);
  for (const { 0: token, index } of text.matchAll(JWT)) yield spanOf('jwt', index, token.length);
  for (const { 0: key, index } of text.matchAll(VENDOR_KEY)) {
    const rest = key.slice(publicPrefix(key).length, 200);
    // `sk-loading-spinner-container` is a class name.
    const isName = /^[a-z]+(?:[-_]+[a-z]+)*(?:[-_]\d{1,3})?$/i.test(rest) && /[-_]/.test(rest) && wordShare(rest) > 0.7;
    if (!isName && !isPlaceholder(rest)) yield spanOf('api_key', index, key.length);
  }
  for (const { 0: all, 1: key = '', index } of text.matchAll(WEBHOOK)) {
    if (!isPlaceholder(key)) yield spanOf('token', index + all.length - key.length, key.length);
  }
  for (const { 0: all, 1: password = '', index } of text.matchAll(URL_PASSWORD)) {
    if (isPlaceholder(password) || /^(?:pass(?:word|wd)?|pwd?)$/i.test(password)) continue;
    yield spanOf('password', index + all.length - password.length - 1, password.length);
  }
};
