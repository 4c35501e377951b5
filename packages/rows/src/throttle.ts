const FIRST_GAP_MS = 250;
const MAX_GAP_MS = 30_000;
const FIRST_PAUSE_MS = 2_000;
const MAX_PAUSE_MS = 60_000;
/** What each row that is done leaves of the gap. */
const RECOVERY = 0.95;

/** When the next row may begin. A 429 pauses all rows and doubles the gap between them, which then shrinks slowly. */
export class Throttle {
  /** Counts the times that it has slowed down. */
  round = 0;
  private pausedUntil = 0;
  private gapMs = 0;
  private lastStart = 0;
  private pauseMs = 0;

  get waitMs(): number {
    return Math.ceil(Math.max(this.pausedUntil, this.lastStart + this.gapMs) - Date.now());
  }

  noteStart(): void {
    this.lastStart = Date.now();
  }

  noteDone(): void {
    this.gapMs *= RECOVERY;
    this.pauseMs = 0;
  }

  /** `round` is the one that the row began in: rows that were under way together slow it down once. */
  noteLimit(round: number, askedMs: number | undefined): void {
    if (round === this.round) {
      this.round++;
      this.gapMs = Math.min(Math.max(this.gapMs * 2, FIRST_GAP_MS), MAX_GAP_MS);
      this.pauseMs = Math.min(Math.max(this.pauseMs * 2, FIRST_PAUSE_MS), MAX_PAUSE_MS);
    }
    this.pausedUntil = Math.max(this.pausedUntil, Date.now() + (askedMs ?? this.pauseMs));
  }
}
