import { SiteloreError } from '@sitelore/protocol';
import type { DaemonCaller } from '../daemon-caller.js';
import { Rounds } from './rounds.js';
import type { McpClient } from './server.js';

export const HTTP_LIMITS = { clients: 32, idleMs: 60 * 60_000 } as const;

interface Kept extends McpClient {
  callsUnderWay: number;
  expiry: NodeJS.Timeout;
}

/** The clients of an HTTP server, each with tabs of its own. HTTP does not tell when one has gone, so they expire. */
export class HttpClients {
  private readonly kept = new Map<string, Kept>();

  constructor(private readonly newCaller: () => DaemonCaller) {}

  async with<Result>(key: string, work: (client: McpClient) => Promise<Result>): Promise<Result> {
    const client = this.kept.get(key) ?? this.admit(key);
    // The order is that of last use.
    this.kept.delete(key);
    this.kept.set(key, client);
    client.callsUnderWay++;
    return work(client).finally(() => {
      client.callsUnderWay--;
      client.expiry.refresh();
    });
  }

  async release(key: string): Promise<void> {
    const client = this.kept.get(key);
    this.kept.delete(key);
    clearTimeout(client?.expiry);
    await client?.caller.close();
  }

  private admit(key: string): Kept {
    if (this.kept.size >= HTTP_LIMITS.clients) this.makeRoom();
    const expiry = setTimeout(() => client.callsUnderWay === 0 && this.release(key), HTTP_LIMITS.idleMs).unref();
    const client: Kept = { caller: this.newCaller(), rounds: new Rounds(), callsUnderWay: 0, expiry };
    return client;
  }

  /** Many clients leave without a word, so the one that has been silent longest gives way. */
  private makeRoom(): void {
    const [key] = [...this.kept].find(([, { callsUnderWay }]) => callsUnderWay === 0) ?? [];
    if (key === undefined)
      throw new SiteloreError(
        'busy',
        `${HTTP_LIMITS.clients} clients have calls under way, which is the limit.`,
        'Try again.',
      );
    void this.release(key);
  }
}
