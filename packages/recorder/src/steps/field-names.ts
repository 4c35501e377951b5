// What a variable is called when nobody has named it.
import type { Fingerprint } from '../format/fingerprint.js';

const wordsIn = (text = ''): string[] => text.toLowerCase().match(/\p{L}[\p{L}\p{N}]*/gu) ?? [];

/** The name under which a form sends a field. The buttons of a radio group have one together. */
export const inputOf = ({ field, role }: Fingerprint): string | undefined =>
  role === 'radio' ? field?.split('=')[0] : field;

export const isSameField = (one: Fingerprint, other: Fingerprint): boolean =>
  inputOf(one) && inputOf(other)
    ? inputOf(one) === inputOf(other)
    : (one.id !== undefined && one.id === other.id) || (one.name !== undefined && one.name === other.name);

/** A short label, or else the last part of the field's own name: `notes` of `issue[notes]`. */
export function briefName(target: Fingerprint): string {
  const { name, unlabelled, role, under, field = '' } = target;
  const label = role === 'radio' ? [] : wordsIn(name);
  const own =
    field
      .split('=', 1)[0]
      ?.split(/[[\].-]/)
      .map(wordsIn)
      .findLast((words) => words.length > 0) ?? [];
  const isBrief = label.length > 0 && label.length <= 2 && !unlabelled;
  return ([isBrief ? label : [], wordsIn(under), own, label].find((words) => words.length > 0) ?? []).join(' ');
}
