// How each workflow's runs have gone. It holds ids and counts, and is no part of what the person approved.
import { readFileSync } from 'node:fs';
import { replaceFile } from '@sitelore/memory-store';
import type { Runs } from '@sitelore/prompt-builder';
import * as z from 'zod';

const RECENT = 5;
const MAX_ITEMS = 2_000;

const fileSchema = z.object({
  version: z.literal(1),
  /** The one that ran last comes last. */
  runs: z.array(z.object({ id: z.string(), count: z.int(), recent: z.array(z.enum(['done', 'stopped'])) })),
});
type Stored = z.output<typeof fileSchema>['runs'];

export interface RunLog {
  of(id: string): Promise<Runs>;
  /** A run that the site refused, or that the person declined, says nothing of the workflow: do not note it. */
  note(id: string, outcome: Runs['recent'][number]): Promise<void>;
  /** The items, each with its runs if it has had any. */
  addTo<Item extends { id: string; kind: string }>(items: Item[]): (Item & { runs?: Runs })[];
}

export function runLogAt(file: string): RunLog {
  /** It only ranks, so a file that is missing or broken is a fresh start. */
  function read(): Stored {
    try {
      return fileSchema.parse(JSON.parse(readFileSync(file, 'utf8'))).runs;
    } catch {
      return [];
    }
  }
  const runsOf = (all: Stored, id: string): Runs => all.find((each) => each.id === id) ?? { count: 0, recent: [] };
  return {
    of: async (id) => runsOf(read(), id),
    async note(id, outcome) {
      const all = read();
      const { count, recent } = runsOf(all, id);
      const noted = { id, count: count + 1, recent: [...recent, outcome].slice(-RECENT) };
      const runs = [...all.filter((each) => each.id !== id), noted].slice(-MAX_ITEMS);
      replaceFile(file, JSON.stringify({ version: 1, runs }));
    },
    addTo(items) {
      if (!items.some(({ kind }) => kind === 'workflow')) return items;
      const byId = new Map(read().map((each) => [each.id, each]));
      return items.map((item) => (byId.has(item.id) ? { ...item, runs: byId.get(item.id) } : item));
    },
  };
}
