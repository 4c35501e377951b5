import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { policySchema } from '@sitelore/gates';
import { parseToolCall } from '@sitelore/protocol';
import { openSiteMemory } from '@sitelore/site-memory';
import { SiteTools, said } from '@sitelore/site-tools';
import { onTestFinished } from 'vitest';

export const DONE = { ...said('Done: 3 steps.'), replay: { done: [0, 1, 2], skipped: [], committed: true } };
export const stopped = (reason, committed = false) => ({
  ...said(''),
  failure: { code: 'workflow_stopped', what: `Stopped (${reason}).`, nextStep: 'Look.' },
  replay: { done: [], skipped: [], committed, reason },
});

/** The site tools on a scratch memory, with one client whose browser answers as the test says. */
export async function openTools({ learns = true, policy = {} } = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'sitelore-tools-'));
  const memory = await openSiteMemory({ dir: join(dir, 'memory') });
  onTestFinished(() => memory.close().then(() => rmSync(dir, { recursive: true, force: true })));
  const tools = new SiteTools(
    async () => memory,
    join(dir, 'grants.json'),
    () => learns,
  );
  const fake = { client: {}, sent: [], questions: [], answer: 'once', reply: () => DONE };
  const call = (tool, input, signal = new AbortController().signal) =>
    tools.perform(parseToolCall(tool, input), {
      client: fake.client,
      signal,
      groups: [],
      inForce: { policy: policySchema.parse(policy), grants: [] },
      currentUrl: async () => undefined,
      trail: async () => fake.trail,
      ask: async (question) => fake.questions.push(question) && fake.answer,
      prepare: async () => async (toolCall, extra) => {
        fake.sent.push({ ...toolCall, ...extra });
        return structuredClone(fake.reply(toolCall));
      },
    });
  const textOf = ({ parts }) => parts.map(({ text }) => text).join('\n');
  const finish = async (job, more) =>
    tools.learnFrom(fake.client, { ...said(''), learning: { jobs: job ? [job] : [], ...more } });
  async function approveAll() {
    for (const { id, sha256 } of await memory.review.drafts()) await memory.review.approve(id, { sha256 });
  }
  const drafts = async () =>
    (await memory.review.drafts()).map(({ key, data }) => [key, ...data.variables.map(({ name }) => name)].join(' '));
  return { memory, tools, fake, call, finish, approveAll, drafts, textOf };
}
