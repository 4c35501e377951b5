// Each input as the gate judges it and the person reads it, whether it is foreseen or about to be sent.
import type { Inspection } from '@sitelore/protocol';
import type { Call } from '../action/call.js';
import type { Press } from '../driver/device.js';
import type { Keystroke } from '../input/keys.js';
import { type Intent, intentOn } from './intent.js';

type Manner = Partial<Pick<Press, 'button' | 'clicks' | 'holdMs'>>;

/** Two clicks on Pay may pay twice, so the person is told of each. */
export function clickVerb({ button = 'left', clicks = 1, holdMs }: Manner): string {
  const verb = { left: 'Click', middle: 'Middle-click', right: 'Right-click' }[button];
  return `${verb}${clicks > 1 ? ` ${clicks} times` : ''}${holdMs ? ' and hold' : ''}`;
}

export const clickIntent = (field: Inspection, manner: Manner = {}): Intent =>
  intentOn(field, clickVerb(manner), { kind: 'click', control: field.facts, button: manner.button ?? 'left' });

export const typeIntent = (call: Call, field: Inspection, text: string): Intent =>
  intentOn(
    field,
    'Type into',
    { kind: 'type', control: field.facts, sealedSecret: call.runtime.sealer.hasHandle(text) },
    text,
  );

/** To a shell, each of these is Enter. */
const runsLine = (key: string, modifiers: string[]): boolean =>
  key === 'Enter' || (modifiers.includes('Control') && /^[mjo]$/i.test(key));

export function keyIntent(field: Inspection, { key, modifiers, text }: Keystroke): Intent {
  const { facts } = field;
  // A character may be part of a password.
  const name = text && key.length === 1 ? 'a key' : [...modifiers, key].join('+');
  const item = facts.activeItem ? ` on ${JSON.stringify(facts.activeItem.name)}` : '';
  const judged = field.isTerminal && runsLine(key, modifiers) ? { key: 'Enter', modifiers: [] } : { key, modifiers };
  return intentOn(field, `Press ${name}${item} in`, { kind: 'key', ...judged, control: facts });
}

/** An option can be given by its value, but it is its label that says what it does. */
export function choiceIntent(field: Inspection, values: string[]): Intent {
  const { options = [] } = field.facts;
  const labels = values.map(
    (given) =>
      (options.find(({ label }) => label === given) ?? options.find(({ value }) => value === given))?.label ?? given,
  );
  return intentOn(field, `Choose ${JSON.stringify(labels.join(', '))} in`, {
    kind: 'select',
    control: field.facts,
    labels,
  });
}

/** Giving a field a value, by whatever input that takes. */
export function fillIntent(call: Call, field: Inspection, value: string): Intent {
  if (field.kind === 'text') return typeIntent(call, field, value);
  if (field.kind !== 'toggle') return choiceIntent(field, [value]);
  return { ...clickIntent(field), detail: `Set ${field.label} to ${JSON.stringify(value)}` };
}
