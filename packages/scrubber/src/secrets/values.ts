// What a candidate value looks like, whatever pointed at it.

const MASK = /[*•●·]{3}|…|\.{3}|x{5}|^(.)\1+$/i;
const TEMPLATE = /^(?:<.*>?$|\$[{(]|\$[A-Z_]+$|\$[a-z_]+$|\{|%[(s]|%\w+%$|#\{|\[.*\]$|\(.*\)$)/;
const STAND_IN = /(?:^|[_-])(?:your|insert|replace|placeholder|redacted)(?:[_-]|$)|[_-]here$|^your[a-z]*$/i;

export const isPlaceholder = (value: string): boolean =>
  MASK.test(value) || TEMPLATE.test(value) || STAND_IN.test(value);

/** The share of a value that is made of word-like runs: near 1 for an identifier, near 0.2 for random text. */
export function wordShare(value: string): number {
  let letters = 0;
  for (const [run] of value.matchAll(/[A-Z]?[a-z]{3,}|(?<![A-Za-z\d])[A-Z]{3,}(?![a-z\d])/g)) {
    if (/[aeiouy]/i.test(run) && !/[^aeiouy]{6}/i.test(run)) letters += run.length;
  }
  return letters / Math.max(1, value.replace(/[_./-]/g, '').length);
}

const CALL_OR_INDEX = /^[!&*@$(]{0,2}[A-Za-z_][\w$.?:>-]*[([<](?:[\w$.,'"()[\]<>=*:-]*)$/;
const MEMBER = /^[!&*@$]{0,2}[A-Za-z_][\w$]*(?:(?:\??\.|->|::)[A-Za-z_][\w$]*)+$/;
const ADDRESS = /^(?:[a-z]+:\/\/|\.{0,2}\/[a-z.]|~\/|[A-Z]:\\)/;
const TECHNICAL =
  /^(?:(?:sha|md|utf|base|aes|rsa|hs|rs|es|ed|x|oauth|argon|pbkdf|u?int|float|bytes|rfc|pep|iso|v)[-_]?[\d.]+[a-z]{0,2}(?:-[a-z]+)?|\d{4}-\d\d-\d\d(?:T[\d:.+Z-]+)?|\d{1,2}[/.]\d{1,2}[/.]\d{2,4}|\d+(?:[-–+]\d{0,3}|-?[a-z]+)(?<=^.{0,3}\D.{0,10})(?<![a-f\d]{6}))$/i;

/** Source code, an address, a date or the name of an algorithm. */
export const isNotation = (value: string): boolean =>
  TECHNICAL.test(value) ||
  ADDRESS.test(value) ||
  ((CALL_OR_INDEX.test(value) || MEMBER.test(value)) && (wordShare(value) > 0.5 || !/\d/.test(value)));

/** Generated rather than written. */
export const isRandomLike = (value: string, minChars: number): boolean =>
  value.length >= minChars &&
  /^[\w+/=.~%|:-]+$/.test(value) &&
  /[a-z]/i.test(value) &&
  (/\d/.test(value) ? wordShare(value) < 0.6 : /[a-z][A-Z]/.test(value) && wordShare(value) < 0.5) &&
  !isPlaceholder(value) &&
  !isNotation(value);

/** Has a digit or a symbol where no word, in any language, would. */
export const isUnlikeWord = (value: string): boolean =>
  /[a-z\d]/i.test(value) &&
  !/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u.test(value) &&
  (/\d|[a-z][!#$%&*+@^~?=]+[a-z]/i.test(value) || isRandomLike(value, 10));
