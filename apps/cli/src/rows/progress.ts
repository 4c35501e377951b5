import type { RowResult } from '@sitelore/rows';
import { say } from '../terminal.js';

const EVERY_MS = { terminal: 500, plain: 10_000 };
/** The rate is that of the latest rows, since the first ones wait for browsers and a site may slow the later ones. */
const RATE_MS = 60_000;
const CLEAR_LINE = '\r\x1b[K';

export function describeTime(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 100) return `${seconds} s`;
  return seconds < 6_000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** All that a run of rows prints while it runs. On a terminal its last line is the progress, and a question has it alone. */
export class Progress {
  private readonly counts = { done: 0, unsure: 0, failed: 0 };
  private endings: number[] = [];
  private startedAt: number | undefined;
  private running = 0;
  private readonly timer: NodeJS.Timeout;
  private isDrawn = false;
  private questions: Promise<unknown> = Promise.resolve();
  /** While a question is open, what waits to be printed. */
  private heldBack: (() => void)[] | undefined;

  constructor(
    private readonly total: number,
    private readonly stream: NodeJS.WriteStream = process.stderr,
  ) {
    this.timer = setInterval(
      () => (stream.isTTY ? this.draw() : say(stream, this.line)),
      EVERY_MS[stream.isTTY ? 'terminal' : 'plain'],
    ).unref();
  }

  async during<Result>(row: () => Promise<Result>): Promise<Result> {
    this.startedAt ??= Date.now();
    this.running++;
    return row().finally(() => this.running--);
  }

  count({ state, earlier }: RowResult): void {
    if (state === 'not_run') return;
    this.counts[state === 'done' || state === 'unsure' ? state : 'failed']++;
    if (!earlier) this.endings = [...this.endings.filter((at) => at > Date.now() - RATE_MS), Date.now()];
  }

  print(text: string, to: NodeJS.WriteStream = this.stream): void {
    if (this.heldBack) return void this.heldBack.push(() => this.print(text, to));
    this.clear();
    say(to, text);
    this.draw();
  }

  /** Questions are put one at a time. */
  alone<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
    const answer = this.questions.then(async () => {
      const heldBack: (() => void)[] = [];
      this.clear();
      this.heldBack = heldBack;
      return ask().finally(() => {
        this.heldBack = undefined;
        for (const print of heldBack) print();
      });
    });
    this.questions = answer.catch(() => undefined);
    return answer;
  }

  async end(): Promise<void> {
    await this.questions;
    clearInterval(this.timer);
    this.clear();
  }

  private get line(): string {
    const { done, unsure, failed } = this.counts;
    const left = this.total - done - unsure - failed;
    const since = Math.max(this.startedAt ?? 0, Date.now() - RATE_MS);
    const perMs = this.endings.filter((at) => at >= since).length / Math.max(1, Date.now() - since);
    return [
      `${done} of ${this.total} done`,
      unsure > 0 && `${unsure} unsure`,
      failed > 0 && `${failed} not sent`,
      this.startedAt === undefined ? 'waiting for a browser' : `${this.running} running`,
      perMs > 0 && `${(perMs * 1000).toFixed(perMs < 0.001 ? 2 : 1)} rows/s, about ${describeTime(left / perMs)} left`,
    ]
      .filter(Boolean)
      .join(', ');
  }

  private draw(): void {
    if (!this.stream.isTTY || this.heldBack) return;
    // A line that wrapped could not be drawn over.
    this.stream.write(CLEAR_LINE + this.line.slice(0, (this.stream.columns || 80) - 1));
    this.isDrawn = true;
  }

  private clear(): void {
    if (this.isDrawn) this.stream.write(CLEAR_LINE);
    this.isDrawn = false;
  }
}
