import { SiteloreError } from '@sitelore/protocol/page';
import { allRoots, isElement, parentOf } from './dom.js';
import { search } from './snapshot/search.js';
import { optionsFor } from './snapshot/walk.js';
import { collapse } from './text.js';

const QUOTED = String.raw`"((?:[^"\\]|\\.)*)"|'([^']*)'`;
const BY_ROLE = [
  new RegExp(`^([a-z]+) (?:${QUOTED})$`),
  new RegExp(String.raw`^role=([a-z]+)\[name=(?:${QUOTED})[is]?\]$`),
  new RegExp(String.raw`^getByRole\(['"]([a-z]+)['"], ?\{ ?name: ?(?:${QUOTED})(?:, ?exact: ?true)? ?\}\)$`),
];
const BY_TEXT = new RegExp(`^text=(?:${QUOTED}|(.+))$`);

function parseWords(selector: string): { role?: string; text: string } | undefined {
  const unescaped = (parts: (string | undefined)[]): string =>
    collapse((parts.find((part) => part !== undefined) ?? '').replace(/\\(.)/g, '$1'));
  const [, role, ...name] = BY_ROLE.map((pattern) => pattern.exec(selector)).find(Boolean) ?? [];
  if (role) return { role, text: unescaped(name) };
  const [whole, ...text] = BY_TEXT.exec(selector) ?? [];
  return whole ? { text: unescaped(text) } : undefined;
}

/** Only a whole name counts: "Delete" must not find "Delete account" because it happens to be alone. */
function byWords({ role, text }: { role?: string; text: string }): Element[] {
  const items = search([text], optionsFor('balanced', 30_000), false).groups.flat();
  const named = items.filter(
    (item) => (!role || item.role === role) && (item.name ?? item.value)?.toLowerCase() === text.toLowerCase(),
  );
  return [...new Set(named.flatMap(({ element, node }) => (isElement(node) ? element : parentOf(node)) ?? []))];
}

/** Every element that a selector matches, in shadow roots too: CSS, `text=Save`, or `button "Save"`. */
export function select(selector: string): Element[] {
  const words = parseWords(selector);
  if (words) return byWords(words);
  try {
    document.createDocumentFragment().querySelector(selector);
  } catch {
    throw new SiteloreError(
      'invalid_arguments',
      `${JSON.stringify(selector.slice(0, 200))} is neither a ref nor a selector.`,
      'Give a ref such as e14, CSS, text=Save, or button "Save".',
    );
  }
  return allRoots().flatMap((root) => [...root.querySelectorAll(selector)]);
}
