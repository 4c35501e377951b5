// Which row goes next, what a run's outcome means for it, and when to run no more.
import type { KnownRow } from './identity.js';
import { Throttle } from './throttle.js';
import type { Pool, Ran, RowResult } from './types.js';

/** By then it is the site that has changed, and not the rows that are at fault. */
const STOPS_IN_A_ROW = 3;
const TRIES_PER_ROW = 8;
const MAX_WAIT_MS = 15 * 60_000;
/** For each worker, with no row done in between. */
const LOSSES_IN_A_ROW = 2;

const CROSSED =
  "Only the site's message, or the lack of one, says how it went, and rows in one session can get each other's.";

interface Waiting {
  row: KnownRow;
  record: string;
  tries: number;
}

export interface Turn extends Waiting {
  checksMessage: boolean;
  /** No other row was under way at any time during it. */
  isAlone: boolean;
  round: number;
}

export class RowQueue {
  private readonly waiting: Waiting[];
  private readonly running = new Set<Turn>();
  private readonly throttle = new Throttle();
  /** A `trial` row runs alone. It signs in if need be, and shows whether the site's messages can be told apart. */
  private mode: 'trial' | 'side_by_side' | 'one_at_a_time';
  private isEnded = false;
  private trustsPraise = false;
  private stops = 0;
  private losses = 0;

  constructor(
    rows: KnownRow[],
    private readonly pool: Pool | undefined,
  ) {
    this.waiting = rows.map((row) => ({ row, record: pool?.recordOf(row.values) ?? '', tries: 0 }));
    this.mode = !pool || pool.workers === 1 ? 'one_at_a_time' : pool.sharesSession ? 'trial' : 'side_by_side';
  }

  get isOver(): boolean {
    return this.running.size === 0 && (this.isEnded || this.waiting.length === 0);
  }

  get waitMs(): number {
    return this.throttle.waitMs;
  }

  /** The rows under way may finish. */
  end(): void {
    this.isEnded = true;
  }

  /** Undefined if no row may begin just now. */
  take(): Turn | undefined {
    const { running, waiting, throttle } = this;
    if (this.isEnded || throttle.waitMs > 0 || (this.mode !== 'side_by_side' && running.size > 0)) return undefined;
    const busy = new Set([...running].map(({ record }) => record));
    const at = waiting.findIndex(({ record }) => !busy.has(record));
    const [next] = at < 0 ? [] : waiting.splice(at, 1);
    if (!next) return undefined;
    const turn = { ...next, checksMessage: this.mode === 'trial', isAlone: running.size === 0, round: throttle.round };
    for (const other of running) other.isAlone = false;
    running.add(turn);
    throttle.noteStart();
    return turn;
  }

  /** Undefined if the row is known to have sent nothing, and will be tried again. */
  settle(turn: Turn, ran: Ran): RowResult | undefined {
    this.running.delete(turn);
    const { isLost, replay } = ran;
    const isCrowded = Boolean(this.pool?.sharesSession) && !turn.isAlone;
    const isCrossed = isCrowded && replay?.byMessage === true && (ran.isError || !this.trustsPraise);
    const state = isCrossed ? 'unsure' : stateOf(ran);
    const isLimited = this.pool !== undefined && replay?.limited !== undefined;
    if (isLimited) this.slowDown(turn, replay.limited?.waitMs);
    if (isLost && ++this.losses > LOSSES_IN_A_ROW * (this.pool?.workers ?? 0)) this.end();

    const isUnsent = state === 'stopped' || state === 'refused';
    if (isUnsent && (isLimited || isLost) && !this.isEnded) {
      if (turn.tries + 1 < TRIES_PER_ROW) {
        this.waiting.unshift({ row: turn.row, record: turn.record, tries: turn.tries + 1 });
        return undefined;
      }
      if (isLimited) this.pool?.onNotice({ kind: 'limited', ms: undefined });
      this.end();
    }

    if (state === 'done') this.noteDone(turn, ran);
    else if (state === 'refused') this.stops = 0;
    // Rows that stopped before would otherwise bar the way to the rest for ever.
    else if (state === 'stopped') this.stops += Number(turn.row.before !== 'stopped');
    else if (isLimited) this.stops++;
    else if (isCrowded && !isLost) this.goOneAtATime();
    else if (!isLost) this.end();
    if (this.stops >= STOPS_IN_A_ROW) this.end();
    return { row: turn.row.number, state, text: isCrossed ? CROSSED : ran.text };
  }

  private noteDone({ checksMessage }: Turn, { replay }: Ran): void {
    this.stops = this.losses = 0;
    if (!replay?.limited) this.throttle.noteDone();
    if (!checksMessage) return;
    this.trustsPraise = replay?.messageLasts === true;
    if (replay?.byMessage && !this.trustsPraise) this.goOneAtATime();
    else this.mode = 'side_by_side';
  }

  private goOneAtATime(): void {
    if (this.mode !== 'one_at_a_time') this.pool?.onNotice({ kind: 'one_at_a_time' });
    this.mode = 'one_at_a_time';
  }

  private slowDown({ round }: Turn, askedMs: number | undefined): void {
    const isNews = round === this.throttle.round;
    this.throttle.noteLimit(round, askedMs);
    if (this.isEnded) return;
    if (this.waitMs > MAX_WAIT_MS) this.end();
    if (this.isEnded || isNews) this.pool?.onNotice({ kind: this.isEnded ? 'limited' : 'waiting', ms: this.waitMs });
  }
}

function stateOf({ isError, replay }: Ran): Exclude<RowResult['state'], 'not_run'> {
  if (!isError) return 'done';
  if (replay?.committed ?? true) return 'unsure';
  return replay?.reason === 'refused' ? 'refused' : 'stopped';
}
