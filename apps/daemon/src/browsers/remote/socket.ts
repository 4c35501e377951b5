import type { CdpConnection } from '@sitelore/cdp/node';
import { messageOf, PendingReplies } from '@sitelore/protocol';
import { WebSocket } from 'ws';
import type * as z from 'zod';
import { cdpMessage } from '../pipe.js';
import { type Address, causeOf, jsonIn } from './address.js';

/** A machine that loses power closes no connection. One that has said nothing between two beats is taken for lost. */
const BEAT_MS = 15_000;
const MAX_MESSAGE_BYTES = 256 * 1024 * 1024;
const GONE = { error: { message: 'The connection to the browser has closed.' } };

type Listener = Parameters<CdpConnection['onEvent']>[0];

/** The DevTools protocol over a WebSocket. */
export class DevtoolsSocket implements CdpConnection {
  readonly closed: Promise<void>;
  private readonly listeners = new Set<Listener>();
  private readonly replies = new PendingReplies<z.output<typeof cdpMessage>>();
  private hasSpoken = true;

  private constructor(private readonly socket: WebSocket) {
    const beat = setInterval(() => {
      if (!this.hasSpoken) return socket.terminate();
      this.hasSpoken = false;
      void this.isAlive();
    }, BEAT_MS);
    socket.on('message', (data) => this.receive(String(data)));
    this.closed = new Promise<unknown>((resolve) => socket.once('close', resolve)).then(() => {
      clearInterval(beat);
      this.replies.answerAll(GONE);
    });
  }

  /** A `timeoutMs` of 0 waits for ever. */
  static open({ url, headers }: Address, timeoutMs: number): Promise<DevtoolsSocket> {
    return new Promise((resolve, reject) => {
      const socket = new WebSocket(url, { headers, maxPayload: MAX_MESSAGE_BYTES, perMessageDeflate: false });
      const timer = timeoutMs > 0 ? setTimeout(() => fail('no answer in time'), timeoutMs) : undefined;
      function fail(cause: string): void {
        reject(new Error(cause));
        clearTimeout(timer);
        socket.terminate();
      }
      socket.on('error', (error) => fail(causeOf(error)));
      socket.once('unexpected-response', (_, { statusCode }) => fail(`HTTP status ${statusCode}`));
      socket.once('open', () => {
        clearTimeout(timer);
        resolve(new DevtoolsSocket(socket));
      });
    });
  }

  get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  /** Resolves once the browser has answered, or is known to be lost. */
  isAlive(): Promise<boolean> {
    return this.send('Browser.getVersion').then(
      () => true,
      () => this.isOpen,
    );
  }

  async send(method: string, params: object = {}, sessionId?: string): Promise<unknown> {
    if (!this.isOpen) throw new Error(GONE.error.message);
    const { result, error } = await this.replies.ask((id) =>
      this.socket.send(JSON.stringify({ id, method, params, sessionId })),
    );
    if (error) throw new Error(error.message);
    return result;
  }

  onEvent(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  close(): Promise<void> {
    this.socket.terminate();
    return this.closed;
  }

  private receive(text: string): void {
    this.hasSpoken = true;
    const message = cdpMessage.safeParse(jsonIn(text)).data;
    if (message?.id !== undefined) return this.replies.answer(message.id, message);
    if (!message?.method) return;
    try {
      for (const listener of [...this.listeners]) listener(message.method, message.params, message.sessionId);
    } catch (error) {
      // One browser's odd event must not end the daemon, which serves others.
      console.error(`${message.method.slice(0, 80)} was not handled: ${messageOf(error)}`);
    }
  }
}
