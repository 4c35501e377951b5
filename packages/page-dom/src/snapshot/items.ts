// The line for one element.
import type { View } from '@sitelore/protocol/page';
import { findSecrets } from '@sitelore/scrubber';
import { attr } from '../dom.js';
import { isPartial as mayHoldMore } from '../editors/drawn.js';
import { rangeOf } from '../range.js';
import { shownValue, statesOf } from '../state.js';
import { clip, cutPoint } from '../text.js';
import type { Item } from './writer.js';

const MAX_OPTIONS = 12;
const MAX_OPTIONS_IN_FULL = 300;

/** A URL with a secret stays whole, since it can be opened only as it was shown. */
export function shortUrl(href: string): string {
  return href.startsWith(`${location.origin}/`) && findSecrets(href).length === 0
    ? href.slice(location.origin.length)
    : href;
}

export function controlItem(
  element: Element,
  role: string,
  name: string,
  view: View,
  maxValue: number,
): Omit<Item, 'depth'> {
  const states = statesOf(element);
  let value = shownValue(element);
  const range = role === 'slider' ? rangeOf(element) : undefined;
  if (range) {
    const unit = range.isPercent ? '%' : '';
    for (const end of ['min', 'max'] as const) if (range[end] !== undefined) states.push(`${end}=${range[end]}${unit}`);
    value ??= `${range.now}${unit}`;
  }
  const isPartial = mayHoldMore(element);
  if (isPartial) states.push('partial');
  if (value && value.length > maxValue) {
    if (!isPartial) states.push(`clipped from ${value.length} chars`);
    value = value.slice(0, cutPoint(value, maxValue));
  }
  if (view === 'full' && element instanceof HTMLAnchorElement && attr(element, 'href'))
    value = clip(shortUrl(element.href), 300);
  return { kind: 'control', role, name, states, value, element, node: element, exact: true };
}

/** A native list's choices, which have no boxes of their own to look at. */
export function optionItems(select: HTMLSelectElement, everything: boolean): Omit<Item, 'depth'>[] {
  const options = [...select.options].filter((option) => !option.hidden && getComputedStyle(option).display !== 'none');
  const shown = options.slice(0, everything ? MAX_OPTIONS_IN_FULL : MAX_OPTIONS);
  const items = shown.map(
    (option): Omit<Item, 'depth'> => ({
      kind: 'text',
      role: 'option',
      name: clip(option.label, 100),
      states: option.disabled ? ['disabled'] : [],
      node: select,
      group: select,
    }),
  );
  if (shown.length < options.length)
    items.push({ kind: 'text', role: 'text', value: `and ${options.length - shown.length} more`, node: select });
  return items;
}
