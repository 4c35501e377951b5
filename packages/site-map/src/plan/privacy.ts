// A map records structure. These are the words of a site that belong to its records and its people instead.
import type { Survey } from '../survey.js';
import type { Kind } from './kinds.js';
import { endsInPlaceholder, hasPlaceholder, type Templates, withoutPlaceholders } from './templates.js';
import { isInterfaceText, isInterfaceWord, wordsOf } from './words.js';

/** A link to such a page is often labelled with the person's name. */
const OWN_PAGE = /\/(?:me|my|profile|account|user|self)(?:\.\w+)?\/?$/i;
const CONTACT = /\S@\S|\d{5,}|\b(?:signed|logged) in as\b|^(?:hi|hello|welcome(?: back)?),? \S/i;

export type IsStructure = (text: string) => boolean;

export function structureTest(
  surveys: readonly Survey[],
  kinds: readonly Kind[],
  { names, of }: Templates,
): IsStructure {
  const ofRecords = [
    ...names,
    ...kinds.flatMap(({ template, links }) =>
      endsInPlaceholder(template) || OWN_PAGE.test(template) ? links.map(({ label }) => label) : [],
    ),
    ...surveys.flatMap(({ url, heading }) => (hasPlaceholder(of(url)) ? [heading] : [])),
  ];
  const ofSite = new Set(kinds.flatMap(({ template }) => wordsOf(withoutPlaceholders(template))));
  const personal = new Set(
    ofRecords.flatMap(wordsOf).filter((word) => !isInterfaceWord(word) && !ofSite.has(word) && !/^\d+$/.test(word)),
  );
  return (text) => /\p{L}/u.test(text) && !CONTACT.test(text) && !wordsOf(text).some((word) => personal.has(word));
}

/** For sentences, which share ordinary words with any record: only a whole name of several words counts. */
export function recordTest(kinds: readonly Kind[]): (text: string) => boolean {
  const spaced = (text: string): string => ` ${wordsOf(text).join(' ')} `;
  const names = kinds
    .flatMap(({ template, links }) => (endsInPlaceholder(template) || OWN_PAGE.test(template) ? links : []))
    .flatMap(({ label }) => (wordsOf(label).length > 1 && !isInterfaceText(label) ? [spaced(label)] : []));
  return (text) => {
    const words = spaced(text);
    return /\w@[\w-]+\.\w/.test(text) || names.some((name) => words.includes(name));
  };
}

/** A field's name without the records that it picks: `delete[ana]` becomes `delete[]`, and `user[email]` stays. */
export const withoutKeys = (name: string): string =>
  name.replace(/\[([^\]]*)\]?/g, (whole, key: string) => (isInterfaceText(key) ? whole : '[]'));

/** Without the counts that change from one visit to the next: "Inbox (3)", "Issues 12". */
export const withoutCounts = (text: string): string =>
  text
    .replace(/[([]\d+[)\]]|(?<!\S)\d[\d,]*k?(?!\S)/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
