import type { Inspection, Line, PageAnswer, PageReply } from '@sitelore/protocol';
import {
  type PageOperation,
  type PageRequest,
  pageEnvelope,
  pageRequests,
  SiteloreError,
  toFailure,
} from '@sitelore/protocol/page';
import { Activity } from './act/activity.js';
import { aim, hiddenError } from './act/aim.js';
import { setValue } from './act/choose.js';
import { catchPaste, endPaste } from './act/clipboard.js';
import { carryFile, drop } from './act/drop.js';
import { readDropdown } from './act/dropdown.js';
import { fieldOf, kindOf, requireEditable } from './act/fields.js';
import { leaveField, moveFocus } from './act/focus.js';
import type { Point } from './act/geometry.js';
import { Guard } from './act/guard.js';
import { draggableAt, scrollerAt, synthesize } from './act/synthetic.js';
import { nextFrame } from './act/timing.js';
import { Typing } from './act/typing.js';
import { hasChallenge } from './challenge.js';
import { attr, focusedElement, rectOf } from './dom.js';
import { faceOf, isEditor, saysTerminal } from './editors/find.js';
import { describeControl, formValues } from './effect/describe.js';
import { Holder } from './effect/held.js';
import { controlAt } from './effect/point.js';
import { frameIndex, greetFrame, listenForGreetings, ownFrameIndex, throughFrame, wasGreeted } from './frames.js';
import { readGauges } from './gauges.js';
import { Lists } from './lists/lists.js';
import { labelOf } from './name.js';
import { PageTools } from './page-tools.js';
import { isPdf, PdfReader } from './pdf.js';
import { query, visibleFrameIds } from './query.js';
import { rangeOf } from './range.js';
import { inOneReading } from './reading.js';
import { Registry } from './refs/registry.js';
import { Recall } from './replay/operations.js';
import { recordLinks } from './replay/record-links.js';
import { requireRoot } from './root.js';
import { Covers } from './secrets/covers.js';
import { Reader } from './snapshot/reader.js';
import { scan } from './snapshot/scan.js';
import { optionsFor } from './snapshot/walk.js';
import { pageWants } from './stand-in.js';
import { checkedState, isReadOnly } from './state.js';
import { auditContrast } from './theme/measure.js';
import { Theme } from './theme/theme.js';
import { isShown } from './visibility.js';

type Operations = {
  [Name in PageOperation]: (request: PageRequest<Name>) => PageReply<Name> | Promise<PageReply<Name>>;
};

const MAX_TEXT_CHARS = 4_000_000;
const ONLY_READ: PageOperation[] = ['snapshot', 'changes', 'select', 'fingerprint', 'search', 'ways', 'recordLinks'];

/** Serves the requests of `@sitelore/protocol/page` for the document that it runs in. */
export class Page {
  /** Tells this document from every other that a frame has held. */
  readonly document = crypto.getRandomValues(new Uint32Array(2)).join('-');
  private readonly registry = new Registry();
  private readonly reader = new Reader(this.registry);
  private readonly pdf = new PdfReader(this.registry);
  private readonly recall = new Recall(this.registry);
  private readonly lists = new Lists(this.registry);
  private readonly handedOver = new Map<string, Element>();
  private readonly holder: Holder;
  private readonly tools = new PageTools();
  private readonly theme = new Theme();
  private readonly covers = new Covers(this.registry);
  private guard: Guard | undefined;
  private activity: Activity | undefined;
  private clicked: Element | undefined;
  /** The fields typed into since the last other input. */
  private typed: Typing[] = [];

  constructor(signal: AbortSignal, notify: (notice: object) => void = () => {}) {
    this.holder = new Holder(notify, signal);
    listenForGreetings(signal);
    signal.addEventListener('abort', () => {
      this.guard?.release();
      this.activity?.stop();
      this.covers.remove();
    });
  }

  /** Never rejects: a failure is part of the answer. In its text, `{ref}` stands for the caller's name of the target. */
  async answer(message: unknown): Promise<PageAnswer> {
    try {
      const { operation, document, hold, request } = pageEnvelope.parse(message);
      if (document && document !== this.document) {
        throw new SiteloreError('stale_ref', '{ref} is from a page that has since been left.', 'Take a new snapshot.');
      }
      requireRoot();
      this.holder.hold(hold);
      const finish = (reply: unknown): PageAnswer => inOneReading(() => this.answerWith(reply, operation));
      const perform = (): PageAnswer | Promise<PageAnswer> => {
        const reply = this.perform(operation, request);
        return reply instanceof Promise ? reply.then(finish) : finish(reply);
      };
      return await (ONLY_READ.includes(operation) ? inOneReading(perform) : perform());
    } catch (error) {
      return { failure: toFailure(error), ...this.standing };
    }
  }

  /** The element that `handOver` left under this token, once. */
  take(token: string): Element | undefined {
    const element = this.handedOver.get(token);
    this.handedOver.delete(token);
    return element;
  }

  /** The input that comes now is an agent's. */
  get expectsInput(): boolean {
    return this.guard?.isActive ?? false;
  }

  isDraggableAt(point: Point): boolean {
    return draggableAt(point) !== null;
  }

  private answerWith(reply: unknown, operation: PageOperation): PageAnswer {
    if (!hasLines(reply))
      return { reply, secrets: operation === 'readList' ? this.lists.secrets : undefined, ...this.standing };
    return { reply, secrets: this.reader.secretsAround(reply.lines), hasChallenge: hasChallenge(), ...this.standing };
  }

  /** What goes with every answer, so that the worker need not ask for it. */
  private get standing(): Pick<PageAnswer, 'document' | 'url' | 'hasHeld' | 'isParsing' | 'wants'> {
    const isParsing = document.readyState === 'loading';
    return {
      document: this.document,
      url: location.href,
      hasHeld: this.holder.hasUntold,
      isParsing,
      wants: pageWants(),
    };
  }

  private perform<Name extends PageOperation>(operation: Name, request: unknown): unknown {
    // Parsed by the schema of this very operation, which the compiler cannot follow.
    return this.operations[operation](pageRequests[operation].parse(request) as PageRequest<Name>);
  }

  private inspect(element: Element): Inspection {
    const id = this.registry.idOf(element);
    return {
      id,
      label: labelOf(element),
      url: location.href,
      kind: kindOf(element),
      checked: checkedState(element),
      number: rangeOf(element)?.now,
      readOnly: isReadOnly(element),
      isTerminal: (faceOf(element) && saysTerminal(element)) || undefined,
      maxLength: Number(attr(element, 'maxlength')) || undefined,
      hasSuggestions: attr(element, 'list') !== null,
      facts: describeControl(element),
      binding: `${this.document} ${this.registry.keyFor(id)} ${formValues(element)}`,
    };
  }

  private watch(reader: string): void {
    this.endAction();
    inOneReading(() => this.reader.watch(reader));
    this.activity = new Activity();
  }

  private endAction(): void {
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

  private readonly operations: Operations = {
    snapshot: (request) => {
      this.endAction();
      return (isPdf() ? this.pdf : this.reader).snapshot(request);
    },
    text: () => {
      const { items } = scan({ ...optionsFor('content', MAX_TEXT_CHARS), only: () => true, maxVisits: 200_000 });
      return {
        text: items.map(({ name, value }) => [name, value].filter(Boolean).join(' ')).join('\n'),
        frames: visibleFrameIds(this.registry),
      };
    },
    select: (request) => query(request, this.reader, this.registry),
    readList: (request) => {
      this.endAction();
      return this.lists.read(request);
    },
    scrollList: (request) => this.lists.scroll(request),
    inspect: ({ id }) =>
      this.inspect(
        id === undefined ? (focusedElement() ?? document.documentElement) : fieldOf(this.registry.resolve(id)),
      ),
    inspectAt: ({ point }) => {
      const { control, inner } = controlAt(point);
      return { ...this.inspect(control), inner };
    },
    held: () => ({ held: this.holder.tell() }),
    endHold: ({ id, send }) => done(this.holder.end(id, send)),
    dropdown: (request) => readDropdown(request, this.registry),
    readToggle: async ({ id }) => {
      await (this.activity?.settle('input') ?? nextFrame());
      const element = this.registry.peek(id);
      return { checked: element && checkedState(element) };
    },

    fingerprint: (request) => this.recall.fingerprint(request),
    search: (request) => ({
      ...this.recall.search(request),
      frames: visibleFrameIds(this.registry),
    }),
    ways: (request) => this.recall.ways(request),
    aftermath: async (request) => ({
      ...(await this.recall.aftermath(request)),
      frames: visibleFrameIds(this.registry),
    }),
    recordLinks: () => ({ links: recordLinks() }),
    isGone: (request) => this.recall.isGone(request),
    gauges: (request) => readGauges(request, this.registry),
    pageTools: () => this.tools.list(),
    callPageTool: (request) => this.tools.begin(request),
    pageToolOutcome: ({ abandon }) => this.tools.outcome(abandon),
    readTheme: () => this.theme.read(),
    applyTheme: (request) => this.theme.apply(request),
    auditContrast,

    textToCover: () => ({
      text: this.covers.read(),
      frames: visibleFrameIds(this.registry),
    }),
    cover: (request) => this.covers.cover(request),
    uncover: () => done(this.covers.remove()),

    frameIndex: ({ id }) => ({ index: frameIndex(this.registry.resolve(id)) }),
    ownFrameIndex: () => ({ index: ownFrameIndex() }),
    greetFrame: ({ id, token }) => done(greetFrame(this.registry.resolve(id), token)),
    wasGreeted: ({ token }) => ({ greeted: wasGreeted(token) }),
    throughFrame: ({ id, point, scroll }) => throughFrame(this.registry.resolve(id), point, scroll ?? false),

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
      const inspection = inOneReading(() => this.inspect(element));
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
      const inspection = inOneReading(() => ({ ...this.inspect(element), isEditor: isEditor(element) }));
      const armed = arm === 'always' || (arm === 'ordinary' && !inspection.facts.sensitive);
      if (!armed) return { ...inspection, armed };
      if (watch) this.watch(watch);
      this.typed.push(new Typing(element, this.registry, selection));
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
    enterText: ({ text }) => ({ left: this.guard?.admitsSynthetic(undefined) ? this.typed.at(-1)?.enter(text) : text }),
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
    setValue: async ({ id, values }) => {
      const field = this.registry.resolve(id);
      requireEditable(field);
      return done(await setValue(field, values));
    },
    synthesize: async (request) =>
      done(await synthesize(request, (point) => this.guard?.admitsSynthetic(point) ?? false)),
    carryFile: (file) => done(carryFile(file)),
    drop: (request) => drop(this.registry.resolve(request.id), request),
    clipboard: ({ step }) => ({ ok: step === 'catch' ? catchPaste() : endPaste() }),
    handOver: ({ id, token }) => done(this.handedOver.set(token, this.registry.resolve(id))),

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
    scrollState: ({ point }) => {
      const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = scrollerAt(point);
      return {
        offset: { x: scrollLeft, y: scrollTop },
        range: { x: scrollWidth - clientWidth, y: scrollHeight - clientHeight },
        viewport: {
          x: document.documentElement.clientWidth || innerWidth,
          y: Math.min(innerHeight, document.scrollingElement?.clientHeight || innerHeight),
        },
        pixelRatio: devicePixelRatio,
      };
    },
  };
}

const hasLines = (reply: unknown): reply is { lines: Line[] } => Array.isArray(Object(reply).lines);
const done = (_: unknown): Record<string, never> => ({});
