import type { Item } from './item.js';

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー`;
const RUNS = new RegExp(String.raw`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+`, 'gu');
const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i', ς: 'σ' };
const MIN_PREFIX_CHARS = 3;
const PREFIX_WEIGHT = 0.5;
const MAX_QUERY_TERMS = 32;
// The usual BM25 constants.
const K1 = 1.2;
const B = 0.75;

const singular = (word: string): string =>
  word.length > 3 ? word.replace(/ies$/, 'y').replace(/([^s])s$/, '$1') : word;

/** Words without case, accents or an English plural. Scripts with no spaces give pairs of characters instead. */
function termsOf(text: string, purpose: 'index' | 'query'): string[] {
  if (/^[\t\n -~]*$/.test(text)) return (text.toLowerCase().match(/[a-z\d]+/g) ?? []).map(singular);
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ßæœøłđıς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize('NFC');
  return [...plain.matchAll(RUNS)].flatMap(([run, unspaced]) => {
    if (!unspaced) return singular(run);
    const chars = [...run];
    const pairs = chars.slice(1).map((char, index) => chars[index] + char);
    return purpose === 'index' || pairs.length === 0 ? [...chars, ...pairs] : pairs;
  });
}

interface Indexed {
  item: Item;
  length: number;
  terms: string[];
  /** Scratch space for the search in progress. */
  score: number;
}

/** BM25 over items, in memory only. It builds no result for a match that does not make the top few. */
export class SearchIndex {
  readonly #entries = new Map<string, Indexed>();
  readonly #postings = new Map<string, Map<Indexed, number>>();
  #totalLength = 0;

  set(id: string, item: Item | undefined): void {
    this.#remove(id);
    if (!item) return;
    // A made-up description ends the same way on every item, and would match them all.
    const description = item.description.endsWith('Use when working on that site.') ? '' : item.description;
    const sites = item.scopes.map(({ site }) => site);
    const terms = termsOf(
      [item.text, id, item.name.endsWith(id) ? '' : item.name, item.key, description, ...sites].join(' '),
      'index',
    );
    const entry = { item, length: terms.length, terms: [...new Set(terms)], score: 0 };
    for (const term of terms) {
      const posting = this.#postings.get(term) ?? new Map<Indexed, number>();
      this.#postings.set(term, posting.set(entry, (posting.get(entry) ?? 0) + 1));
    }
    this.#entries.set(id, entry);
    this.#totalLength += entry.length;
  }

  search(query: string, limit: number, accept: (item: Item) => boolean): Item[] {
    const matched: Indexed[] = [];
    const averageLength = this.#totalLength / this.#entries.size;
    for (const wanted of [...new Set(termsOf(query, 'query'))].slice(0, MAX_QUERY_TERMS)) {
      const terms = this.#completions(wanted);
      // One rarity for the word and its completions, so that a rare completion cannot outrank the word itself.
      const count = Math.min(
        this.#entries.size,
        terms.reduce((sum, [, posting]) => sum + posting.size, 0),
      );
      const rarity = Math.log(1 + (this.#entries.size - count + 0.5) / (count + 0.5));
      for (const [term, posting] of terms) {
        const weight = rarity * (term === wanted ? 1 : PREFIX_WEIGHT);
        posting.forEach((frequency, entry) => {
          if (entry.score === 0) matched.push(entry);
          entry.score +=
            (weight * frequency * (K1 + 1)) / (frequency + K1 * (1 - B + (B * entry.length) / averageLength));
        });
      }
    }
    const best: Indexed[] = [];
    for (const entry of matched) {
      if (entry.score <= (best[limit - 1]?.score ?? 0) || !accept(entry.item)) continue;
      best.splice(best.findLastIndex(({ score }) => score >= entry.score) + 1, 0, entry);
      best.length = Math.min(best.length, limit);
    }
    for (const entry of matched) entry.score = 0;
    return best.map(({ item }) => item);
  }

  #completions(wanted: string): [string, Map<Indexed, number>][] {
    const found: [string, Map<Indexed, number>][] = [];
    const completes = wanted.length >= MIN_PREFIX_CHARS;
    this.#postings.forEach((posting, term) => {
      if (completes ? term.startsWith(wanted) : term === wanted) found.push([term, posting]);
    });
    return found;
  }

  #remove(id: string): void {
    const entry = this.#entries.get(id);
    if (!entry) return;
    for (const term of entry.terms) {
      const posting = this.#postings.get(term);
      posting?.delete(entry);
      if (posting?.size === 0) this.#postings.delete(term);
    }
    this.#entries.delete(id);
    this.#totalLength -= entry.length;
  }
}
