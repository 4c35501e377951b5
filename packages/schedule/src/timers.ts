import { randomHex, SiteloreError, TIMER_LIMITS, type Timer } from '@sitelore/protocol';
import type { Ports } from './ports.js';

export type NewTimer = Omit<Timer, 'id' | 'nextAt' | 'skips'>;

/** `busy`: it cannot go off now, and this beat is not counted. `gone`: it never can. */
export type Beat = 'done' | 'busy' | 'gone';

/** Timers that agents have set. It has no timer of its own: call `tick` every second or so. */
export class Timers {
  constructor(private readonly ports: Ports<Timer>) {}

  list(): Timer[] {
    return this.ports.storage.read();
  }

  start(wanted: NewTimer): Timer {
    const timers = this.list();
    const full = (what: string): SiteloreError =>
      new SiteloreError('too_large', `${what}, which is the limit.`, 'Stop one first.');
    if (timers.filter(({ owner }) => owner === wanted.owner).length >= TIMER_LIMITS.atOnce)
      throw full(`You have ${TIMER_LIMITS.atOnce} timers`);
    if (timers.length >= TIMER_LIMITS.inAll) throw full(`Agents have ${TIMER_LIMITS.inAll} timers`);
    const timer = { ...wanted, id: `t${randomHex(3)}`, nextAt: this.ports.now() + wanted.seconds * 1000, skips: 0 };
    this.ports.storage.write([...timers, timer]);
    return timer;
  }

  /** With an owner, only that owner's timers are looked at. */
  stop(id: string, owner?: string): void {
    if (!this.list().some((timer) => timer.id === id && (owner ?? timer.owner) === timer.owner))
      throw new SiteloreError('not_found', 'There is no such timer.', 'It may have ended already.');
    this.replace(id, []);
  }

  /** However many beats went by unseen, a timer goes off once. Resolves with those that ended by being skipped. */
  async tick(goOff: (timer: Timer) => Promise<Beat>): Promise<Timer[]> {
    const givenUp: Timer[] = [];
    for (const timer of this.list().filter(({ nextAt }) => nextAt <= this.ports.now())) {
      const beat = await goOff(timer);
      const skips = beat === 'busy' ? timer.skips + 1 : 0;
      const beatsLeft = timer.beatsLeft - Number(beat === 'done');
      // A last beat has no next one to wait for, and should not come a day late.
      const seconds = beat === 'busy' && beatsLeft === 1 ? TIMER_LIMITS.minSeconds : timer.seconds;
      const isOver = beat === 'gone' || beatsLeft === 0 || skips >= TIMER_LIMITS.skips;
      this.replace(timer.id, isOver ? [] : [{ ...timer, skips, beatsLeft, nextAt: this.ports.now() + seconds * 1000 }]);
      if (skips >= TIMER_LIMITS.skips) givenUp.push(timer);
    }
    return givenUp;
  }

  private replace(id: string, timers: Timer[]): void {
    this.ports.storage.write(this.list().flatMap((timer) => (timer.id === id ? timers : [timer])));
  }
}
