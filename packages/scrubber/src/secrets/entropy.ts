import { spanOf } from '../span.js';
import type { Detector } from './kinds.js';
import { wordShare } from './values.js';

const MIN_BITS = 4.2;
/** Anything longer is encoded content, such as an image. */
const MAX_CHARS = 1024;

/**
 * What is random and public: data URLs, integrity hashes, public keys. A pattern's first branch, to step over them.
 * Each run is bounded, since one of many megabytes can overflow the matcher's stack.
 */
export const ENCODED_CONTENT = [
  String.raw`data:[\w/+.;=%-]{0,100},[^\s"')]{0,1000000}`,
  String.raw`\b(?:sha\d{1,3}(?:-|[:=] ?"?)|SHA256:|h1:|ssh-(?:rsa|ed25519) |nistp\d{3} |pk_(?:live|test)_)[\w+/=-]{1,1000000}`,
  String.raw`-----BEGIN (?:CERTIFICATE|(?:RSA |PGP )?PUBLIC KEY(?: BLOCK)?|PGP SIGNATURE)-----[\sA-Za-z\d+/=\\]{0,1000000}`,
].join('|');
/** Paths are judged segment by segment, in links.ts. */
const URL_PATH = String.raw`(?::\/\/|\/url: |(?<![\w+/])\.{0,2}\/(?=[a-z_.-]{1,24}\/))[^\s\0"'?#<>]*`;
const CANDIDATE = new RegExp(String.raw`${ENCODED_CONTENT}|${URL_PATH}|(?<![\w+/-])([\w+/-]{32,8192}={0,2})`, 'g');

/** A selector, or a name that says the value is no credential. */
const HARMLESS_BEFORE =
  /(?:(?:^|[\s>"'(])[a-z]*[.#]|(?:(?:\b|_)(?:id|after|before|class|state)|[a-z]I[dD]|clid|cursor|hash|digest|checksum|etag|integrity|nonce|(?:[pP]age|next|continuation)_?[tT]oken|[pP]ublic[ _]?[kK]ey|Cursor|Hash)\\?["']? ?[:=] ?\\?["']?)$/;

function bitsPerCharacter(value: string): number {
  const counts = new Map<string, number>();
  for (const character of value) counts.set(character, (counts.get(character) ?? 0) + 1);
  let bits = 0;
  for (const count of counts.values()) bits -= (count / value.length) * Math.log2(count / value.length);
  return bits;
}

/** Random text changes case at every other letter; hex never does, and an alphabet only once. */
function changesCaseOften(value: string): boolean {
  const letters = value.replace(/[^a-z]/gi, '');
  return (letters.match(/[a-z]+|[A-Z]+/g)?.length ?? 0) > Math.max(4, 0.3 * letters.length);
}

export const looksRandom = (value: string): boolean =>
  changesCaseOften(value) && wordShare(value) < (/\d/.test(value) ? 0.55 : 0.4) && bitsPerCharacter(value) >= MIN_BITS;

export const findRandom: Detector = function* (text) {
  for (const { 1: run, index } of text.matchAll(CANDIDATE)) {
    if (!run || run.length > MAX_CHARS || !looksRandom(run)) continue;
    if (HARMLESS_BEFORE.test(text.slice(Math.max(0, index - 32), index))) continue;
    // The letter of an escape such as `\n` is not part of the value.
    const skip = text.charAt(index - 1) === '\\' ? 1 : 0;
    yield spanOf('random', index + skip, run.length - skip);
  }
};
