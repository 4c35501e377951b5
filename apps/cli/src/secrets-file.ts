import { decodeText } from '@sitelore/home';
import { type Secrets, SiteloreError, secretsSchema } from '@sitelore/protocol';
import { readUpTo } from '@sitelore/protocol/node';

const MAX_BYTES = 100_000;

/** No message quotes the file, since a parser's own would show a part of a password. */
export async function readSecrets(path: string): Promise<Secrets> {
  const refusal = (why: string): SiteloreError =>
    new SiteloreError(
      'invalid_arguments',
      `${path} ${why}.`,
      'Write it as {"https://shop.example": {"user": "ada", "password": "…"}}.',
    );
  const bytes = await readUpTo(path, MAX_BYTES);
  if (bytes.length > MAX_BYTES) throw refusal(`is over ${MAX_BYTES} bytes`);
  let secrets: Secrets;
  try {
    secrets = secretsSchema.parse(JSON.parse(decodeText(bytes)));
  } catch {
    throw refusal('is not JSON with texts for each origin');
  }
  if (!Object.keys(secrets).every((origin) => /^https?:\/\//i.test(origin) && URL.canParse(origin)))
    throw refusal('has a key that is not an origin');
  return Object.fromEntries(Object.entries(secrets).map(([origin, given]) => [new URL(origin).origin, given]));
}
