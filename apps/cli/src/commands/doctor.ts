import { messageOf } from '@sitelore/protocol';
import type { Command } from 'commander';
import type { Checks, Finding } from '../doctor/finding.js';
import { print, printJson } from '../output.js';

type Result = Required<Finding> & { name: string; ok: boolean };

/** Each check runs even if an earlier one fails, and an error that it throws is its problem. */
async function runChecks(checks: Checks): Promise<Result[]> {
  const results = [];
  for (const [name, check] of Object.entries(checks)) {
    const {
      summary,
      problems = [],
      warnings = [],
    } = await Promise.resolve()
      .then(check)
      .catch((error): Finding => ({ summary: '', problems: [messageOf(error)] }));
    results.push({ name, ok: problems.length === 0, summary, problems, warnings });
  }
  return results;
}

function describe({ name, ok, summary, problems, warnings }: Result): string {
  const heading = ok
    ? `${warnings.length > 0 ? 'warn' : 'ok  '}  ${name}${summary && `: ${summary}`}`
    : `FAIL  ${name}`;
  return [heading, ...problems, ...warnings].join('\n      ');
}

async function doctor({ live = false, json = false }): Promise<void> {
  const [{ DATA_CHECKS }, { linkChecks }] = await Promise.all([
    import('../doctor/data.js'),
    import('../doctor/links.js'),
  ]);
  const checks = await runChecks({ ...DATA_CHECKS, ...linkChecks(live) });
  const ok = checks.every((check) => check.ok);
  if (json) printJson({ ok, checks });
  else print(checks.map(describe).join('\n'));
  if (!ok) process.exitCode = 1;
}

export function registerDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .description('check each link from client to page, and say how to fix what is wrong')
    .option('--live', 'also start Sitelore, and click on a test page')
    .option('--json', 'print JSON')
    .action(doctor);
}
