import { spanOf } from '../span.js';
import type { Detector } from './kinds.js';

/** Digits written whole, in fours, or as American Express and Diners Club print them. */
const NUMBER =
  /(?<![\w./#-])(?:\d{13,19}|\d{4}([ \u00a0-])(?:\d{6}\1\d{4,5}|\d{4}\1\d{4}\1\d{1,4}(\1\d{3}(?!\d))?))(?![\w-]|\.\d)/g;
/** Issuers' ranges with their lengths. One in ten of all numbers passes Luhn, so that alone says little. */
const ISSUED =
  /^(?:4(?:\d{12}|\d{15}|\d{18})|(?:5[0-8]|2[2-7])\d{14}|3[47]\d{13}|3[0689]\d{12}|35\d{14}|6[02-7]\d{14}(?:\d{3})?)$/;
const OTHER_NUMBER =
  /(?:order|invoice|tracking|reference|ref|serial|ticket|transaction|shipment|parcel|imei|isbn|ean|sku|timestamp|(?<![a-z])id)s?(?:[\s_-]?(?:number|no|id))?(?:\s+is)?[\s"':=#.|\0]*$/i;
const CAMEL_ID = /[a-z]Id["':=\s]*$/;
const CARD_WORD = /(?:card|\bcc|\bpan)\b[^\n\d]*$/i;

function passesLuhn(digits: string): boolean {
  let sum = 0;
  for (let i = 0; i < digits.length; i++) {
    const digit = Number(digits[digits.length - 1 - i]) * (i % 2 ? 2 : 1);
    sum += digit > 9 ? digit - 9 : digit;
  }
  return sum % 10 === 0;
}

export const findCards: Detector = function* (text) {
  for (const { 0: written, 2: lastGroup, index } of text.matchAll(NUMBER)) {
    const before = text.slice(Math.max(0, index - 40), index);
    // Three digits after sixteen are more often the security code than part of the number.
    const card = [written, ...(lastGroup ? [written.slice(0, -4)] : [])].find((candidate) => {
      const digits = candidate.replace(/\D/g, '');
      return passesLuhn(digits) && (ISSUED.test(digits) || (/[1-9]/.test(digits) && CARD_WORD.test(before)));
    });
    if (card && !OTHER_NUMBER.test(before) && !CAMEL_ID.test(before)) yield spanOf('card', index, card.length);
  }
};
