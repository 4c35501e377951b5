import type { Outcome } from '@sitelore/protocol';
import { type RunEnd, whyNotHandOver } from '@sitelore/schedule';
import type { Conversation } from '../runs/conversation.js';
import { ConversationTools, type Origin } from '../runs/conversation-tools.js';
import type { Runs } from '../runs/runs.js';
import { handOver, type WorkflowJob } from './hand-over.js';

/** A scheduled workflow, replayed with no model. An agent that takes over is part of the same work, so it has the tab. */
export function replayTask(runs: Runs, conversation: Conversation, origin: Origin, job: WorkflowJob): Promise<RunEnd> {
  const outcomes: Outcome[] = [];
  conversation.onOutcome = (outcome) => void outcomes.push({ ...outcome, parts: [], images: [] });
  return runs
    .work(conversation, origin, async (work): Promise<RunEnd> => {
      const { workflow } = await runs.services.calls.site.workflows.find(job.name, job.url);
      if (job.recordedOn && workflow.origin !== job.recordedOn)
        return { state: 'failed', result: `Its workflow is gone, and the one of that name is for ${workflow.origin}.` };
      const runOn = job.url && new URL(job.url).origin;
      const tools = new ConversationTools(runs.services, conversation, origin, {
        name: 'Scheduled task',
        local: true,
        runOn,
        sites: [],
        arrive: async () => [],
      });
      const { failure } = await tools.call('site_run', { name: job.name, values: job.values }, work.stop.signal);
      if (!failure) return { state: 'done', result: 'Every step was done.' };
      if (work.ending)
        return {
          state: work.ending.state === 'interrupted' ? 'interrupted' : 'failed',
          result: (work.ending.failure ?? failure).what,
        };
      const [stop] = outcomes;
      const stoppedAt = stop?.replay?.stoppedAt;
      if (!job.handOver || !stop || stoppedAt === undefined) return { state: 'failed', result: failure.what };
      const objection = whyNotHandOver(stop);
      if (objection) return { state: 'failed', result: `Not handed to your agent, as ${objection}. ${failure.what}` };
      const stopped = { job, workflow: { ...workflow, origin: runOn ?? workflow.origin }, stoppedAt, outcomes, tools };
      return handOver(runs, conversation, work, stopped);
    })
    .finally(() => {
      conversation.onOutcome = conversation.beforeCall = undefined;
    });
}
