import type { Inspection } from '@sitelore/protocol';
import { kindOf } from './act/fields.js';
import { attr } from './dom.js';
import { faceOf, saysTerminal } from './editors/find.js';
import { describeControl, formValues } from './effect/describe.js';
import { labelOf } from './name.js';
import { rangeOf } from './range.js';
import type { Registry } from './refs/registry.js';
import { checkedState, isReadOnly } from './state.js';

/** What the gate is told of an element. `document` tells its page from every other. */
export function inspect(element: Element, registry: Registry, document: string): Inspection {
  const id = registry.idOf(element);
  const range = rangeOf(element);
  return {
    id,
    label: labelOf(element),
    url: location.href,
    kind: kindOf(element),
    checked: checkedState(element),
    number: range?.now,
    ends: range && { min: range.min, max: range.max },
    readOnly: isReadOnly(element),
    isTerminal: (faceOf(element) && saysTerminal(element)) || undefined,
    maxLength: Number(attr(element, 'maxlength')) || undefined,
    hasSuggestions: attr(element, 'list') !== null,
    facts: describeControl(element),
    binding: `${document} ${registry.keyFor(id)} ${formValues(element)}`,
  };
}
