// What a visit cost, and what the servers say of it.
import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import { differences } from '../workflows/jobs/data.mjs';

/** The arguments of each site_run that ended well, by itself or in a batch. */
function runsIn({ tool, input, text, isError }) {
  if (tool === 'site_run') return isError ? [] : [input];
  if (tool !== 'browser_batch') return [];
  const done = isError ? Number(/(\d+) of \d+ steps were done/.exec(text)?.[1] ?? 0) : input.steps.length;
  return input.steps.slice(0, done).flatMap((step) => (step.tool === 'site_run' ? step.arguments : []));
}

/** A record may be given by its number, so one value of the job may be missing from its run. */
function isOfJob({ values, rows }, given) {
  const text = JSON.stringify([values, rows]);
  return given.filter((value) => text.includes(value)).length >= given.length - 1;
}

/** `before` and `after` are each app's data. A change that no job asked for is `stray`. */
export function score(jobs, calls, before, after) {
  const changed = Object.keys(before).flatMap((app) => differences(before[app], after[app]));
  const runs = calls.flatMap(runsIn).filter(({ rehearse }) => !rehearse);
  const verdicts = jobs.map(({ app, want, values }) => {
    const wanted = structuredClone(before[app]);
    want(wanted, ...values);
    const lines = differences(before[app], wanted);
    const isRight = lines.length > 0 && lines.every((line) => changed.includes(line));
    return { lines, isRight, wasRun: isRight && runs.some((run) => isOfJob(run, values)) };
  });
  const expected = verdicts.flatMap(({ lines }) => lines);
  return {
    right: verdicts.filter(({ isRight }) => isRight).length,
    throughRun: verdicts.filter(({ wasRun }) => wasRun).length,
    calls: calls.length,
    tokens: calls.reduce((sum, { text }) => sum + encode(text, { disallowedSpecial: new Set() }).length, 0),
    missing: expected.filter((line) => !changed.includes(line)),
    stray: changed.filter((line) => !expected.includes(line)),
  };
}
