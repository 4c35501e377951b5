import { redact } from '@sitelore/scrubber';
import type { Conversation } from './conversation.js';
import { stamp } from './record.js';

const FLUSH_MS = 60;
const MAX_REPLY_CHARS = 100_000;
const MAX_HELD_CHARS = 1_100;

/** Where the end of a text could still turn out to be a secret: in its last word, or a run of digits. */
function safeLength(text: string): number {
  const floor = Math.max(0, text.length - MAX_HELD_CHARS);
  let end = text.length;
  for (const unfinished of [/[!-~]/, /[\d -]/]) while (end > floor && unfinished.test(text.charAt(end - 1))) end--;
  return end;
}

/** Writes the agent's words into the transcript as they stream, with any secret in them taken out. */
export class Reply {
  private open: { id: string; at: number; text: string } | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly conversation: Conversation) {}

  add(text: string): void {
    if (this.open && this.open.text.length >= MAX_REPLY_CHARS) this.finish();
    this.open ??= { ...stamp(), text: '' };
    this.open.text += text;
    this.timer ??= setTimeout(() => this.flush(true), FLUSH_MS);
  }

  /** What comes next is another entry. */
  finish(): void {
    this.flush(false);
    this.open = undefined;
  }

  private flush(streaming: boolean): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.open) return;
    const whole = this.open.text;
    const text = redact(streaming ? whole.slice(0, safeLength(whole)) : whole).trim();
    if (text) this.conversation.put({ ...this.open, kind: 'reply', text, streaming });
  }
}
