import type { Inspection, Line } from '@sitelore/protocol';
import { type PageRequest, SiteloreError } from '@sitelore/protocol/page';
import { focusedElement, rectOf } from '../dom.js';
import { faceOf, isEditor } from '../editors/find.js';
import { done, type Operations } from '../operations.js';
import { inOneReading } from '../reading.js';
import type { Registry } from '../refs/registry.js';
import type { Reader } from '../snapshot/reader.js';
import { checkedState } from '../state.js';
import { isShown } from '../visibility.js';
import { Activity } from './activity.js';
import { aim, hiddenError } from './aim.js';
import { fieldOf, kindOf } from './fields.js';
import { leaveField, moveFocus } from './focus.js';
import { Guard } from './guard.js';
import { synthesize } from './synthetic.js';
import { nextFrame } from './timing.js';
import { Typing } from './typing.js';

/** One action's input to a page: aiming it, guarding it, and following what the page does about it. */
export class Input {
  private guard: Guard | undefined;
  private activity: Activity | undefined;
  private clicked: Element | undefined;
  /** The fields typed into since the last other input. */
  private typed: Typing[] = [];

  constructor(
    private readonly registry: Registry,
    private readonly reader: Reader,
    private readonly inspect: (element: Element) => Inspection,
  ) {}

  /** The input that comes now is an agent's. */
  get isExpected(): boolean {
    return this.guard?.isActive ?? false;
  }

  stop(): void {
    this.guard?.release();
    this.activity?.stop();
  }

  private watch(reader: string): void {
    this.endAction();
    inOneReading(() => this.reader.watch(reader));
    this.activity = new Activity();
  }

  endAction(): void {
    this.reader.endWatch();
    this.activity?.stop();
    this.activity = this.clicked = undefined;
    this.typed = [];
  }

  private arm(target: Element | undefined, input: PageRequest<'guard'>['input']): void {
    this.guard?.release();
    if (this.activity) this.activity.ignored = target;
    const isPageItself = target === document.body || target === document.documentElement;
    this.guard = new Guard(
      input,
      target,
      () => target !== undefined && (isPageItself ? focusedElement() === target : this.registry.isUnchanged(target)),
    );
  }

  private guardInput(id: number | undefined, input: PageRequest<'guard'>['input']): void {
    // A key or a click may well clear a field, which is then no rejection of its text.
    const target = id === undefined ? undefined : this.registry.resolve(id);
    if (!target) leaveField();
    if (target && kindOf(target) !== 'toggle') this.typed = [];
    this.arm(target, input);
  }

  private isEcho(line: Line): boolean {
    return this.typed.some((typing) => typing.isEchoedBy(line));
  }

  readonly operations: Pick<
    Operations,
    | 'readToggle'
    | 'aim'
    | 'focus'
    | 'beginTyping'
    | 'guard'
    | 'pointerArrived'
    | 'release'
    | 'enterText'
    | 'endTyping'
    | 'synthesize'
    | 'watch'
    | 'settle'
    | 'changes'
  > = {
    aim: async ({ id, arm, ...request }) => {
      if (request.purpose === 'picture') {
        const field = this.registry.resolve(id);
        const element = faceOf(field) ?? field;
        if (!isShown(element)) throw hiddenError(element);
        element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
        const { x, y, width, height } = rectOf(element);
        return { ...this.inspect(field), point: { x, y }, size: { x: width, y: height }, scrolled: false };
      }
      const { element, point, scrolled } = await aim(() => this.registry.resolve(id), request);
      const { width, height } = rectOf(element);
      const inspection = this.inspect(element);
      if (arm?.watch) this.watch(arm.watch);
      if (arm) this.guardInput(id, 'pointer');
      return { ...inspection, point, size: { x: width, y: height }, scrolled };
    },
    focus: ({ id }) => {
      const element = this.registry.resolve(id);
      moveFocus(element);
      return this.inspect(element);
    },
    beginTyping: async ({ id, arm, watch, ...selection }) => {
      const resolve = (): Element => fieldOf(this.registry.resolve(id));
      this.guard?.release();
      const found = resolve();
      if (kindOf(found) !== 'text') return { ...this.inspect(found), armed: false };
      const { element } = await aim(resolve, { purpose: 'type' });
      const inspection = { ...this.inspect(element), isEditor: isEditor(element) };
      const armed = arm === 'always' || (arm === 'ordinary' && !inspection.facts.sensitive);
      if (!armed) return { ...inspection, armed };
      if (watch) this.watch(watch);
      const typing = new Typing(element, this.registry, selection);
      await typing.select();
      this.typed.push(typing);
      this.arm(element, 'keys');
      return { ...inspection, armed };
    },
    guard: ({ id, input }) => done(this.guardInput(id, input)),
    pointerArrived: () => ({ arrived: this.guard?.pointerArrived ?? false }),
    release: ({ harmless }) => {
      const landing = this.guard?.release() ?? 'nothing';
      this.clicked = harmless && landing === 'landed' ? this.guard?.target : undefined;
      this.guard = undefined;
      return { landing };
    },
    enterText: async ({ text }) => ({
      left: this.guard?.admitsSynthetic(undefined) ? await this.typed.at(-1)?.enter(text) : text,
    }),
    endTyping: async ({ text, reader }) => {
      const landing = this.guard?.release() ?? 'nothing';
      this.guard = undefined;
      const typing = this.typed.at(-1);
      if (!typing) throw new SiteloreError('page_changed', 'The page changed while typing.', 'Take a new snapshot.');
      const result = await typing.check(text);
      const mayBeQuiet =
        reader !== undefined &&
        result.outcome === 'exact' &&
        this.activity?.isIdle === true &&
        !this.typed.some((each) => each.wasUndoneLater);
      const quiet = mayBeQuiet && inOneReading(() => this.reader.isUnchanged(reader, (line) => this.isEcho(line)));
      if (quiet) this.endAction();
      return { ...result, landing, quiet };
    },
    synthesize: async (request) =>
      done(await synthesize(request, (point) => this.guard?.admitsSynthetic(point) ?? false)),
    watch: ({ reader }) => done(this.watch(reader)),
    settle: ({ after }) => {
      this.activity ??= new Activity();
      return this.activity.settle(after, this.clicked !== undefined);
    },
    changes: ({ reader, maxChars }) => {
      if (this.clicked) this.registry.acceptNewCount(this.clicked);
      const changes = this.reader.changes(reader, maxChars, this.activity?.added ?? []);
      const lines = changes.lines.filter((line) => !this.isEcho(line));
      const undone = this.typed.some((typing) => typing.wasUndoneLater);
      this.endAction();
      return { ...changes, lines, undone };
    },
    readToggle: async ({ id }) => {
      await (this.activity?.settle('input') ?? nextFrame());
      const element = this.registry.peek(id);
      return { checked: element && checkedState(element) };
    },
  };
}
