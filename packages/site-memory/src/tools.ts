import { MemoryError, parseInput } from '@sitelore/memory-store';
import * as z from 'zod';
import type { AgentMemory } from './agent.js';
import { proposeArguments, recallInput } from './inputs.js';

export interface MemoryTool {
  name: 'site_recall' | 'site_propose';
  description: string;
  inputSchema: { type: 'object'; [keyword: string]: unknown };
  /** Takes the model's arguments unchecked. A refusal comes back as an error result for the model to read. */
  handler(input: unknown): Promise<{ text: string; isError: boolean }>;
}

function defineTool<Schema extends z.ZodObject>(
  name: MemoryTool['name'],
  description: string,
  schema: Schema,
  run: (input: z.output<Schema>) => Promise<string>,
): MemoryTool {
  const { $schema: _, ...inputSchema } = z.toJSONSchema(schema, { io: 'input' });
  return {
    name,
    description,
    inputSchema: { ...inputSchema, type: 'object' },
    async handler(input) {
      try {
        return { text: await run(parseInput(schema, input ?? {})), isError: false };
      } catch (error) {
        if (!(error instanceof MemoryError)) throw error;
        return { text: `${error.code}: ${error.message}`, isError: true };
      }
    },
  };
}

/** Tool definitions for another agent's loop. `currentUrl` asks the browser, so a model cannot pick a draft's site. */
export function memoryTools(
  agent: AgentMemory,
  { currentUrl }: { currentUrl(): string | Promise<string> },
): MemoryTool[] {
  return [
    defineTool('site_recall', 'What is known about a site, or a search of it.', recallInput, async (input) => {
      const { text } = await agent.recall({ ...input, url: input.url ?? ((await currentUrl()) || 'about:blank') });
      return text || (input.query ? 'Nothing in memory matches.' : 'Nothing is known about this site yet.');
    }),
    defineTool(
      'site_propose',
      'Propose a note about the current site for later visits. It is used only after a person approves it.',
      proposeArguments,
      async (input) => {
        const { id } = await agent.propose({ ...input, url: (await currentUrl()) || 'about:blank' });
        return `Draft ${id} is waiting for the person's review.`;
      },
    ),
  ];
}
