import { spanOf } from '../span.js';
import type { Detector } from './kinds.js';
import { isNotation, isPlaceholder, isRandomLike, isUnlikeWord } from './values.js';

const COOKIE_HEADER = /cookies?\\?["']?[ \0]{0,32}[:=] {0,4}\\?["']?/gi;
const COOKIE_PAIR = /([\w.$%-]{1,128})=([^\s\0;,"'\\]{0,4096})(?:; {0,2}(?:(?:secure|httponly); {0,2}){0,2})?/iy;
const COOKIE_ATTRIBUTE = /^(?:path|domain|expires|max-age|samesite|priority)$/i;
const CREDENTIALS =
  /(?:(authorization\\?["']?[ \0]{0,32}[:=,] {0,4}\\?["']?)(?:(?:basic|bearer|token|bot|api-?key) )?|\bbearer(?: |%20))([\w+/.~-]{6,4096}={0,2})/gi;

/** Cookie values and `Authorization` credentials. Cookie names and short settings such as `lang=en` stay. */
export const findInHeaders: Detector = function* (text) {
  let readTo = 0;
  for (const header of text.matchAll(COOKIE_HEADER)) {
    if (header.index < readTo) continue;
    COOKIE_PAIR.lastIndex = header.index + header[0].length;
    for (let pair = COOKIE_PAIR.exec(text); pair; pair = COOKIE_PAIR.exec(text)) {
      const { 1: name = '', 2: value = '', index } = pair;
      readTo = COOKIE_PAIR.lastIndex;
      if (value.length < 6 || COOKIE_ATTRIBUTE.test(name) || isPlaceholder(value)) continue;
      if (value.length >= 12 || isUnlikeWord(value)) yield spanOf('cookie', index + name.length + 1, value.length);
    }
  }
  for (const { 0: all, 1: header, 2: written = '', index } of text.matchAll(CREDENTIALS)) {
    const value = written.replace(/(?<!\.)\.+$/, '');
    const secret = isUnlikeWord(value) || (header && (value.endsWith('=') || isRandomLike(value, 8)));
    if (secret && !isPlaceholder(written) && !isNotation(value)) {
      yield spanOf('token', index + all.length - written.length, value.length);
    }
  }
};
