import { spanOf } from '../span.js';
import type { Detector, SecretKind } from './kinds.js';
import { KEY_LABEL, PASSWORD_LABEL, TOKEN_LABEL } from './label-words.js';
import { isNotation, isPlaceholder, isRandomLike, isUnlikeWord } from './values.js';

const LABEL = new RegExp(`(?:(${PASSWORD_LABEL})|(${KEY_LABEL})|${TOKEN_LABEL})(?![a-z])`, 'gi');
/** Paging cursors, parsers' tokens and the like. */
const HARMLESS_PREFIX =
  /(?:page|next|prev|continuation|pagination|cursor|sync|cancel(?:lation)?|design|public)[ _-]?$/i;

// What stands between a label and its value: a closing quote, a snapshot's state tags, then the separator.
const TAGS = String.raw`(?: (?:\[[\w=-]{1,24}\]|\0{1,32}(?!\0))){0,8}`;
const CLOSE = String.raw`(?:[ _-]?(?:confirmation|value|\d))?(?: \([^()\n]{1,24}\))?(?::?\\?["'\x60]\]?|\*\*)?${TAGS}`;
const SEPARATOR = String.raw`(?<assign> {0,8}(?:=>|:=|[:=：](?![=:]))(?:\*\*)?[ \t]{0,8})|(?<attribute> (?:value|content)=)|(?<prose>(?: for [\w@.-]{1,40})? (?:is|was|(?:set|changed|reset) to):? )|(?<loose> \| |\t| |:?\r?\n[ \t]{0,40}(?:- \w{1,16}${TAGS}:? )?)`;
const VALUE = String.raw`(?<quote>\\?["'\x60])(?<quoted>(?:(?!\k<quote>)(?:[^\\\n\0]|\\.)){1,512})\k<quote>|(?<bare>[^\s\0"\x60\\]{1,2048})`;
const AFTER_LABEL = new RegExp(`${CLOSE}(?:${SEPARATOR})(?:${VALUE})`, 'iy');

/** Parameters that are secret only in a URL, and only when they look generated. */
const URL_PARAMETER = /[?&#](?:key|code|sig|[\w-]{0,12}signature|ticket|jwt)=([\w%.~+/-]{16,2048}={0,2})/gi;

/** What follows "password:" in documentation, forms and type declarations. */
const DESCRIPTION =
  /^(?:string|number|boolean|object|unknown|undefined|null|none|true|false|text|empty|blank|optional|mandatory|invalid|incorrect|wrong|correct|weak|medium|strong|secure|hidden|default|example|value|varchar|bytes|current|forgot|forgotten|change|reset|update|confirm|enter|minimum|maximum|never|always|unset|show|hide|edit|[a-z]+(?:ed|ing|tion|able|ly))$/i;
const NAMES_A_PASSWORD = new RegExp(`^[a-z _-]*(?:${PASSWORD_LABEL}|pass)[a-z _-]*$`, 'i');

interface Candidate {
  value: string;
  /** `set`: quoted, or alone after `label:` or `label=`. `stated`: in a sentence or code. `near`: merely next. */
  link: 'set' | 'stated' | 'near';
  quoted: boolean;
}

function isPassword({ value, link, quoted }: Candidate): boolean {
  if (link === 'near') return isRandomLike(value, 12);
  if (/\s/.test(value))
    return (
      link === 'set' && /^[a-z]+(?: [a-z]+){3,7}$/.test(value) && !/\b(?:is|be|the|a|to|your|not|of)\b/.test(value)
    );
  if (isUnlikeWord(value)) return value.length >= (link === 'set' ? 4 : 6);
  if (link !== 'set' || DESCRIPTION.test(value) || NAMES_A_PASSWORD.test(value)) return false;
  // A bare word with a capital or an underscore is a type, a variable or the start of a sentence.
  return quoted ? /^[!-~]{4,}$/.test(value) : /^[a-z][a-z!#$%&*+@^~-]{5,}$/.test(value);
}

function isToken({ value, link }: Candidate): boolean {
  if (link === 'near') return isRandomLike(value, 16);
  if (/[^!-~]/.test(value)) return false;
  if (/^\d+$/.test(value)) return value.length >= (link === 'set' ? 8 : 16);
  if (link === 'set' && /^(?:[a-z]{20,}|[A-Z]{20,})$/.test(value)) return true;
  return value.length >= (link === 'set' ? 6 : 8) && isUnlikeWord(value);
}

/** Takes off what belongs to the sentence, the code or the URL around an unquoted value. */
function trimBare(bare: string, inUrl: boolean): string {
  const value = bare.split(inUrl ? /[&#;']/ : /[&;,](?=[\w-]{1,32}[=:])|<\//, 1)[0] ?? '';
  let end = value.length;
  while (end > 0 && `.,;:')]}>`.includes(value.charAt(end - 1))) end--;
  return value.slice(0, end);
}

export const findLabelled: Detector = function* (text) {
  let readTo = 0;
  for (const { 0: label, 1: password, 2: key, index } of text.matchAll(LABEL)) {
    if (index < readTo) continue;
    const before = text.slice(Math.max(0, index - 40), index);
    AFTER_LABEL.lastIndex = index + label.length;
    const groups = HARMLESS_PREFIX.test(before) ? undefined : AFTER_LABEL.exec(text)?.groups;
    if (!groups) continue;

    const { assign, attribute, prose, quote = '', quoted, bare = '' } = groups;
    const end = AFTER_LABEL.lastIndex;
    const start = end - quote.length - (quoted ?? bare).length;
    const inUrl = assign === '=' && /[?&#][\w.-]*$/.test(before);
    const value = quoted ?? trimBare(bare, inUrl);
    // A long value is read once, however many labels it holds.
    if (end - start > 64 && bare) readTo = start + Math.max(value.length, 1) - 24;
    if (!value || isPlaceholder(quoted ?? (bare.includes('...') ? bare : value))) continue;
    if (isNotation(value) && !(password && quoted)) continue;
    if (label === 'PWD' && value.startsWith('/')) continue;

    const alone = inUrl || (value === bare && /^[ \t]*(?:$|[\r\n\0])/.test(text.slice(end, end + 8)));
    const isSet = attribute || (assign && (quoted || (alone && !assign.startsWith(' '))));
    const vague = /^(?:session|auth|cookie|sid)$/i.test(label) && !(inUrl && isUnlikeWord(value) && value.length > 11);
    const link = vague ? 'near' : isSet ? 'set' : assign || prose ? 'stated' : 'near';
    const kind: SecretKind = password ? 'password' : key ? 'api_key' : 'token';
    if ((password ? isPassword : isToken)({ value, link, quoted: quoted !== undefined })) {
      readTo = start + value.length;
      yield spanOf(kind, start, value.length);
    }
  }
  for (const { 0: all, 1: value = '', index } of text.matchAll(URL_PARAMETER)) {
    if (isRandomLike(value, 16)) yield spanOf('token', index + all.length - value.length, value.length);
  }
};
