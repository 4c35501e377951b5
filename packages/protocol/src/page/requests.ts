// What the extension's worker asks of a page. This is loaded into every driven page, hence zod/mini.
import type { Fingerprint } from '@sitelore/recorder';
import * as z from 'zod/mini';
import { watchingRequests } from './watching-requests.js';

export const VIEWS = ['interactive', 'balanced', 'content', 'full'] as const;
export type View = (typeof VIEWS)[number];

/** The worker has parsed the fingerprint with its workflow; its schema would bring all of zod into the page. */
const wanted = z.custom<Fingerprint>((value) => typeof value === 'object' && value !== null);
const id = z.number();
const point = z.object({ x: z.number(), y: z.number() });
const flag = z.optional(z.boolean());

export const pageRequests = {
  ...watchingRequests,
  snapshot: z.object({
    reader: z.string(),
    maxChars: z.number(),
    view: z.optional(z.enum(VIEWS)),
    target: z.optional(id),
    cursor: z.optional(id),
    /** Any of these texts. */
    query: z.optional(z.array(z.string())),
    /** The whole text must be there, not just its words. */
    literal: flag,
    maxMatches: z.optional(z.number()),
    since: flag,
    depth: z.optional(z.number()),
    boxes: flag,
    /** The short look that comes with arriving on a page. */
    brief: flag,
    /** The `menus` of the reader's previous brief on this site. */
    menus: z.optional(z.array(z.array(z.number()))),
  }),
  text: z.object({}),
  select: z.object({ selector: z.string(), limit: z.number(), attributes: z.optional(z.array(z.string())) }),
  /** The rows of the list at `id`, of the one `like` an earlier reading, or else of the page's main list. */
  readList: z.object({
    id: z.optional(id),
    like: z.optional(z.object({ shape: z.string(), nth: z.number() })),
    maxRows: z.number(),
  }),
  /** Scrolls the list that was last read. */
  scrollList: z.object({ to: z.enum(['start', 'onward']) }),
  /** Describes an element, or with no id the one that has the focus. */
  inspect: z.object({ id: z.optional(id) }),
  inspectAt: z.object({ point }),
  /** What the page script has held back since it was last asked. Each waits for its `endHold`. */
  held: z.object({}),
  endHold: z.object({ id: z.number(), send: z.boolean() }),
  readToggle: z.object({ id }),
  /** Looks for an option of a dropdown that the page draws. `first` is before any input; `leave` takes the focus away. */
  dropdown: z.object({ id, label: z.string(), step: z.enum(['first', 'again', 'leave']) }),

  /** `dropOn`: something is about to be dropped on it, and `aftermath` will be asked whether that changed anything. */
  // `withText`: an editor's whole text is wanted, though reading it moves the caret.
  fingerprint: z.object({ id, dropOn: flag, withForm: flag, withText: flag }),
  search: z.object({ wanted }),
  ways: z.object({ wanted }),
  aftermath: z.object({ texts: z.array(z.string()), typed: z.optional(z.array(z.string())) }),
  recordLinks: z.object({}),
  isGone: z.object({ id }),

  /** All of the page's text, in which the worker finds the `spans` to cover. */
  textToCover: z.object({}),
  /** Hides the spans, secret fields and `frames` until `uncover`. `broadly`: each span with its whole element. */
  cover: z.object({
    spans: z.array(z.object({ start: z.number(), end: z.number() })),
    frames: z.array(id),
    qrCodes: z.boolean(),
    broadly: z.boolean(),
  }),
  uncover: z.object({}),

  frameIndex: z.object({ id }),
  ownFrameIndex: z.object({}),
  greetFrame: z.object({ id, token: z.string() }),
  wasGreeted: z.object({ token: z.string() }),
  /** Turns a point in a child frame into one in this frame. */
  throughFrame: z.object({ id, point, scroll: flag }),

  aim: z.object({
    id,
    purpose: z.enum(['click', 'type', 'hover', 'picture']),
    offset: z.optional(point),
    patient: flag,
    /** Also does what `guard` does for the pointer, and `watch` if asked, so that a click can follow at once. */
    arm: z.optional(z.object({ watch: z.optional(z.string()) })),
  }),
  focus: z.object({ id }),
  /** Describes a field. If it takes text and `arm` allows, it is also focused, selected and guarded. */
  beginTyping: z.object({
    id,
    selection: z.enum(['all', 'end', 'part']),
    part: z.optional(z.string()),
    /** `ordinary` leaves out password, code and card fields. */
    arm: z.enum(['always', 'ordinary', 'never']),
    /** The reader to `watch` for, first. */
    watch: z.optional(z.string()),
  }),
  /** Lets the next pointer or key input reach this element only; with no id, nothing in this frame. */
  guard: z.object({ id: z.optional(id), input: z.enum(['pointer', 'drag', 'keys']) }),
  pointerArrived: z.object({}),
  release: z.object({ harmless: flag }),
  /** Gives the text to the code editor or terminal of `beginTyping`. */
  enterText: z.object({ text: z.string() }),
  /** With a reader, it also says whether the page has nothing else to tell them. */
  endTyping: z.object({ text: z.string(), reader: z.optional(z.string()) }),
  setValue: z.object({ id, values: z.array(z.string()) }),
  synthesize: z.discriminatedUnion('input', [
    z.object({
      input: z.literal('mouse'),
      point,
      button: z.number(),
      clicks: z.number(),
      holdMs: z.optional(z.number()),
      modifiers: z.array(z.string()),
    }),
    z.object({ input: z.literal('drag'), from: point, to: point, isPressed: flag }),
    z.object({ input: z.literal('wheel'), point, delta: point }),
    z.object({ input: z.literal('text'), text: z.string() }),
    z.object({
      input: z.literal('key'),
      key: z.string(),
      code: z.string(),
      keyCode: z.number(),
      modifiers: z.array(z.string()),
    }),
  ]),
  /** Adds a file to the next `drop`. They travel one by one, since a message has a limit. */
  carryFile: z.object({ index: z.number(), name: z.string(), type: z.string(), base64: z.string() }),
  drop: z.object({ id, point, files: z.number(), data: z.record(z.string(), z.string()) }),
  /** For a script that waits to read the clipboard: `catch` gives it the next paste, and `end` refuses it if none came. */
  clipboard: z.object({ step: z.enum(['catch', 'end']) }),
  /** Leaves an element where the debugger can pick it up. */
  handOver: z.object({ id, token: z.string() }),

  /** Notes how the page looks now, for `changes` to compare with. */
  watch: z.object({ reader: z.string() }),
  settle: z.object({ after: z.enum(['input', 'load', 'network']) }),
  changes: z.object({ reader: z.string(), maxChars: z.number() }),
  scrollState: z.object({ point: z.optional(point) }),
};

export type PageOperation = keyof typeof pageRequests;
export type PageRequest<Operation extends PageOperation> = z.infer<(typeof pageRequests)[Operation]>;

export const pageEnvelope = z.object({
  operation: z.keyof(z.object(pageRequests)),
  /** The document that the request is meant for; any other refuses it. */
  document: z.optional(z.string()),
  /** For a while, hold back what would open in a new window, or every form, since the driver cannot. */
  hold: z.optional(z.enum(['windows', 'forms'])),
  request: z.unknown(),
});
