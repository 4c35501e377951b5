// What each client has done since it last navigated, kept in memory only, for the workflows that are made of it.
import type { Learning } from '@sitelore/protocol';
import {
  endsJob,
  MAX_WRITES,
  type OnAnswer,
  type Outgoing,
  type RecordedEvent,
  replyOf,
  type SeenWrite,
  seenWriteOf,
  WORKFLOW_LIMITS,
} from '@sitelore/recorder';
import { poll } from '../time.js';
import { SeenLists } from './seen-lists.js';

const MAX_CLIENTS = 30;
/** A page may save this long after the click. */
const LATE_MS = 5_000;
const ANSWER_MS = 3_000;
const NO_INPUT = ['read', 'wait', 'tab'];

/** What was done that no step can repeat. */
export type Gap = 'code' | 'dropped_data' | 'page_tool' | 'point' | 'storage' | 'tab' | 'unseen';

interface Noted {
  /** Until it has its event, which is known when the tool has ended. */
  outgoing?: { write: Outgoing; delayMs: number };
  placed?: { event: RecordedEvent; write: SeenWrite };
  answer?: Parameters<OnAnswer>[0];
}

export class Trail {
  readonly events: RecordedEvent[] = [];
  readonly gaps = new Set<Gap>();
  isToolRunning = false;
  private writes: Noted[] = [];
  /** Counts of events: those up to the last job's end, up to a run's last step, and up to the last that was told of. */
  private cut = 0;
  private replayed = 0;
  private told = 0;
  /** The places of the events that each gap came before. */
  private readonly gapsAt: number[] = [];

  /** `lists` go on from one trail of a client to the next. */
  constructor(readonly lists: SeenLists = new SeenLists()) {}

  noteGap(gap: Gap): void {
    this.gaps.add(gap);
    if (this.gapsAt.at(-1) !== this.events.length) this.gapsAt.push(this.events.length);
  }

  noteReplayed(): void {
    this.replayed = this.events.length;
  }

  /** The jobs that the client has finished by hand since this was last asked. One whose answer is still out is left for later. */
  takeJobs(): RecordedEvent[][] {
    const unanswered = this.writes.find(({ answer }) => !answer)?.placed?.event;
    const jobs: RecordedEvent[][] = [];
    const [from, events] = [this.cut, this.withWrites(this.events.slice(this.cut))];
    for (const [offset, event] of events.entries()) {
      const at = from + offset;
      if (this.events[at] === unanswered) break;
      if (!endsJob(event)) continue;
      const isWhole = !this.gapsAt.some((gap) => gap >= this.cut && gap <= at);
      if (isWhole && at >= this.replayed) jobs.push(events.slice(this.cut - from, offset + 1));
      this.cut = at + 1;
    }
    return jobs;
  }

  /** The last field that the client has filled in by hand since this was last asked, if that job is not finished. */
  takeEntry(): Learning['entered'] {
    const fresh = this.events.slice(Math.max(this.cut, this.replayed, this.told));
    this.told = this.events.length;
    const entry = fresh.findLast(({ action }) => action === 'fill' || action === 'select' || action === 'check');
    return entry && 'target' in entry && entry.target
      ? { url: entry.url.replace(/[?#].*/s, ''), target: entry.target }
      : undefined;
  }

  /** Whether the tool under way has sent something. */
  get hasFreshWrite(): boolean {
    return this.writes.some(({ outgoing, answer }) => outgoing && answer !== 'unsent');
  }

  noteWrite(write: Outgoing, delayMs: number): OnAnswer | undefined {
    if (this.writes.length >= WORKFLOW_LIMITS.events) return undefined;
    const noted: Noted = { outgoing: { write, delayMs } };
    this.writes.push(noted);
    if (!this.isToolRunning) this.extend([]);
    return (answer) => {
      noted.answer = answer;
    };
  }

  /** One event past the limit is kept, so that the proposal is refused and not cut short. */
  extend(events: RecordedEvent[]): void {
    this.events.push(...events.slice(0, WORKFLOW_LIMITS.events + 1 - this.events.length));
    const event = this.events.findLast(({ action }) => !NO_INPUT.includes(action));
    for (const noted of this.writes) {
      const { write, delayMs = 0 } = noted.outgoing ?? {};
      if (event && write) noted.placed = { event, write: seenWriteOf(write, this.events, delayMs) };
      noted.outgoing = undefined;
    }
  }

  /** The events with their writes, once the page has had time to send the last and the site to answer. */
  async settled(): Promise<RecordedEvent[]> {
    const last = this.events.findLast(({ action }) => !NO_INPUT.includes(action));
    const isAtRest = last?.action === 'navigate' || last?.after?.url !== last?.url || !last?.after?.writes;
    const hasSent = async () => this.writes.some(({ placed }) => placed?.event === last) || undefined;
    if (last && !isAtRest && this.writes.length === 0) await poll(hasSent, last.at + LATE_MS - Date.now());
    await poll(async () => this.writes.every(({ answer }) => answer) || undefined, ANSWER_MS);
    return this.withWrites(this.events);
  }

  private withWrites(events: RecordedEvent[]): RecordedEvent[] {
    return events.map((event) => {
      const writes = this.writes.flatMap(({ placed, answer }) =>
        placed?.event === event && answer !== 'unsent'
          ? { ...placed.write, reply: typeof answer === 'object' ? replyOf(answer) : undefined }
          : [],
      );
      // With more, it is not known which are the job.
      const known = writes.length <= MAX_WRITES ? writes : undefined;
      return event.after?.writes ? { ...event, after: { ...event.after, writes: known } } : event;
    });
  }
}

export class Trails {
  private readonly byClient = new Map<string, Trail>();
  /** The jobs of the trails that have ended during a call. */
  private readonly finished = new Map<string, RecordedEvent[][]>();

  of(client: string): Trail | undefined {
    return this.byClient.get(client);
  }

  /** What a client has done by hand since this was last asked. */
  take(client: string): Learning | undefined {
    const trail = this.of(client);
    const jobs = [...(this.finished.get(client) ?? []), ...(trail?.takeJobs() ?? [])];
    this.finished.delete(client);
    const entered = trail?.takeEntry();
    return jobs.length > 0 || entered ? { jobs, entered } : undefined;
  }

  begin(client: string): Trail {
    const jobs = this.of(client)?.takeJobs() ?? [];
    if (jobs.length > 0) this.finished.set(client, [...(this.finished.get(client) ?? []), ...jobs]);
    const trail = new Trail(this.of(client)?.lists);
    this.byClient.delete(client);
    this.byClient.set(client, trail);
    for (const oldest of this.byClient.keys()) if (this.byClient.size > MAX_CLIENTS) this.byClient.delete(oldest);
    return trail;
  }
}
