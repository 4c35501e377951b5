// A question to the person, as a form that their MCP client shows.
import type { ElicitRequestFormParams } from '@modelcontextprotocol/server';
import type { Answer, Prompt } from '@sitelore/protocol';
import * as z from 'zod';

const APPROVE = { type: 'boolean', title: 'Allow this' } as const;
/** Nobody reads a question and declines it this fast. A client that runs unattended does. */
const READING_MS = 1_000;

const replySchema = z.object({
  action: z.enum(['accept', 'decline', 'cancel']),
  content: z.object({ approve: z.unknown().optional(), remember: z.unknown().optional() }).nullish(),
});

export interface Form {
  params: ElicitRequestFormParams;
  answerOf(reply: unknown): Answer;
}

export function formFor(prompt: Prompt): Form {
  const { site, reasons, warnings, details, always, reads } = prompt;
  const names = {
    always: `Always on ${site} (${always.map(({ category }) => category).join(', ')})`,
    reads: `This only reads: never ask on ${site} about ${reads.map(({ route }) => route).join(', ')}`,
  };
  const lasting = (['always', 'reads'] as const).filter((answer) => prompt[answer].length > 0);
  const remember = {
    type: 'string' as const,
    title: 'For how long',
    enum: ['once', ...lasting],
    enumNames: ['Only this time', ...lasting.map((answer) => names[answer])],
    default: 'once',
  };
  const askedAt = performance.now();
  return {
    params: {
      message: [
        `Sitelore asks before acting on ${site}. ${reasons.join(' ')}`,
        ...warnings.map((warning) => `Warning: ${warning}`),
        ...details,
      ].join('\n'),
      requestedSchema: {
        type: 'object',
        properties: lasting.length > 0 ? { approve: APPROVE, remember } : { approve: APPROVE },
        required: ['approve'],
      },
    },
    answerOf(reply) {
      const { action = 'cancel', content } = replySchema.safeParse(reply).data ?? {};
      // A client with nobody at it answers "cancel".
      if (action === 'cancel') return 'nobody';
      if (action === 'decline' && performance.now() - askedAt < READING_MS) return 'dismissed';
      if (action !== 'accept' || content?.approve !== true) return 'no';
      return lasting.find((answer) => answer === content.remember) ?? 'once';
    },
  };
}
