import type { ToolResult } from '@sitelore/protocol';
import { type Command, InvalidArgumentError } from 'commander';
import { browserChoice } from '../browser-choice.js';
import { ensureDaemon } from '../daemon-client.js';
import { parseCount, printJson, UsageError } from '../output.js';
import type { RowOptions } from '../rows/run-rows.js';
import { readSecrets } from '../secrets-file.js';
import { askHere, say } from '../terminal.js';
import { parseSetting } from '../workflows.js';

type Options = Partial<RowOptions> & {
  headless?: boolean;
  rehearse?: boolean;
  expect?: string;
  secrets?: string;
  output?: string;
};

const MAX_RANGE = 100_000;

function parseOrigin(text: string): string {
  const isLocal = /^(?:localhost|127\.|\[::1\])/i.test(text);
  const address = text.includes('://') ? text : `${isLocal ? 'http' : 'https'}://${text}`;
  if (!URL.canParse(address) || !/^https?:\/\//i.test(address))
    throw new InvalidArgumentError('Give an origin such as https://shop.example.');
  return new URL(address).origin;
}

/** Such as `4` or `2-40,52`. */
function parseRows(text: string, earlier: number[] = []): number[] {
  const rows = text.split(',').flatMap((range) => {
    const [from = 0, to = from, extra] = range.split('-').map((end) => parseCount(end.trim()));
    if (extra || to < from || to - from > MAX_RANGE)
      throw new InvalidArgumentError(`Give rows such as 4 or 2-40,52, with up to ${MAX_RANGE} in a range.`);
    return Array.from({ length: to - from + 1 }, (_, at) => from + at);
  });
  return [...earlier, ...rows];
}

async function run(name: string, options: Options): Promise<void> {
  const { url, set, headless, json, rows, again, done, skip, include, restart, dryRun, rehearse, expect } = options;
  if (rows && rehearse)
    throw new UsageError('--rehearse takes one set of values. Give them with --set, without --rows.');
  if (!rows && (again || done || skip || include || restart || dryRun))
    throw new UsageError('--again, --done, --skip, --include, --restart and --dry-run need --rows.');
  const { output } = options;
  if (output !== undefined && (rows || rehearse))
    throw new UsageError('--output saves the table of one whole run. Give it without --rows and --rehearse.');
  const save = output === undefined ? undefined : (await import('../rows/save-table.js')).tableSaver(output);
  const notDone = new Set(again);
  const both = done?.find((row) => notDone.has(row));
  if (both) throw new UsageError(`Row ${both} is named in both --done and --again.`);
  const secrets = options.secrets === undefined ? undefined : await readSecrets(options.secrets);
  const canAsk = Boolean(process.stdin.isTTY && process.stderr.isTTY);
  const caller = { name: 'sitelore run', cwd: process.cwd(), canAsk, groups: [], browser: browserChoice({ headless }) };
  let daemon: Awaited<ReturnType<typeof ensureDaemon>> | undefined;
  async function once(name: string, values: Options['set']): Promise<ToolResult> {
    daemon ??= await ensureDaemon({ ask: askHere });
    return daemon.request('call', {
      caller,
      tool: 'site_run',
      arguments: { name, values, rehearse, expect },
      origin: url,
      secrets,
    });
  }
  try {
    if (rows) return await (await import('../rows/run-rows.js')).runRows(name, { ...options, rows }, once);
    const { text, isError, replay, table } = await once(name, set);
    const saved = isError ? undefined : save?.(table);
    if (json) printJson({ ok: !isError, ...replay, text, ...(saved ? { saved } : { table }) });
    else if (saved) say(process.stdout, `Saved ${saved.rows} ${saved.rows === 1 ? 'row' : 'rows'} to ${saved.file}.`);
    else say(isError ? process.stderr : process.stdout, text);
    if (saved?.more)
      say(process.stderr, 'More rows remain on the site. Run it without --output to see why it stopped.');
    if (isError) process.exitCode = 1;
  } finally {
    daemon?.channel.close();
  }
}

export function registerRun(program: Command): void {
  program
    .command('run')
    .description('replay a workflow, with no model')
    .argument('<name>', "the workflow's name")
    .option('--url <origin>', 'the site to run it on, if not the one where it was recorded', parseOrigin)
    .option('--set <key=value>', "a variable's value; may be repeated", parseSetting)
    .option('--rehearse', 'run it up to its first write, show that, and send nothing')
    .option('--expect <text>', 'a text that the last page must show')
    .option('--secrets <file>', "a JSON file with what each origin's sign-in asks for")
    .option('--output <file>', 'save the table that it extracts, as .csv or .json')
    .option('--rows <file>', 'run it for each row of a CSV file that has not been done yet')
    .option('--dry-run', 'with --rows: print the values of each row, and run nothing')
    .option('--skip <rows>', 'with --rows: leave out rows, such as 9 or 2-4,9', parseRows)
    .option('--include <rows>', 'with --rows: run rows that look like totals or notes', parseRows)
    .option('--again <rows>', 'with --rows: run rows that may have been done', parseRows)
    .option('--done <rows>', 'with --rows: note rows as done, without running them', parseRows)
    .option('--restart', 'with --rows: forget which rows were done')
    .option('--headless', 'use a managed browser with no window')
    .option('--json', 'print the result as JSON')
    .action(run);
}
