import { messageOf } from '@sitelore/protocol';
import {
  describePolicy,
  findBrowser,
  homePaths,
  readConfig,
  readGrants,
  readPairings,
  readPolicy,
} from '@sitelore/protocol/node';
import type { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { ifRunning } from '../daemon-client.js';
import { type JsonOption, withMemory } from './memory/open.js';

interface Finding {
  /** What was found when all is well. */
  summary: string;
  /** Each names its cause and its fix. */
  problems: string[];
}

const named = ({ file, message }: { file: string; message: string }): string => `${file}: ${message}`;

/** Each check runs even if an earlier one fails, and an error that it throws is its problem. */
const CHECKS: Record<string, () => Promise<Finding>> = {
  async settings() {
    readConfig();
    return { summary: homePaths().root, problems: [] };
  },
  async policy() {
    const { policy, grants } = homePaths();
    readPolicy(policy);
    readGrants(grants);
    return { summary: describePolicy(policy), problems: [] };
  },
  async browser() {
    const paired = readPairings(homePaths().pairings).map(({ name }) => `${name} (paired)`);
    return { summary: paired.join(', ') || findBrowser(), problems: [] };
  },
  async daemon() {
    const status = await ifRunning((daemon) => daemon.request('status', {}));
    if (!status) return { summary: 'not running; the first client starts it', problems: [] };
    const isOld = status.version !== manifest.version;
    return {
      summary: `pid ${status.pid}, 127.0.0.1:${status.port}`,
      problems: isOld ? [`It is version ${status.version}, not ${manifest.version}. Run \`sitelore stop\`.`] : [],
    };
  },
  'memory files': () =>
    withMemory(async ({ review }, print) => ({
      summary: print.count((await review.list()).length, 'item'),
      problems: (await review.problems()).map(named),
    })),
  'audit chain': () =>
    withMemory(async ({ review }, print) => {
      const { entries, problems } = await review.verify();
      return { summary: print.count(entries, 'change'), problems: problems.map(named) };
    }),
};

async function runChecks(): Promise<(Finding & { name: string; ok: boolean })[]> {
  const results = [];
  for (const [name, check] of Object.entries(CHECKS)) {
    const finding = await check().catch((error) => ({ summary: '', problems: [messageOf(error)] }));
    results.push({ name, ok: finding.problems.length === 0, ...finding });
  }
  return results;
}

export function registerDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .description('Check the installation, and say how to fix what is wrong')
    .option('--json', 'print JSON')
    .action(async ({ json }: JsonOption) => {
      const [checks, print] = await Promise.all([runChecks(), import('./memory/print.js')]);
      const ok = checks.every((check) => check.ok);
      const lines = checks.flatMap(({ name, summary, problems }) =>
        problems.length === 0
          ? `ok    ${name}: ${summary}`
          : [`FAIL  ${name}`, ...problems.map((problem) => `      ${problem}`)],
      );
      print.result(json, { ok, checks }, lines.join('\n'));
      if (!ok) process.exitCode = 1;
    });
}
