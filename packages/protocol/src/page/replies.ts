import { controlFactsSchema } from '@sitelore/gates';
import { fingerprintSchema, formFieldSchema, noticeSchema } from '@sitelore/recorder';
import { SECRET_KINDS } from '@sitelore/scrubber';
import * as z from 'zod';
import { failureSchema } from '../wire/failure.js';
import { listReplies } from './list-replies.js';
import type { PageOperation } from './requests.js';
import { watchingReplies } from './watching-replies.js';

const point = z.object({ x: z.number(), y: z.number() });
const nothing = z.object({});
const controlState = { checked: z.boolean().optional(), expanded: z.boolean().optional() };

const line = z.object({
  depth: z.number(),
  /** `prose` is text with no markup around it. */
  role: z.string(),
  name: z.string().optional(),
  states: z.array(z.string()).optional(),
  value: z.string().optional(),
  /** The element's number in its document. The worker turns it into a ref. */
  id: z.number().optional(),
});
export type Line = z.output<typeof line>;

const inspection = z.object({
  id: z.number(),
  label: z.string(),
  /** Of the element's own frame. */
  url: z.string(),
  kind: z.enum(['text', 'picker', 'select', 'toggle', 'slider', 'frame', 'other']),
  checked: z.boolean().optional(),
  number: z.number().optional(),
  ends: z.object({ min: z.number().optional(), max: z.number().optional() }).optional(),
  readOnly: z.boolean(),
  isTerminal: z.boolean().optional(),
  maxLength: z.number().optional(),
  /** A text field with the browser's own list of suggestions, which any text satisfies. */
  hasSuggestions: z.boolean(),
  facts: controlFactsSchema,
  /** The element's identity and its form's values: what an approval is bound to. */
  binding: z.string(),
});
export type Inspection = z.output<typeof inspection>;

/** `missed`: the target had moved away by the release. `pressed`: so it had, but the press may have done something. */
const landing = z.enum(['landed', 'blocked', 'missed', 'pressed', 'nothing']);

const replies = {
  ...watchingReplies,
  ...listReplies,
  snapshot: z.object({
    lines: z.array(line),
    extent: z.enum(['whole', 'view', 'cut', 'section', 'matches', 'changes', 'changes in view']),
    outline: z.array(line).optional(),
    cursor: z.number().optional(),
    matches: z.object({ shown: z.number(), more: z.boolean() }).optional(),
    gone: z.array(line).optional(),
    /** It is an editor's text, of which the page holds only a part. */
    partial: z.boolean().optional(),
    /** Of a brief: for each menu, a number for each of its lines. */
    menus: z.array(z.array(z.number())).optional(),
  }),
  text: z.object({ text: z.string(), frames: z.array(z.number()) }),
  select: z.object({
    count: z.number(),
    lines: z.array(line),
    only: z.number().optional(),
    frames: z.array(z.number()),
  }),
  inspect: inspection,
  inspectAt: inspection.extend({ inner: point }),
  held: z.object({
    held: z.array(z.object({ id: z.number(), method: z.string(), url: z.string(), body: z.string().optional() })),
  }),
  endHold: nothing,
  readToggle: z.object({ checked: z.boolean().optional() }),
  dropdown: z.object({
    box: z.number(),
    isDrawn: z.boolean(),
    isOpen: z.boolean(),
    /** It says so, and what looks like its options may only show the choice. */
    isCollapsed: z.boolean(),
    option: z.number().optional(),
    /** The field in which its options are searched. */
    search: z.number().optional(),
    searchText: z.string().optional(),
    /** The choice is a tag beside the search field, and not the text in it. */
    keepsChoiceApart: z.boolean(),
    searchIsInBox: z.boolean(),
    /** It keeps the choice in a native list. */
    hasNativeList: z.boolean(),
    selected: z.boolean(),
    chosen: z.array(z.string()),
    shows: z.string(),
    offered: z.array(z.string()),
  }),

  fingerprint: z.object({
    print: fingerprintSchema,
    kind: inspection.shape.kind,
    /** What a field of several lines holds. */
    text: z.string().optional(),
    /** What it shows, if that is short. */
    shown: z.string().optional(),
    ...controlState,
    partial: z.boolean().optional(),
    options: z.array(z.object({ label: z.string(), value: z.string() })).optional(),
    /** The fields of the form that it sends, if they were asked for. */
    form: z.array(formFieldSchema).optional(),
  }),
  search: z.object({
    candidates: z.array(
      z.object({
        id: z.number(),
        print: fingerprintSchema,
        control: z.string().optional(),
        selected: z.boolean().optional(),
        holds: z.string().optional(),
        ...controlState,
      }),
    ),
    more: z.boolean(),
    frames: z.array(z.number()),
  }),
  ways: z.object({
    ways: z.array(
      z.object({ id: z.number(), kind: z.enum(['page', 'form', 'tab', 'scroll', 'hover', 'open']), mark: z.string() }),
    ),
  }),
  aftermath: z.object({
    shows: z.array(z.boolean()),
    notices: z.array(noticeSchema).max(40),
    kept: z.boolean().optional(),
    asksPassword: z.boolean(),
    reshaped: z.boolean().optional(),
    frames: z.array(z.number()),
  }),
  recordLinks: z.object({ links: z.array(fingerprintSchema) }),
  isGone: z.object({ gone: z.boolean() }),

  textToCover: z.object({ text: z.string(), frames: z.array(z.number()) }),
  cover: z.object({ added: z.boolean(), any: z.boolean() }),
  uncover: nothing,

  frameIndex: z.object({ index: z.number() }),
  ownFrameIndex: z.object({ index: z.number() }),
  greetFrame: nothing,
  wasGreeted: z.object({ greeted: z.boolean() }),
  throughFrame: z.object({ point, scale: z.number() }),

  aim: inspection.extend({ point, size: point, scrolled: z.boolean() }),
  focus: inspection,
  beginTyping: inspection.extend({ armed: z.boolean(), isEditor: z.boolean().optional() }),
  /** `left`: what the keyboard must still type. */
  enterText: z.object({ left: z.string().optional() }),
  guard: nothing,
  pointerArrived: z.object({ arrived: z.boolean() }),
  release: z.object({ landing }),
  endTyping: z.object({
    landing,
    quiet: z.boolean(),
    /** `unseen`: an editor or a terminal does not show what became of the text. */
    outcome: z.enum(['exact', 'reformatted', 'consumed', 'unseen', 'undone']),
    shows: z.string().optional(),
  }),
  setValue: nothing,
  synthesize: nothing,
  carryFile: nothing,
  /** `unseen`: only the page as a whole took it, and looks as it did. */
  drop: z.object({ outcome: z.enum(['taken', 'unseen', 'ignored', 'blocked']) }),
  clipboard: z.object({ ok: z.boolean() }),
  handOver: nothing,

  watch: nothing,
  settle: z.object({ leaving: z.boolean(), loading: z.boolean(), blank: z.boolean() }),
  changes: z.object({
    known: z.boolean(),
    lines: z.array(line),
    gone: z.array(line),
    cut: z.boolean(),
    undone: z.boolean().optional(),
    /** With no line changed: what else has happened. */
    unlisted: z
      .union([
        z.object({ kind: z.literal('selection'), length: z.number() }),
        z.object({ kind: z.literal('formatting'), emphasis: z.array(z.enum(['bold', 'italic', 'underline'])) }),
        z.object({ kind: z.enum(['looks', 'scroll', 'focus', 'caret', 'deselection', 'picture', 'timer']) }),
      ])
      .optional(),
    frames: z.array(z.number()).optional(),
    isReordered: z.boolean().optional(),
    /** The menus are no longer as the brief gave them. */
    menusChanged: z.boolean().optional(),
  }),
  scrollState: z.object({ offset: point, range: point, viewport: point, pixelRatio: z.number() }),
} satisfies Record<PageOperation, z.ZodType>;

export type PageReply<Operation extends PageOperation> = PageReplies[Operation];
type PageReplies = { [Operation in PageOperation]: z.output<(typeof replies)[Operation]> };

export const pageReplies: { [Operation in PageOperation]: z.ZodType<PageReplies[Operation]> } = replies;

const standing = z.object({
  document: z.string(),
  url: z.string(),
  hasHeld: z.boolean(),
  isParsing: z.boolean(),
  /** The page has tried to print since the last answer, or waits to read the clipboard. */
  wants: z.array(z.enum(['print', 'clipboard'])).optional(),
});
export const pageAnswer = z.union([
  standing.extend({ failure: failureSchema }),
  standing.extend({
    reply: z.unknown(),
    /** With a reply that has lines: what the page around them shows to be secret. */
    secrets: z.array(z.object({ kind: z.enum(SECRET_KINDS), value: z.string() })).optional(),
    /** With such a reply too: the page has a CAPTCHA. */
    hasChallenge: z.boolean().optional(),
  }),
]);
export type PageAnswer = z.output<typeof pageAnswer>;
