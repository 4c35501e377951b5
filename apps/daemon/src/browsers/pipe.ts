import type { Readable, Writable } from 'node:stream';
import type { CdpConnection } from '@sitelore/cdp/node';
import { PendingReplies } from '@sitelore/protocol';
import * as z from 'zod';

export const cdpMessage = z.object({
  id: z.int().optional(),
  method: z.string().optional(),
  params: z.unknown().optional(),
  sessionId: z.string().optional(),
  result: z.unknown().optional(),
  error: z.object({ message: z.string() }).optional(),
});

/** The DevTools protocol over a browser's pipe. Unlike a port, no other process can reach it, and it closes when we die. */
export class DevtoolsPipe implements CdpConnection {
  private unread = '';
  private isClosed = false;
  private readonly listeners = new Set<Parameters<CdpConnection['onEvent']>[0]>();
  private readonly replies = new PendingReplies<z.output<typeof cdpMessage>>();

  constructor(
    private readonly toBrowser: Writable,
    fromBrowser: Readable,
  ) {
    toBrowser.on('error', () => this.close());
    fromBrowser.on('error', () => this.close()).on('close', () => this.close());
    fromBrowser.setEncoding('utf8').on('data', (chunk: string) => {
      const messages = (this.unread + chunk).split('\0');
      this.unread = messages.pop() ?? '';
      for (const answer of messages.map((message) => cdpMessage.parse(JSON.parse(message))))
        if (answer.method)
          for (const listener of this.listeners) listener(answer.method, answer.params, answer.sessionId);
        else this.replies.answer(answer.id ?? 0, answer);
    });
  }

  readonly onEvent: CdpConnection['onEvent'] = (listener) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** A fault in a listener is no reason to lose the browser. */
  on<Schema extends z.ZodType>(
    method: string,
    schema: Schema,
    listener: (params: z.output<Schema>, sessionId: string | undefined) => unknown,
  ): void {
    this.onEvent(async (name, params, sessionId) => {
      const parsed = name === method ? schema.safeParse(params) : undefined;
      if (parsed?.success) await listener(parsed.data, sessionId);
    });
  }

  async send(method: string, params: object = {}, sessionId?: string): Promise<unknown> {
    if (this.isClosed) throw new Error('the browser has exited');
    const { result, error } = await this.replies.ask((id) =>
      this.toBrowser.write(`${JSON.stringify({ id, method, params, sessionId })}\0`),
    );
    if (error) throw new Error(error.message);
    return result;
  }

  private close(): void {
    this.isClosed = true;
    this.replies.answerAll({ error: { message: 'the browser has exited' } });
  }
}
