import { type Command, InvalidArgumentError } from 'commander';
import { parseCount, printJson, UsageError } from '../output.js';
import { MAX_WORKERS, type PlacementFlags, placementOf } from '../rows/placement.js';
import type { RowOptions } from '../rows/run-rows.js';
import { Workers } from '../rows/workers.js';
import { readSecrets } from '../secrets-file.js';
import { askHere, say } from '../terminal.js';
import { parseSetting } from '../workflows.js';

type Options = Partial<RowOptions> &
  PlacementFlags & {
    rehearse?: boolean;
    expect?: string;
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
  const { url, set, json, rows, again, done, skip, include, restart, dryRun, rehearse, expect } = options;
  if (rows && rehearse)
    throw new UsageError('--rehearse takes one set of values. Give them with --set, without --rows.');
  if (!rows && (again || done || skip || include || restart || dryRun))
    throw new UsageError('--again, --done, --skip, --include, --restart and --dry-run need --rows.');
  if (!rows && options.concurrency) throw new UsageError('--concurrency needs --rows.');
  const { output } = options;
  if (output !== undefined && (rows || rehearse))
    throw new UsageError('--output saves the table of one whole run. Give it without --rows and --rehearse.');
  const save = output === undefined ? undefined : (await import('../rows/save-table.js')).tableSaver(output);
  const notDone = new Set(again);
  const both = done?.find((row) => notDone.has(row));
  if (both) throw new UsageError(`Row ${both} is named in both --done and --again.`);
  const secrets = options.secrets === undefined ? undefined : await readSecrets(options.secrets);
  const job = { placement: await placementOf(options), origin: url, secrets, rehearse, expect };
  if (rows) return (await import('../rows/run-rows.js')).runRows(name, { ...options, rows }, job);
  const workers = new Workers(job, askHere);
  try {
    const { text, isError, replay, table } = await workers.run(0, name, set);
    const saved = isError ? undefined : save?.(table);
    if (json) printJson({ ok: !isError, ...replay, text, ...(saved ? { saved } : { table }) });
    else if (saved) say(process.stdout, `Saved ${saved.rows} ${saved.rows === 1 ? 'row' : 'rows'} to ${saved.file}.`);
    else say(isError ? process.stderr : process.stdout, text);
    if (saved?.more)
      say(process.stderr, 'More rows remain on the site. Run it without --output to see why it stopped.');
    if (isError) process.exitCode = 1;
  } finally {
    await workers.close();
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
    .option(
      '--concurrency <count>',
      `with --rows: run this many side by side; up to ${MAX_WORKERS.local}, or ${MAX_WORKERS.grid} on a Grid`,
      parseCount,
    )
    .option('--grid <url>', 'use browsers of a Selenium Grid')
    .option('--storage-state <file>', "use new browsers, signed in from Playwright's storage-state file")
    .option('--isolated', 'use new browsers, with no sign-in')
    .option('--headless', 'use a managed browser with no window')
    .option('--json', 'print the result as JSON')
    .action(run);
}
