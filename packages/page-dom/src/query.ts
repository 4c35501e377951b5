import type { PageReply } from '@sitelore/protocol';
import type { PageRequest } from '@sitelore/protocol/page';
import { findSecrets } from '@sitelore/scrubber';
import { allRoots, attr, matches, textOf } from './dom.js';
import { editorIn, faceOf } from './editors/find.js';
import { isSensitiveField } from './effect/sensitive.js';
import { contentName, labelsOf, nameOf } from './name.js';
import { ContextReader } from './refs/context.js';
import type { Registry } from './refs/registry.js';
import { roleOf } from './role.js';
import { select } from './selector.js';
import { controlItem } from './snapshot/items.js';
import type { Reader } from './snapshot/reader.js';
import type { Item } from './snapshot/writer.js';
import { clip } from './text.js';
import { isShown } from './visibility.js';

const MAX_LOOKED_AT = 5_000;
/** A selector that tests a value could spell out a password letter by letter. */
const TESTS_A_VALUE = /\[[^\]=]*(value|\\)[^\]=]*=/i;

function rowFor(element: Element, attributes: string[], contexts: ContextReader): Item {
  const role = roleOf(element);
  const name = role === 'generic' ? '' : nameOf(element, role);
  const item = controlItem(element, role, name, 'balanced', 200);
  const text = item.value ?? (name && !name.endsWith('…') ? '' : clip(contentName(element, undefined, false), 300));
  const given = attributes.flatMap((attribute) => {
    const value = attribute.toLowerCase() === 'value' && isSensitiveField(element) ? null : attr(element, attribute);
    const url = attribute === 'href' && element instanceof HTMLAnchorElement ? element.href : '';
    const shown = findSecrets(url).length > 0 ? url : value;
    return shown === null ? [] : `${attribute}=${JSON.stringify(clip(shown, 300))}`;
  });
  const [record] = contexts.recordsOf(element);
  const within =
    record && record !== element && textOf(element).length < 40
      ? [`in ${JSON.stringify(clip(contentName(record, undefined, false), 50))}`]
      : [];
  return { ...item, depth: 0, value: text, states: [...(item.states ?? []), ...given, ...within] };
}

export const visibleFrameIds = (registry: Registry): number[] =>
  allRoots()
    .flatMap((root) => [...root.querySelectorAll('iframe,frame')].filter(isShown))
    .map((frame) => registry.idOf(frame));

/** Counts a selector's matches, and describes the first visible ones. */
export function query(
  { selector, limit, attributes = [] }: PageRequest<'select'>,
  reader: Reader,
  registry: Registry,
): PageReply<'select'> {
  const hidesSecret = (element: Element): boolean =>
    [element, ...Element.prototype.querySelectorAll.call(element, 'input')].some(isSensitiveField);
  const found = TESTS_A_VALUE.test(selector)
    ? select(selector).filter((element) => !hidesSecret(element))
    : select(selector);
  const contexts = new ContextReader();
  const items: Item[] = [];
  for (const element of found.slice(0, MAX_LOOKED_AT)) {
    if (items.length === limit) break;
    if (isShown(faceOf(element) ?? element) || (matches(element, 'input') && labelsOf(element).some(isShown)))
      items.push(rowFor(element, attributes, contexts));
  }
  return {
    count: found.length,
    lines: reader.lines(items),
    only: found.length === 1 && found[0] ? registry.idOf(editorIn(found[0]) ?? found[0]) : undefined,
    // Frames in shadow roots do not count in `window.length`, and finding them takes a walk of the whole page.
    frames: limit > 0 && (window.length > 0 || found.length === 0) ? visibleFrameIds(registry) : [],
  };
}
