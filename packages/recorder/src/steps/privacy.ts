import { findSecrets, hasHandle } from '@sitelore/scrubber';
import type { Fingerprint } from '../format/fingerprint.js';
import { hasPlaceholder } from './template.js';

export const holdsSecret = (text: string): boolean => hasHandle(text) || findSecrets(text).length > 0;

/** Whether what is typed into a field must never be kept. */
export const isSecretEntry = (target: Fingerprint, text: string | undefined): boolean =>
  text === undefined ||
  target.sensitive !== undefined ||
  target.type === 'password' ||
  target.type === 'hidden' ||
  holdsSecret(text) ||
  /\b(?:api[ _-]?key|access[ _-]?token|secret)\b/i.test(`${target.name} ${target.field}`);

/** A fingerprint without the parts in which a page showed a secret. */
export function withoutSecrets(target: Fingerprint): Fingerprint {
  const parts = Object.entries(target).flatMap(([part, value]): [string, unknown][] => {
    if (Array.isArray(value)) return [[part, value.filter((text) => !holdsSecret(text))]];
    return value === undefined || (typeof value === 'string' && holdsSecret(value)) ? [] : [[part, value]];
  });
  const clean: Fingerprint = Object.fromEntries(parts);
  // A row that only a secret told from the others cannot be found again.
  return target.key?.length && !clean.key?.length ? { ...clean, apart: [] } : clean;
}

/** When a variable picks the element, all that was true only of the recorded one is dropped. */
export function generalise(target: Fingerprint): Fingerprint {
  const variable = (target.record ?? []).filter(hasPlaceholder);
  const isNamedByVariable = hasPlaceholder(target.name);
  if (variable.length === 0 && !isNamedByVariable) return target;
  const {
    id: _id,
    testId: _testId,
    selector: _selector,
    record,
    key: _key,
    apart,
    aliases,
    href,
    request,
    field,
    ...rest
  } = target;
  const isOwn = (text: string | undefined): boolean => !isNamedByVariable && !/\d/.test(text ?? '');
  return {
    ...rest,
    ...(aliases && { aliases: aliases.filter((alias) => !isNamedByVariable || hasPlaceholder(alias)) }),
    ...(hasPlaceholder(href) && !/\d/.test(href ?? '') && { href }),
    ...(hasPlaceholder(request) && !/\d/.test(request ?? '') && { request }),
    ...(field && isOwn(field) && !field.includes('=') && { field }),
    ...(apart &&
      (variable.length === 0 || target.key) && {
        apart: apart.filter((trait) => hasPlaceholder(trait) || !/^(?:id|testId|href|request|outer)=/.test(trait)),
      }),
    ...(variable.length > 0 && {
      key: variable.slice(0, 4),
      record: record?.map((text) => (hasPlaceholder(text) ? text : '')),
    }),
  };
}
