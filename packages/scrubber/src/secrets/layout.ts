// Secrets whose label is elsewhere on the page: at the head of a column, or in a notice.
import { spanOf } from '../span.js';
import type { Detector } from './kinds.js';
import { ANY_LABEL, PASSWORD_LABEL } from './label-words.js';
import { isNotation, isPlaceholder, isRandomLike, isUnlikeWord } from './values.js';

const ROW = /^[^\n|]{0,400}\|[^\n]*/gm;
const ROW_PREFIX = /^\s*- row[^:|]*:/;
const HEADING = new RegExp(`^(?:[a-z]{1,16}[ _-]){0,2}(?:${ANY_LABEL})$`, 'i');
const PASSWORD_HEADING = new RegExp(PASSWORD_LABEL, 'i');
/** Rows further apart than this belong to different tables. */
const MAX_ROW_GAP = 400;

export const findInColumns: Detector = function* (text) {
  if (!text.includes('|')) return;
  let columns = new Map<number, 'password' | 'token'>();
  let width = 0;
  let lastEnd = 0;
  for (const { 0: row, index } of text.matchAll(ROW)) {
    const prefix = ROW_PREFIX.exec(row)?.[0].length ?? 0;
    const cells = row.slice(prefix).split('|', 64);
    const isFirst = cells.length !== width || index - lastEnd > MAX_ROW_GAP;
    if (isFirst) columns = new Map();
    width = cells.length;
    lastEnd = index + row.length;

    let start = index + prefix;
    for (const [column, cell] of cells.entries()) {
      const value = cell.length > 512 ? '' : cell.replaceAll('\0', ' ').trim();
      const kind = columns.get(column);
      if (!kind) {
        if (isFirst && HEADING.test(value)) columns.set(column, PASSWORD_HEADING.test(value) ? 'password' : 'token');
      } else if (kind === 'token' ? isRandomLike(value, 12) : /^\S{6,}$/.test(value) && isUnlikeWord(value)) {
        if (!isPlaceholder(value) && !isNotation(value)) yield spanOf(kind, start + cell.indexOf(value), value.length);
      }
      start += cell.length + 1;
    }
  }
};

const NOTICE =
  /(?:not|n['’]t|never) be (?:shown|displayed|able to (?:see|view) (?:it|this(?: \w{1,12})?)) again|(?:shown|displayed) only once|only be (?:shown|displayed) once/gi;
const NOTICE_REACH = 240;

/** A new token is often plain hex, which would pass for a digest but for the notice beside it. */
export const findAnnounced: Detector = function* (text) {
  for (const { 0: notice, index } of text.matchAll(NOTICE)) {
    const from = index + notice.length;
    const match = /(?<![\w/.=-])[\w-]{20,128}(?![\w/-])/.exec(text.slice(from, from + NOTICE_REACH + 128));
    if (match && match.index < NOTICE_REACH && isRandomLike(match[0], 20)) {
      yield spanOf('token', from + match.index, match[0].length);
    }
  }
};
