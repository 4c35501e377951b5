import type * as z from 'zod';

/** The part of a WebSocket that we use. The browser's and the `ws` package's both fit. */
export interface Socket {
  readonly readyState: number;
  send(data: string): void;
  close(): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void;
}

const CONNECTING = 0;
const OPEN = 1;

/** JSON messages over a socket, read one at a time, so that none is lost between the handshake and what follows. */
export class Channel {
  readonly closed: Promise<void>;
  private readonly inbox: string[] = [];
  private readonly outbox: string[] = [];
  private wake: (() => void) | undefined;
  private ended = false;

  constructor(private readonly socket: Socket) {
    socket.addEventListener('open', () => {
      for (const text of this.outbox.splice(0)) socket.send(text);
    });
    socket.addEventListener('message', ({ data }) => {
      this.inbox.push(String(data));
      this.wake?.();
    });
    socket.addEventListener('error', () => this.close());
    this.closed = new Promise((resolve) => {
      this.end = () => {
        this.ended = true;
        this.wake?.();
        resolve();
      };
    });
    socket.addEventListener('close', () => this.end());
  }

  get isOpen(): boolean {
    return !this.ended;
  }

  send(message: unknown): void {
    const text = JSON.stringify(message);
    if (this.socket.readyState === CONNECTING) this.outbox.push(text);
    else if (this.socket.readyState === OPEN) this.socket.send(text);
  }

  /** The next message; undefined once closed. A message that does not fit the schema closes the channel. */
  async receive<Schema extends z.ZodType>(schema: Schema): Promise<z.output<Schema> | undefined> {
    while (this.inbox.length === 0 && !this.ended)
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    const text = this.inbox.shift();
    if (text === undefined) return undefined;
    try {
      return schema.parse(JSON.parse(text));
    } catch {
      this.inbox.length = 0;
      this.close();
      return undefined;
    }
  }

  close(): void {
    if (this.ended) return;
    this.end();
    this.socket.close();
  }

  private end: () => void = () => {};
}
