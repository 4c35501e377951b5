// Rows on their way: the workers that run them, what is printed meanwhile, and Ctrl-C.
import { constants } from 'node:os';
import { messageOf, toFailure } from '@sitelore/protocol';
import type { Workflow } from '@sitelore/recorder';
import { leavesWorkOnSite, recordOf } from '@sitelore/recorder/node';
import { type Batch, type Notice, type RowResult, runBatch } from '@sitelore/rows';
import { askHere } from '../terminal.js';
import { describeTime, Progress } from './progress.js';
import { type Job, Workers } from './workers.js';

/** A row that is cut off may or may not have been sent, so those under way are given this long to end. */
const GRACE_MS = 5_000;
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

function describeNotice(notice: Notice): string {
  if (notice.kind === 'waiting')
    return `The site answered 429. Waiting ${describeTime(notice.ms)}, then going on more slowly.`;
  if (notice.kind === 'limited')
    return `The site answered 429 ${notice.ms ? `and asks for a wait of ${describeTime(notice.ms)}` : 'again and again'}, so no more rows are run.`;
  if (notice.kind === 'one_at_a_time')
    return "Rows now run one at a time: the workers share one session of the site, so one row could get another's message. To give each its own, use a sign-in workflow and --secrets, without --storage-state.";
  const { error, left } = notice;
  return `${left > 0 ? 'A worker got no browser. ' : ''}${toFailure(error).code}: ${messageOf(error)}`;
}

export async function runPool(
  { id, workflow }: { id: string; workflow: Workflow },
  batch: Omit<Batch, 'run' | 'pool' | 'onResult'>,
  job: Job,
  lineOf: (result: RowResult, place: number) => [text: string, to: NodeJS.WriteStream] | undefined,
): Promise<RowResult[]> {
  const { placement } = job;
  const progress = new Progress(batch.rows.length);
  const stop = new AbortController();
  const workers = new Workers(job, (prompt, signal) => {
    const withdrawal = AbortSignal.any([signal, stop.signal]);
    return progress.alone(async () => (withdrawal.aborted ? 'expired' : askHere(prompt, withdrawal)));
  });
  function onSignal(signal: (typeof SIGNALS)[number]): void {
    process.exitCode = 128 + constants.signals[signal];
    if (stop.signal.aborted) process.exit();
    stop.abort();
    progress.print(`Stopping. The rows under way have ${describeTime(GRACE_MS)} to end; Ctrl-C again cuts them off.`);
    setTimeout(() => workers.close(), GRACE_MS).unref();
  }

  const isSerial = placement.workers > 1 && leavesWorkOnSite(workflow);
  if (isSerial)
    progress.print(
      'Rows run one at a time: a later request of this workflow counts on an earlier one without naming its record, as a checkout does on a cart.',
    );
  else if (placement.isApart && !placement.sharesSession && !job.secrets)
    progress.print('The browsers begin signed out. For a sign-in, give --storage-state or --secrets.');
  const told = new Set<string>();
  for (const signal of SIGNALS) process.on(signal, onSignal);
  try {
    return await runBatch({
      ...batch,
      pool: {
        workers: isSerial ? 1 : placement.workers,
        sharesSession: placement.sharesSession,
        recordOf: recordOf(workflow),
        signal: stop.signal,
        open: (worker) => workers.open(worker),
        onNotice(notice) {
          // Workers that fail alike would each say the same.
          const cause = notice.kind === 'worker_gave_up' ? messageOf(notice.error) : undefined;
          if (cause && told.has(cause)) return;
          if (cause) told.add(cause);
          progress.print(describeNotice(notice));
        },
      },
      async run(values, { worker, checksMessage }) {
        const ran = await progress.during(() => workers.run(worker, id, values, { checksMessage }));
        return { ...ran, isLost: placement.isApart && ran.code === 'browser_disconnected' };
      },
      onResult(result, place) {
        const line = lineOf(result, place);
        progress.count(result);
        if (line) progress.print(...line);
      },
    });
  } finally {
    stop.abort();
    await progress.end();
    await workers.close();
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}
