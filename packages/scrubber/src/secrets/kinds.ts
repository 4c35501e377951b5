import type { Span } from '../span.js';

export const SECRET_KINDS = [
  'private_key',
  'jwt',
  'api_key',
  'password',
  'code',
  'token',
  'cookie',
  'card',
  'random',
] as const;
export type SecretKind = (typeof SECRET_KINDS)[number];

/** Reads text whose refs and handles are blanked with NULs, which no finding may include. */
export type Detector = (text: string) => Iterable<Span<SecretKind>>;
