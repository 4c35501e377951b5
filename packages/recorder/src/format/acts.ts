// What recorded events and workflow steps have in common.
import { categorySchema } from '@sitelore/gates';
import * as z from 'zod';
import { fingerprintSchema as target } from './fingerprint.js';
import { WORKFLOW_LIMITS } from './limits.js';

export const text = z.string().max(WORKFLOW_LIMITS.valueChars);
export const address = z.string().min(1).max(WORKFLOW_LIMITS.urlChars);
export const effectsSchema = z.array(categorySchema).max(20);
const offset = z.object({ x: z.number(), y: z.number() });

export const ACTS = {
  navigate: { action: z.literal('navigate'), to: address },
  back: { action: z.literal('back') },
  click: {
    action: z.literal('click'),
    target,
    button: z.enum(['left', 'right', 'middle']).optional(),
    double: z.boolean().optional(),
    /** How long the button is held, in milliseconds. */
    delay: z.number().min(0).max(10_000).optional(),
    modifiers: z
      .array(z.enum(['Alt', 'Control', 'ControlOrMeta', 'Meta', 'Shift']))
      .max(5)
      .optional(),
    /** It opens, or closes, a disclosure. One that is so already is not clicked. */
    expanded: z.boolean().optional(),
  },
  hover: { action: z.literal('hover'), target },
  /** Replaces `find`, which must occur once. With no `find`, it adds to the end. */
  edit: { action: z.literal('edit'), target, find: text.min(1).optional(), text },
  /** By the options' labels. */
  select: {
    action: z.literal('select'),
    target,
    values: z.array(text).max(100),
    /** A list that stays open is closed by this step, and not by a later one. */
    closesList: z.boolean().optional(),
  },
  check: { action: z.literal('check'), target, checked: z.boolean() },
  /** Gives files to the chooser that the step before has opened, or drops them on `target`. */
  upload: { action: z.literal('upload'), paths: z.array(text).min(1).max(20), target: target.optional() },
  /** `key` is such as `Enter` or `Control+s`. With no target it goes to the page. */
  key: { action: z.literal('key'), key: z.string().min(1).max(60), target: target.optional() },
  /** Offsets are from an element's top left corner. */
  drag: { action: z.literal('drag'), target, onto: target, from: offset.optional(), to: offset.optional() },
  scroll: { action: z.literal('scroll'), target: target.optional(), x: z.number(), y: z.number() },
  /** Answers the browser's own alert, confirm or prompt. */
  dialog: { action: z.literal('dialog'), accept: z.boolean(), message: z.string().max(400), text: text.optional() },
  /** Goes on in the tab that the last step opened, or back in the one that opened this. */
  tab: { action: z.literal('tab'), to: z.enum(['opened', 'opener']) },
  /** Waits until the page shows a text, or no longer does. */
  wait: { action: z.literal('wait'), text: text.min(1), gone: z.boolean().optional() },
  /** Gives the text of an element, or of the places that hold `query`, or of the page. */
  read: {
    action: z.literal('read'),
    target: target.optional(),
    query: text.optional(),
    /** It gives a table or a list as rows, as browser_extract does. */
    rows: z
      .object({
        next: z.boolean().optional(),
        limit: z.int().min(1).optional(),
        /** An optional variable. Given a text, every page is searched for the rows that have it. */
        containing: text.optional(),
      })
      .optional(),
  },
  /** The person types into these fields. With none, they take over the tab. */
  handoff: { action: z.literal('handoff'), reason: z.string().min(1).max(300), fields: z.array(target).max(6) },
};
