import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { type Answer, LIMITS, type Prompt } from '@sitelore/protocol';

const APPROVE = { type: 'boolean', title: 'Allow this' } as const;

/** Puts a question to the person through their MCP client. */
export async function elicit(server: Server, prompt: Prompt, signal: AbortSignal): Promise<Answer> {
  const { site, reasons, warnings, details, always } = prompt;
  const remember = {
    type: 'string' as const,
    title: 'For how long',
    enum: ['once', 'always'],
    enumNames: ['Only this time', `Always on ${site} (${always.map(({ category }) => category).join(', ')})`],
    default: 'once',
  };
  const { action, content } = await server.elicitInput(
    {
      message: [
        `Sitelore asks before acting on ${site}. ${reasons.join(' ')}`,
        ...warnings.map((warning) => `Warning: ${warning}`),
        ...details,
      ].join('\n'),
      requestedSchema: {
        type: 'object',
        properties: always.length > 0 ? { approve: APPROVE, remember } : { approve: APPROVE },
        required: ['approve'],
      },
    },
    { signal, timeout: LIMITS.approvalMs * 2 },
  );
  // A client with nobody at it answers "cancel".
  if (action === 'cancel') return 'nobody';
  if (action !== 'accept' || content?.approve !== true) return 'no';
  return content.remember === 'always' ? 'always' : 'once';
}
