import { SiteloreError } from '../errors.js';

/** No 0, O, 1 or I. Its 32 letters divide a byte evenly. */
const ALPHABET = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';
const WRITTEN = new RegExp(`^([${ALPHABET}]{8})(\\d{1,5})$`);

export const createPairingSecret = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => ALPHABET[byte % ALPHABET.length]).join('');

/** A code names its daemon's port, so that a proof made from so short a secret is offered to no other listener. */
export const formatPairingCode = (secret: string, port: number): string =>
  `${secret.slice(0, 4)}-${secret.slice(4)}-${port}`;

/** Case, spaces and dashes do not count. */
export function parsePairingCode(code: string): { secret: string; port: number } {
  const [, secret, digits] = WRITTEN.exec(code.toUpperCase().replace(/[\s\p{Pd}]/gu, '')) ?? [];
  const port = Number(digits);
  if (secret && port >= 1 && port <= 65_535) return { secret, port };
  throw new SiteloreError(
    'pairing_failed',
    'That is not a pairing code.',
    'Copy all three parts of the code that `sitelore pair` prints.',
  );
}
