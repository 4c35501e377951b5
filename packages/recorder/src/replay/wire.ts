// The writes of one run: which may leave, and what became of them.
import type { Step } from '../format/workflow.js';
import type { WriteShape } from '../format/write.js';
import { faultOf, takesRoute } from '../writes/compare.js';
import type { Answer, Outgoing } from '../writes/outgoing.js';
import type { WriteCheck } from './driver.js';

/** A recorded write of the step under way. */
export interface Awaited {
  shape: WriteShape;
  hasLeft?: boolean;
  /** It loads a page, as a form does. */
  isPage?: boolean;
  answer?: Answer | 'unsent' | 'unseen';
}

export interface Dropped {
  write: Outgoing;
  /** What is wrong with its fields, if it takes the recorded route. */
  fault?: string;
}

const ignore = (): void => undefined;

export class Wire {
  awaited: Awaited[] = [];
  /** During the step under way. */
  dropped: Dropped[] = [];
  /** The names of the fields of all that has left. */
  readonly sentFields = new Set<string>();
  private isKnown = false;
  private look: { formsLeft: number } | undefined;

  constructor(
    private readonly background: () => WriteShape[],
    /** Nothing leaves. */
    private readonly isRehearsal: boolean,
  ) {}

  /** Each recorded write of the step under way was stopped. */
  get hasSentNothing(): boolean {
    return this.awaited.length > 0 && this.awaited.every(({ answer }) => answer === 'unsent');
  }

  /** Each recorded write of the step under way was answered with 429, by which a site says that it has done nothing. */
  get wasTurnedAway(): boolean {
    return this.awaited.length > 0 && this.awaited.every(({ answer }) => Object(answer).status === 429);
  }

  begin({ writes }: Step): void {
    this.isKnown = writes !== undefined;
    this.awaited = (writes ?? []).filter(({ background }) => !background).map((shape) => ({ shape }));
    this.dropped = [];
  }

  /** Turning a page in search of a record is never meant to change anything. A pager's own form is left to the gate. */
  async looking<Result>(sendsForm: boolean, look: () => Promise<Result>): Promise<Result> {
    this.look = { formsLeft: Number(sendsForm) };
    return look().finally(() => {
      this.look = undefined;
    });
  }

  readonly check: WriteCheck = (write) => {
    if (this.look) return this.look.formsLeft-- > 0 && !this.isRehearsal ? undefined : 'drop';
    const routed = this.awaited.filter(({ shape }) => takesRoute(shape, write));
    const fitting = routed.filter(({ shape }) => !faultOf(shape, write));
    const awaited = fitting.find(({ hasLeft }) => !hasLeft) ?? fitting[0];
    const isBackground = !awaited && this.background().some((shape) => takesRoute(shape, write));
    if (isBackground && routed.length === 0) return this.isRehearsal ? 'drop' : ignore;
    if (!this.isRehearsal && awaited) {
      // A page that tries again after a 429 may be let in this time.
      if (Object(awaited.answer).status === 429) awaited.answer = undefined;
      awaited.hasLeft = true;
      for (const { name } of write.fields) this.sentFields.add(name);
      awaited.isPage = write.isPage;
      return (answer) => {
        awaited.answer = answer;
      };
    }
    if (!this.isRehearsal && !this.isKnown) return undefined;
    const [near] = awaited ? [] : routed.filter(({ hasLeft }) => !hasLeft);
    this.dropped.push({ write, fault: near && faultOf(near.shape, write) });
    return 'drop';
  };
}
