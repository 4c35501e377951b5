import { type ErrorCode, hasCode, type ReplayOrder, type SiteloreError, toSiteloreError } from '@sitelore/protocol';
import {
  type Candidate,
  type Driver,
  type Fingerprint,
  isCommit,
  type Observation,
  type Obstacle,
  type Search,
  type Step,
  type Way,
  type WriteCheck,
} from '@sitelore/recorder';
import type { Call } from '../action/call.js';
import { hasPassed } from '../guard/intent.js';
import { Frame, type Handle } from '../page/frame.js';
import { framesIn } from '../page/view.js';
import type { Tab } from '../tabs/tab.js';
import { sleep } from '../time.js';
import { aftermathIn, isGone } from './aftermath.js';
import { inFrame } from './noted-target.js';
import { performStep } from './perform.js';
import type { ReplayedStep } from './replayed-step.js';

const PAUSE_MS = 60;
/** These are thrown while aiming, which comes before the gate. */
const NOT_YET: ErrorCode[] = ['covered', 'disabled', 'not_visible', 'stale_ref', 'no_dialog'];
const NOTHING_SENT: ErrorCode[] = [
  ...NOT_YET,
  'effect_changed',
  'approval_required',
  'approval_void',
  'declined',
  'denied',
  'not_found',
  'ambiguous_target',
  'not_editable',
  'invalid_arguments',
  'secret_misplaced',
];

/** By tab, the document that a run last entered something into. */
const enteredIn = new WeakMap<Tab, number>();

/** Only where the writes are known, since their check would catch a value that the page had no time to take. */
function hurryOf(step: Step, next: Step | 'end' | undefined): Call['hurries'] {
  if (!step.writes || !next) return undefined;
  if (next === 'end') return step.writes.length > 0 && step.expect?.url && step.expect.shows ? 'arrival' : undefined;
  return step.action === 'fill' && next.action === 'fill' && step.writes.length === 0 ? 'typing' : undefined;
}

const unlessMoving =
  <Fallback>(fallback: Fallback) =>
  (error: unknown): Fallback => {
    if (hasCode(error, 'page_changed', 'stale_ref')) return fallback;
    throw error;
  };

/** Replays through the tools, so that every step takes the one action path. Its elements are refs. */
export class ReplayDriver implements Driver<string> {
  /** What the last step failed with, if it did. */
  failure: SiteloreError | undefined;
  /** The step under way. */
  current: ReplayedStep | undefined;
  check: WriteCheck | undefined;
  /** A write of the step under way has left. */
  hasSent = false;
  /** The time that questions to the person have taken, which is not the page's. */
  private askingMs = 0;
  private performed = 0;
  private dropFrame: Frame | undefined;
  /** The last step's target. */
  private acted: { target: Handle; closes: boolean } | undefined;
  private readonly earlierTabs: number[];

  constructor(
    private readonly call: Call,
    readonly order: ReplayOrder,
    readonly isRehearsal: boolean,
  ) {
    this.earlierTabs = call.runtime.workspace.ownedBy(call.client);
  }

  now(): number {
    return Date.now() - this.askingMs;
  }

  async pause(): Promise<void> {
    await sleep(PAUSE_MS);
    this.call.signal.throwIfAborted();
    const start = Date.now();
    await this.call.runtime.hold.report(this.call).catch((error) => {
      this.failure = toSiteloreError(error);
      throw new Error(this.failure.what);
    });
    this.askingMs += Date.now() - start;
  }

  checkWrites(check: WriteCheck): void {
    this.check = check;
  }

  /** What goes over a WebSocket cannot be dropped, so a rehearsal does not try. */
  seesWrites(): boolean {
    const { tab } = this.call;
    return Boolean(tab?.paused.hold && tab.page.can('requests')) && !(this.isRehearsal && tab?.sockets.mayBeOpen);
  }

  waysTo(wanted: Fingerprint): Promise<Way<string>[]> {
    return this.inTab(async (tab) => {
      const frame = new Frame(tab);
      const { ways } = await frame.ask('ways', { wanted });
      return ways.map(({ id, ...way }) => ({ ...way, element: this.call.runtime.refs.refOf({ frame, id }) }));
    }).catch(unlessMoving([]));
  }

  async url(): Promise<string> {
    return (await this.tab()).address();
  }

  search(target: Fingerprint): Promise<Search<string>> {
    return this.inTab((tab) => this.searchIn(new Frame(tab), target)).catch(unlessMoving({ candidates: [] }));
  }

  async fingerprint(ref: string): Promise<Fingerprint> {
    const { frame, id } = await this.handleOf(ref);
    return inFrame((await frame.ask('fingerprint', { id }, ref)).print, frame);
  }

  async textOf(ref: string): Promise<string> {
    const { frame, id } = await this.handleOf(ref);
    const { text, shown } = await frame.ask('fingerprint', { id, withText: true }, ref);
    return text ?? shown ?? '';
  }

  async perform(step: Step, refs: string[], next?: Step | 'end'): Promise<Obstacle | undefined> {
    const { call, order, earlierTabs } = this;
    const verdicts = call.verdicts.length;
    this.failure = undefined;
    this.hasSent = false;
    try {
      call.signal.throwIfAborted();
      const [target, second] = await Promise.all(refs.map((ref) => this.handleOf(ref)));
      this.dropFrame = step.action === 'drag' ? second?.frame : undefined;
      this.acted = target && { target, closes: step.expect?.closed ?? false };
      this.current = { ...order, step, index: this.performed++ };
      call.keyTarget = target;
      call.leavesListOpen = step.action === 'select' && !step.closesList;
      call.hurries = hurryOf(step, next);
      // Only the last thing read is the run's to tell.
      if (step.action === 'read') call.parts.length = 0;
      const told = call.parts.length;
      const tab = call.runtime.workspace.driven(call.runtime.workspace.currentId(call.client));
      const mayLeave = tab !== undefined && enteredIn.get(tab) === tab.documents;
      if (tab && refs.length > 0) enteredIn.set(tab, tab.documents);
      const secrets = step.origin === order.workflow.origin ? order.secrets : undefined;
      await performStep(call, step, refs, { earlierTabs, secrets, mayLeave }).finally(() => {
        if (step.action !== 'read' || step.into) call.parts.length = told;
      });
      const status = step.action === 'navigate' ? call.tab?.network.statusOf(await this.url()) : undefined;
      return status && status >= 400
        ? { kind: 'refused', message: `The site answered with HTTP status ${status}.` }
        : undefined;
    } catch (error) {
      this.failure = toSiteloreError(error);
      const { code, what } = this.failure;
      // An action in no category leaves no verdict, though a script may save on it and an edit adds its text again.
      const isUnrepeatable = isCommit(step) || !step.effects || step.action === 'edit';
      const last = call.verdicts.slice(verdicts).at(-1);
      const isUnapproved = last !== undefined && !hasPassed(last) && !this.hasSent && this.seesWrites();
      if (isUnapproved) return { kind: 'refused', message: what };
      if (code === 'value_rejected' && !this.hasSent) return { kind: 'rejected', message: what };
      const mayHaveActed =
        this.hasSent ||
        call.verdicts.slice(verdicts).some(hasPassed) ||
        (isUnrepeatable && this.current?.isAimed && NOT_YET.includes(code));
      const kind =
        mayHaveActed || !NOTHING_SENT.includes(code) ? 'uncertain' : NOT_YET.includes(code) ? 'not_yet' : 'refused';
      return { kind, message: what };
    } finally {
      this.current = call.keyTarget = call.hurries = undefined;
    }
  }

  observe(texts: string[], typed?: string[]): Promise<Observation> {
    return this.inTab(async (tab): Promise<Observation> => {
      const wrote = tab.page.can('requests') ? tab.writes.wasAccepted : undefined;
      if (tab.dialog) return { wrote, shows: texts.map(() => false) };
      const { target, closes } = this.acted ?? {};
      const seen = await aftermathIn(this.dropFrame ?? new Frame(tab), { texts, typed }, target?.frame);
      return { wrote, ...seen, closed: target && closes ? await isGone(target) : undefined };
    }).catch(unlessMoving({ shows: [false], wrote: false }));
  }

  hasWritten(): boolean | undefined {
    return this.call.tab?.writes.wasAccepted;
  }

  private tab(): Promise<Tab> {
    return this.call.runtime.workspace.current(this.call.client, 'act');
  }

  private async inTab<Result>(work: (tab: Tab) => Promise<Result>): Promise<Result> {
    return this.call.inTab(await this.tab(), work);
  }

  private async handleOf(ref: string): Promise<Handle> {
    return this.call.runtime.refs.resolve(ref, await this.tab());
  }

  private async searchIn(frame: Frame, wanted: Fingerprint): Promise<Search<string>> {
    const { candidates, more, frames } = await frame.ask('search', { wanted });
    const own = candidates.map(
      ({ id, print, control, ...state }): Candidate<string> => ({
        ...state,
        element: this.call.runtime.refs.refOf({ frame, id }),
        print: inFrame(print, frame),
        control: `${frame.frameId} ${control}`,
      }),
    );
    const nested = await Promise.all(
      (await framesIn(frame, frames)).map((child) =>
        this.searchIn(child, wanted).catch((): Search<string> => ({ candidates: [] })),
      ),
    );
    return {
      candidates: [...own, ...nested.flatMap((each) => each.candidates)],
      more: more || nested.some((each) => each.more),
    };
  }
}
