import * as z from 'zod';
import { controlFactsSchema as control } from './facts.js';
import { categorySchema } from './rules.js';

const strings = z.array(z.string()).readonly();

/** What is about to happen, whichever tool asked for it. */
export const actionSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('click'),
    control,
    byCoordinates: z.boolean().optional(),
    button: z.enum(['left', 'middle', 'right']).optional(),
  }),
  /** `key` as in `KeyboardEvent.key`; modifiers such as `Control`, `Meta`, `Shift`; `control` has the focus. */
  z.object({ kind: z.literal('key'), key: z.string(), modifiers: strings, control: control.optional() }),
  z.object({ kind: z.literal('type'), control, sealedSecret: z.boolean() }),
  z.object({ kind: z.literal('select'), control, labels: strings }),
  z.object({ kind: z.literal('drag'), control, onto: control }),
  z.object({ kind: z.literal('dialog'), type: z.string(), message: z.string(), accept: z.boolean() }),
  z.object({ kind: z.literal('navigate'), url: z.string() }),
  /** To a tab that a run neither began in nor opened. */
  z.object({ kind: z.literal('switch_tab'), url: z.string() }),
  z.object({ kind: z.literal('evaluate'), code: z.string() }),
  z.object({ kind: z.literal('upload') }),
  /** `url` is where the file comes from, after any redirect. */
  z.object({ kind: z.literal('download'), url: z.string().optional() }),
  z.object({ kind: z.literal('page_tool') }),
  z.object({ kind: z.literal('read_body') }),
  /** A script of the page asks for it. */
  z.object({ kind: z.literal('read_clipboard') }),
  /** Cookies or web storage: of the page's `site` alone, or beyond it in a `browser` that may be the person's own. */
  z.object({ kind: z.literal('storage'), changes: z.boolean(), reach: z.enum(['site', 'browser', 'own_browser']) }),
  /** A request that is being held. `categories` are those that its route or its control has given away. */
  z.object({ kind: z.literal('write'), categories: z.array(categorySchema) }),
]);
export type Action = z.output<typeof actionSchema>;
