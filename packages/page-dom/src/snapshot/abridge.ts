// The same lines in fewer words, for a first glance at a long page.
import { attr, closest, contains, findAllIn, isElement, lineage, matches, textOf } from '../dom.js';
import { isInProse } from './controls.js';
import type { Item } from './writer.js';

const ALIKE_SHOWN = 2;
const LEAST_TOOLS = 6;

/** Gives the lines that stand for those from `at` on, and how many they stand for. */
type Rule = (items: Item[], at: number, item: Item) => { lines: Item[]; count: number } | undefined;

function runFrom(items: Item[], at: number, belongs: (item: Item) => boolean): Item[] {
  let end = at;
  for (let item = items[end]; item && belongs(item); item = items[end]) end++;
  return items.slice(at, end);
}

const isWordless = ({ element }: Item): boolean => element !== undefined && textOf(element).trim() === '';

/** Its box that selects all rows may stand in an ordinary cell. */
export function isTitleRow({ role, node }: Item): boolean {
  if (role !== 'row' || !isElement(node)) return false;
  const cells = findAllIn(node, 'td,[role=cell],[role=gridcell]').length;
  return cells === 0 || matches(node, 'thead>tr') || findAllIn(node, 'th,[role=columnheader]').length > cells + 1;
}

/** Every title of a table may be a link that sorts it. */
const titleRow: Rule = (items, at, item) => {
  if (!isTitleRow(item)) return;
  const inner = runFrom(items, at + 1, ({ depth }) => depth > item.depth);
  const isTitle = ({ role }: Item): boolean => ['link', 'text', 'generic'].includes(role);
  const titles = inner.filter((each) => isTitle(each) && !isWordless(each)).map(({ name, value }) => name || value);
  const row = { ...item, value: [item.value, ...titles].filter(Boolean).join(' | ') };
  return { lines: [row, ...inner.filter((each) => !isTitle(each))], count: inner.length + 1 };
};

const choices: Rule = (items, at, item) => {
  const options = runFrom(items, at, ({ node, element }) => node instanceof HTMLSelectElement && !element);
  if (options.length === 0) return;
  const value = options.flatMap(({ name, value }) => (name || value)?.trim() || []).join(' | ');
  const line = { ...item, role: 'options', name: undefined, states: [], value };
  return { lines: value && value !== items[at - 1]?.value ? [line] : [], count: options.length };
};

/** Wordless things that are all alike, as in a heat map. The scan may have counted their end already. */
const repeats: Rule = (items, at, item) => {
  if (item.role !== 'generic' && item.role !== 'img') return;
  const isAlike = (other: Item): boolean =>
    other.role === item.role && other.name === item.name && other.depth === item.depth && isWordless(other);
  const run = runFrom(items, at, isAlike);
  if (run.length <= ALIKE_SHOWN + 1) return;
  const isCounted = items[at + run.length]?.value?.includes('more like it') ?? false;
  const more: Item = { kind: 'text', role: 'text', depth: item.depth, value: 'and more like it', node: item.node };
  return { lines: [...run.slice(0, ALIKE_SHOWN), more], count: run.length + Number(isCounted) };
};

/** The row of buttons above an editor. */
const editorTools: Rule = (items, at, { depth, element }) => {
  const tools = runFrom(items, at, (each) => each.role === 'button' && each.depth === depth);
  const editor = items[at + tools.length]?.element;
  if (tools.length < LEAST_TOOLS || !element || !editor || !matches(editor, 'textarea,[contenteditable],iframe'))
    return;
  const bar = [...lineage(element)].find((box) => contains(box, tools.at(-1)?.element ?? null));
  if (!bar || contains(bar, editor)) return;
  const line: Item = { kind: 'container', role: 'toolbar', states: ['folded'], depth, element: bar, node: bar };
  return { lines: [line], count: tools.length };
};

/** A sentence with its links, as one text. */
const sentence: Rule = (items, at, item) => {
  const isPart = ({ role, element, group, depth }: Item): boolean =>
    group === item.group &&
    depth === item.depth &&
    (role === 'text' ||
      (role === 'link' && element !== undefined && !closest(element, 'tr,[role=row]') && isInProse(element, group)));
  const parts = runFrom(items, at, isPart);
  if (!parts.some(({ role }) => role === 'link') || !parts.some(({ role }) => role === 'text')) return;
  const value = parts
    .map(({ name, value }) => name || value)
    .join(' ')
    .replace(/ (?=[.,;:!?)”])|(?<=[(“]) /g, '');
  return { lines: [{ kind: 'text', role: 'text', depth: item.depth, value, node: item.node }], count: parts.length };
};

const RULES = [titleRow, choices, repeats, editorTools, sentence];

export function abridge(items: Item[]): Item[] {
  const links = new Set<string>();
  const saysNothing = (item: Item, at: number): boolean => {
    const { role, name, value, kind, element } = item;
    if (role === 'img' && (kind === 'text' || !name)) return true;
    // A legend is its group's name.
    if (role === 'text') return value === items[at - 1]?.name && items[at - 1]?.kind === 'container';
    const href = role === 'link' && element && !closest(element, 'tr,[role=row]') ? attr(element, 'href') : null;
    if (!href || href.length < 2) return false;
    // A picture that leads where a link already did, such as an avatar.
    const isRepeat = links.has(`${name} ${href}`) && isWordless(item);
    links.add(`${name} ${href}`);
    return isRepeat;
  };
  const all = items.filter((item, at) => !saysNothing(item, at));
  const kept: Item[] = [];
  let next = 0;
  for (const [at, item] of all.entries()) {
    if (at < next) continue;
    const { lines, count } = RULES.map((rule) => rule(all, at, item)).find(Boolean) ?? {
      lines: [item.role === 'heading' ? { ...item, states: [] } : item],
      count: 1,
    };
    kept.push(...lines);
    next = at + count;
  }
  return kept;
}
