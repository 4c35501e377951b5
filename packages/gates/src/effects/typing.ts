import type { ControlFacts, FieldFacts } from '../facts.js';
import type { Category } from '../rules.js';

type Sensitivity = FieldFacts['sensitive'];

export function sensitivityOf(field: ControlFacts | FieldFacts): Sensitivity {
  const { autocomplete = '', sensitive } = field;
  if (/\bcc-(?:number|csc|exp)/i.test(autocomplete)) return 'card';
  if (/one-time-code/i.test(autocomplete)) return 'code';
  const type = 'type' in field ? field.type : field.inputType;
  return sensitive ?? (type === 'password' || /-password/i.test(autocomplete) ? 'password' : undefined);
}

const CATEGORY = { password: 'password', code: '2fa', card: 'payment' } as const;

export function typingEffects(control: ControlFacts): Category[] {
  const sensitivity = sensitivityOf(control);
  return sensitivity ? [CATEGORY[sensitivity]] : [];
}
