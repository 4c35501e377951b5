// This runs in the page too, so it imports only types.
import type { Fingerprint } from '../format/fingerprint.js';

/** Text as it is compared: case, spacing and a label's trailing marks do not count. */
export const plain = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/(?<=[\p{L}\p{N})])[ .:*!]+$/u, '')
    .trim();

export const labelsOf = ({ name, aliases = [] }: Fingerprint): string[] =>
  [name ?? '', ...aliases].map(plain).filter(Boolean);

const FAMILIES = [
  'textbox searchbox spinbutton combobox listbox slider',
  'checkbox switch menuitemcheckbox',
  'radio menuitemradio',
  'button link menuitem tab option treeitem generic listitem img',
].map((roles) => roles.split(' '));

/** A link may become a button, but never a checkbox or a field. */
export const areKindred = (role: string | undefined, other: string | undefined): boolean =>
  !role || role === other || FAMILIES.some((family) => family.includes(role) && family.includes(other ?? ''));

/** All that could tell an element from a look-alike, the most telling first. */
export function traitsOf(print: Fingerprint): string[] {
  const single = (['testId', 'id', 'field', 'href', 'request', 'heading', 'dialog', 'icon', 'role'] as const).flatMap(
    (part) => (print[part] ? `${part}=${print[part]}` : []),
  );
  return [
    ...single,
    ...(print.aliases ?? []).map((alias) => `alias=${alias}`),
    ...(print.classes ?? []).map((name) => `class=${name}`),
    ...(print.within ?? []).map((name) => `in=${name}`),
  ];
}
