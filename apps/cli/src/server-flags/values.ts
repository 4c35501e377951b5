// The values of the flags that have a syntax of their own.
import { FLAG_LIMITS, launchSettingsSchema, ORIGIN_PATTERN, storageStateSchema } from '@sitelore/protocol';
import * as z from 'zod';
import { listOf, text } from './flag.js';

export const size = z
  .preprocess((given) => {
    const [, width, height] = /^\s*(\d+)\s*[x,×]\s*(\d+)\s*$/i.exec(String(given)) ?? [];
    return width ? { width: Number(width), height: Number(height) } : given;
  }, z.unknown())
  .transform((given) => launchSettingsSchema.shape.viewport.safeParse(given).data)
  .pipe(z.object({ width: z.int(), height: z.int() }, 'Give a size such as 1280x720, with sides from 200 to 4096'));

/** A file, or in the file of --config the thing itself. */
export const storageState = z.union([text, storageStateSchema], 'Give a file, or cookies and origins');
export const secrets = z.union([text, z.record(z.string(), z.string())], 'Give a file, or names with their values');

/** As a browser spells it: in lower case and Punycode, and without the path that an origin is often pasted with. */
function spellOrigin(written: string): string {
  const [, scheme = '', star = '', host = '', port = ''] =
    /^(https?:\/\/)?(?:\*:\/\/)?(\*\.)?(\[.*?\]|[^/:]*)(:[^/]*)?(?:\/.*)?$/.exec(written.toLowerCase()) ?? [];
  const name = host !== '*' && URL.canParse(`http://${host}`) ? new URL(`http://${host}`).hostname : host;
  return port === ':' ? written : scheme + star + name.replace(/\.$/, '') + port;
}

export const origins = listOf(';').pipe(
  z
    .array(
      z
        .string()
        .max(300)
        .refine((written) => ORIGIN_PATTERN.test(spellOrigin(written)), {
          error: ({ input }) =>
            `${JSON.stringify(input)} is not an origin. Give ones such as https://example.com, *.example.com or http://localhost:*, separated by semicolons`,
        })
        .transform(spellOrigin),
    )
    .max(FLAG_LIMITS.origins, `Give up to ${FLAG_LIMITS.origins}`),
);

const WRONG_PROXY = 'Give an address such as http://proxy:3128, http://user:password@proxy:3128 or socks5://proxy:1080';

function decoded(part: string): string | undefined {
  try {
    return decodeURIComponent(part) || undefined;
  } catch {
    return part;
  }
}

const proxyFields = z.object(
  { server: text, bypass: listOf(',').default([]), username: text.optional(), password: z.string().optional() },
  WRONG_PROXY,
);

/** No message quotes it, since it may hold a password. */
export const proxy = z
  .preprocess((given) => (typeof given === 'string' ? { server: given } : given), proxyFields)
  .transform((given) => ({ ...given, server: given.server.includes('://') ? given.server : `http://${given.server}` }))
  .refine(({ server }) => /^(?:https?|socks[45]):/i.test(server) && URL.canParse(server), WRONG_PROXY)
  .transform(({ server, bypass, ...given }) => {
    const url = new URL(server);
    const { username = decoded(url.username), password = decoded(url.password) } = given;
    return { server: `${url.protocol}//${url.host}`, bypass, username, password };
  })
  .refine(({ server, username }) => !(username && server.startsWith('socks')), 'No browser signs in to a SOCKS proxy');
