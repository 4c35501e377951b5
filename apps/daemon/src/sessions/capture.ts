import { closeSync, openSync, writeSync } from 'node:fs';
import { redact } from '@sitelore/scrubber';
import { NetworkLog, networkEvents, type RequestEntry, toHarEntry, withoutBlocked } from '@sitelore/watch';
import * as z from 'zod';
import manifest from '../../package.json' with { type: 'json' };
import type { DevtoolsPipe } from '../browsers/pipe.js';

const MAX_BYTES = 100 * 1024 * 1024;
const CLOSING = '\n]}}\n';
const sent = networkEvents.sent.extend({ documentURL: z.string() });

/** A run's requests as a HAR file, with no bodies or credentials. It is whole after every entry, so a crash loses none. */
export class NetworkCapture {
  private readonly log = new NetworkLog((entry) => this.add(entry));
  private file: number | undefined;
  private length = 0;
  private separator = '';

  constructor(
    path: string,
    pipe: DevtoolsPipe,
    private readonly isBlocked: (url: string) => boolean,
  ) {
    this.file = openSync(path, 'w', 0o600);
    const creator = JSON.stringify({ name: 'Sitelore', version: manifest.version });
    this.write(`{"log":{"version":"1.2","creator":${creator},"entries":[`);

    pipe.on('Network.requestWillBeSent', sent, ({ request, documentURL, ...event }) => {
      // With no address it is left out, and still ends the request that redirected to it.
      const url = isBlocked(request.url) || isBlocked(documentURL) ? '' : request.url;
      this.log.sent({ ...event, request: { ...request, url } });
    });
    pipe.on('Network.responseReceived', networkEvents.answered, (event) => this.log.answered(event));
    pipe.on('Network.loadingFinished', networkEvents.ended, (event) => this.log.ended(event));
    pipe.on('Network.loadingFailed', networkEvents.ended, (event) => this.log.ended(event));
  }

  close(): void {
    for (const entry of this.log.ring.list()) if (entry.ms === undefined) this.add(entry);
    if (this.file !== undefined) closeSync(this.file);
    this.file = undefined;
  }

  private add(entry: RequestEntry): void {
    const shown = withoutBlocked(entry.ms === undefined ? { ...entry, error: 'unfinished' } : entry, this.isBlocked);
    this.write(`${this.separator}\n${JSON.stringify(toHarEntry(shown, redact))}`);
    this.separator = ',';
  }

  private write(text: string): void {
    if (this.file === undefined || this.length > MAX_BYTES) return;
    writeSync(this.file, text + CLOSING, this.length);
    this.length += Buffer.byteLength(text);
  }
}
