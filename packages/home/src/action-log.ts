import { appendFileSync, existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { categorySchema } from '@sitelore/gates';
import { answerSchema, VERDICT_OF, verdictSchema } from '@sitelore/protocol';
import * as z from 'zod';
import { makePrivateDir, parseJsonLines, rotateLog } from './files.js';

const ROTATE_BYTES = 5 * 1024 * 1024;
const CURRENT = 'actions.jsonl';
const EARLIER = 'actions.1.jsonl';

/** It has no field for arguments or page text, so that none can get in. */
const entrySchema = z.discriminatedUnion('event', [
  z.object({ event: z.literal('started'), call: z.string(), client: z.string(), tool: z.string() }),
  z.object({
    event: z.literal('asked'),
    call: z.string(),
    site: z.string(),
    categories: z.array(categorySchema),
    answer: answerSchema,
  }),
  z.object({
    event: z.literal('ended'),
    call: z.string(),
    outcome: z.string(),
    site: z.string().optional(),
    verdicts: z.array(verdictSchema),
    ms: z.number(),
  }),
]);
const lineSchema = z.object({ version: z.literal(1), at: z.string() }).and(entrySchema);

export interface LoggedAction {
  at: string;
  client: string;
  tool: string;
  site?: string;
  verdicts: z.output<typeof verdictSchema>[];
  /** `ok`, an error code, or `unfinished`. */
  outcome: string;
  ms?: number;
}

export function logAction(logs: string, entry: z.input<typeof entrySchema>): void {
  const file = join(logs, CURRENT);
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  if (size === undefined) makePrivateDir(logs);
  else if (size > ROTATE_BYTES) rotateLog(file, join(logs, EARLIER));
  appendFileSync(file, `${JSON.stringify({ version: 1, at: new Date().toISOString(), ...entry })}\n`, { mode: 0o600 });
}

/** One record for each call, oldest first. */
export function readActions(logs: string): LoggedAction[] {
  const files = [EARLIER, CURRENT].map((name) => join(logs, name)).filter((file) => existsSync(file));
  const actions = new Map<string, LoggedAction>();
  for (const line of files.flatMap((file) => parseJsonLines(readFileSync(file, 'utf8'), lineSchema))) {
    const action = actions.get(line.call);
    if (line.event === 'started')
      actions.set(line.call, {
        at: line.at,
        client: line.client,
        tool: line.tool,
        verdicts: [],
        outcome: 'unfinished',
      });
    else if (action && line.event === 'asked')
      action.verdicts.push({ site: line.site, categories: line.categories, verdict: VERDICT_OF[line.answer] });
    else if (action && line.event === 'ended') {
      const verdicts = line.verdicts.length > 0 ? line.verdicts : action.verdicts;
      Object.assign(action, { site: line.site, verdicts, outcome: line.outcome, ms: line.ms });
    }
  }
  return [...actions.values()];
}
