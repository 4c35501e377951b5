import { join } from 'node:path';
import { readDisposable, writePrivateFile } from '@sitelore/home';
import { type SessionOptions, SiteloreError } from '@sitelore/protocol';
import * as z from 'zod';
import type { BidiSocket } from '../browsers/firefox/bidi.js';
import type { SessionFolder } from './folder.js';
import { saveLogins } from './logins.js';

const cookie = z.object({
  name: z.string(),
  value: z.object({ type: z.string(), value: z.string() }),
  domain: z.string(),
  path: z.string(),
  httpOnly: z.boolean(),
  secure: z.boolean(),
  sameSite: z.string(),
  expiry: z.number().optional(),
});
const jar = z.object({ cookies: z.array(cookie) });
const keptSchema = jar.extend({ version: z.literal(1) });

export function refuseWhatFirefoxLacks({ captureNetwork, trace }: SessionOptions): void {
  if (captureNetwork || trace)
    throw new SiteloreError(
      'unsupported',
      'A session in Firefox cannot have captureNetwork or trace.',
      'Leave them out, or make the session with `--browser chromium`.',
    );
}

/** A session's cookies in Firefox. */
export class FirefoxSession {
  private bidi: BidiSocket | undefined;

  constructor(private readonly folder: SessionFolder) {}

  /** Many sign-ins are cookies with no expiry, which Firefox keeps only together with its tabs. */
  private get keptCookies(): string {
    return join(this.folder.path('profile'), 'sitelore-cookies.json');
  }

  async afterLaunch(bidi: BidiSocket): Promise<void> {
    const kept = readDisposable(this.keptCookies, keptSchema)?.cookies ?? [];
    await Promise.allSettled(kept.map((cookie) => bidi.send('storage.setCookie', { cookie })));
    this.bidi = bidi;
  }

  async noteLogins(): Promise<void> {
    if (!this.bidi) return;
    const { cookies } = jar.parse(await this.bidi.send('storage.getCookies'));
    // Writing would make a folder that has been moved appear again.
    this.folder.read();
    const lasting = cookies.map(({ domain, expiry = -1, httpOnly }) => ({ domain, expires: expiry, httpOnly }));
    saveLogins(this.folder, lasting);
    const fleeting = cookies.filter(({ expiry }) => expiry === undefined);
    writePrivateFile(this.keptCookies, JSON.stringify({ version: 1, cookies: fleeting }));
  }
}
