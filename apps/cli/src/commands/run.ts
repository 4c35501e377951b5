import { type Command, InvalidArgumentError } from 'commander';
import { browserChoice, ensureDaemon } from '../daemon-client.js';
import { printJson } from '../output.js';
import { askHere, say } from '../terminal.js';

interface Options {
  url?: string;
  set?: Record<string, string>;
  headless?: boolean;
  json?: boolean;
}

function parseSetting(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const at = text.indexOf('=');
  if (at < 1) throw new InvalidArgumentError('Give it as KEY=VALUE.');
  return { ...earlier, [text.slice(0, at).trim()]: text.slice(at + 1) };
}

function parseOrigin(text: string): string {
  const isLocal = /^(?:localhost|127\.|\[::1\])/i.test(text);
  const address = text.includes('://') ? text : `${isLocal ? 'http' : 'https'}://${text}`;
  if (!URL.canParse(address) || !/^https?:\/\//i.test(address))
    throw new InvalidArgumentError('Give an origin such as https://shop.example.');
  return new URL(address).origin;
}

async function run(name: string, { url, set, headless, json }: Options): Promise<void> {
  const daemon = await ensureDaemon({ ask: askHere });
  const canAsk = Boolean(process.stdin.isTTY && process.stderr.isTTY);
  const caller = { name: 'sitelore run', cwd: process.cwd(), canAsk, groups: [], browser: browserChoice({ headless }) };
  const { text, isError, replay } = await daemon
    .request('call', { caller, tool: 'site_run', arguments: { name, values: set }, origin: url })
    .finally(() => daemon.channel.close());
  if (json) printJson({ ok: !isError, ...replay, text });
  else say(isError ? process.stderr : process.stdout, text);
  if (isError) process.exitCode = 1;
}

export function registerRun(program: Command): void {
  program
    .command('run')
    .description('replay a workflow, with no model')
    .argument('<name>', "the workflow's name")
    .option('--url <origin>', 'the site to run it on, if not the one where it was recorded', parseOrigin)
    .option('--set <key=value>', "a variable's value; may be repeated", parseSetting)
    .option('--headless', 'use a managed browser with no window')
    .option('--json', 'print the result as JSON')
    .action(run);
}
