// Who may use the HTTP server: a program on this machine that holds the token.
import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { type HomePaths, readDisposable, writePrivateFile } from '@sitelore/home';
import { randomHex } from '@sitelore/protocol';
import * as z from 'zod';
import { UsageError } from '../output.js';

const TOKEN_VARIABLE = 'SITELORE_MCP_TOKEN';
const tokenSchema = z.string().regex(/^[\w.~+/=-]{16,256}$/);
const tokenFile = z.object({ version: z.literal(1), token: tokenSchema });

/** It is kept, so that a client's entry still works after a restart. */
export function tokenOf(paths: HomePaths): { token: string; isGiven: boolean } {
  const given = process.env[TOKEN_VARIABLE];
  if (given && !tokenSchema.safeParse(given).success)
    throw new UsageError(`${TOKEN_VARIABLE} must be 16 to 256 letters, digits or ._~+/=-. Change it, or unset it.`);
  if (given) return { token: given, isGiven: true };
  const kept = readDisposable(paths.mcpToken, tokenFile)?.token;
  const token = kept ?? randomHex(24);
  if (!kept) writePrivateFile(paths.mcpToken, JSON.stringify({ version: 1, token }));
  return { token, isGiven: false };
}

const digestOf = (text: string): Buffer => createHash('sha256').update(text).digest();

export function refusalOf(
  { host = '', origin, authorization = '' }: IncomingHttpHeaders,
  token: string,
): { status: number; text: string } | undefined {
  // Every web page sends an Origin, a page on localhost too. Any other Host is a name that was made to resolve here.
  if (origin !== undefined || !/^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/i.test(host))
    return { status: 403, text: 'Only a program on this machine may connect, by 127.0.0.1 or localhost.' };
  const shown = /^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? '';
  if (timingSafeEqual(digestOf(shown), digestOf(token))) return undefined;
  return { status: 401, text: 'Send the header "Authorization: Bearer TOKEN", as `sitelore mcp --port` printed it.' };
}
