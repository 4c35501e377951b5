import { randomHex } from '@sitelore/protocol';
import { platform } from '../platform/index.js';
import type { Card, Reply } from './contract.js';

const WIDTH = 440;
const HEIGHTS: Record<Card['kind'], number> = { approval: 580, credentials: 580, takeover: 440 };

/** The extension's own windows, each waiting for one answer. No tool can read or drive them. */
export class Windows {
  private readonly waiting = new Map<string, { card: Card; settle(reply: Reply): void; tabId?: number }>();

  constructor() {
    platform.tabs.onClosed((closed) => {
      for (const { tabId, settle } of this.waiting.values()) if (tabId === closed) settle({ answer: 'no' });
    });
  }

  /** Closing the window is a no. Aborting closes it. */
  async show(card: Card, signal: AbortSignal): Promise<Reply> {
    const id = randomHex(8);
    let settle: (reply: Reply) => void = () => {};
    const replied = new Promise<Reply>((resolve) => {
      settle = resolve;
    });
    const withdraw = (): void => settle({ answer: 'no' });
    signal.throwIfAborted();
    signal.addEventListener('abort', withdraw);
    this.waiting.set(id, { card, settle });
    try {
      const tabId = await platform.pages.openWindow(`prompt.html#${id}`, { width: WIDTH, height: HEIGHTS[card.kind] });
      this.waiting.set(id, { card, settle, tabId });
      const reply = await replied;
      await platform.tabs.close(tabId);
      return reply;
    } finally {
      this.waiting.delete(id);
      signal.removeEventListener('abort', withdraw);
    }
  }

  cardOf(id: string): Card | undefined {
    return this.waiting.get(id)?.card;
  }

  reply(id: string, reply: Reply): void {
    this.waiting.get(id)?.settle(reply);
  }
}
