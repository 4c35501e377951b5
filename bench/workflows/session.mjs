import { agentOn } from '../../e2e/workflows/agent.mjs';
import { reviewerOf } from '../../e2e/workflows/reviewer.mjs';
import { startSitelore } from '../pages/contenders.mjs';

/** Gives `work` an agent on a fresh installation that allows everything, the person who reviews its drafts, and its home. */
export async function withSitelore(work) {
  const server = await startSitelore();
  const reviewer = await reviewerOf(server.home);
  try {
    return await work(agentOn(server.call), reviewer, server.home);
  } finally {
    await reviewer.close();
    await server.stop();
  }
}

export const count = (results, verdict) => results.filter((result) => result.verdict === verdict).length;

/** Fails the benchmark on a wrong run, and when none was right: a replay that always stops is never wrong. */
export function failIfWrong(results) {
  if (count(results, 'wrong') > 0 || count(results, 'right') === 0) process.exitCode = 1;
}

export const whyStopped = ({ verdict, text }) =>
  verdict === 'right' ? '' : (/step \d+ of \d+ \(\w+\)/.exec(text)?.[0] ?? '');
