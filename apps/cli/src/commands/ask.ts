import { setImmediate, setTimeout } from 'node:timers/promises';
import {
  AGENT_NAMES,
  type AgentName,
  type Answer,
  clientToDaemon,
  type Entry,
  fromFailure,
  PANEL_LIMITS,
  type Prompt,
} from '@sitelore/protocol';
import { type Command, InvalidArgumentError } from 'commander';
import { browserChoice, ensureDaemon } from '../daemon-client.js';
import { printJson, UsageError } from '../output.js';

interface Options {
  agent?: AgentName;
  model?: string;
  url?: string;
  headless?: boolean;
  json?: boolean;
}

const TYPED_AHEAD_MS = 100;
const ANSWERS = new Map<string, Answer>([
  ['y', 'once'],
  ['yes', 'once'],
  ['a', 'always'],
  ['always', 'always'],
]);

function parseAgent(given: string): AgentName {
  const agent = AGENT_NAMES.find((name) => name === given.trim().toLowerCase());
  if (!agent) throw new InvalidArgumentError(`Choose from ${AGENT_NAMES.join(', ')}.`);
  return agent;
}

/** Models and pages wrote this text, so it loses the power to drive a terminal. */
const harmless = (text: string): string =>
  text
    .replace(/\r\n/g, '\n')
    .replace(
      /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu,
      (char) => `<U+${char.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}>`,
    );
const say = (stream: NodeJS.WriteStream, text: string): void => void stream.write(`${harmless(text)}\n`);

function show(entry: Entry): void {
  if (entry.kind === 'reply') say(process.stdout, entry.text);
  else if (entry.kind === 'notice') say(process.stderr, entry.text);
  else if (entry.kind === 'action' && entry.state !== 'running') {
    const outcome = entry.state === 'done' ? '' : ` (${entry.state}: ${entry.result})`;
    say(process.stderr, `- ${entry.tool} ${entry.target}`.trim() + outcome);
  }
}

async function askHere({ site, reasons, warnings, details, always }: Prompt, signal: AbortSignal): Promise<Answer> {
  const { createInterface } = await import('node:readline/promises');
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  terminal.once('SIGINT', () => process.kill(process.pid, 'SIGINT'));
  const closed = new Promise<string>((resolve) => terminal.once('close', () => resolve('')));
  // What was typed ahead, or too late for the last question, is read and dropped: it must not answer this one.
  await setTimeout(TYPED_AHEAD_MS);
  await setImmediate();
  if (terminal.line) terminal.write(null, { ctrl: true, name: 'u' });
  say(
    process.stderr,
    [`\nOn ${site}: ${reasons.join(' ')}`, ...warnings.map((warning) => `Warning: ${warning}`), ...details].join('\n'),
  );
  const question = `Allow? [y]es once, ${always.length > 0 ? '[a]lways on this site, ' : ''}[N]o: `;
  const typed = await Promise.race([closed, terminal.question(question, { signal }).catch(() => '')]);
  terminal.close();
  return ANSWERS.get(typed.trim().toLowerCase()) ?? 'no';
}

async function ask(words: string[], { agent, model, url, headless, json }: Options): Promise<void> {
  const text = words.join(' ').trim();
  if (!text) throw new UsageError('The message is empty. Say what the agent should do.');
  if (text.length > PANEL_LIMITS.messageChars)
    throw new UsageError(`The message is over ${PANEL_LIMITS.messageChars} characters. Shorten it.`);
  if (url?.trim() === '' || model?.trim() === '')
    throw new UsageError('An option was given an empty value. Fill it in, or leave it out.');
  const { error } = clientToDaemon.runTurn.params.pick({ model: true, url: true }).safeParse({ model, url });
  const [issue] = error?.issues ?? [];
  if (issue) throw new UsageError(`--${issue.path.join('.')} was refused. ${issue.message}.`);

  const entries = new Map<string, Entry>();
  let asking: Promise<Answer> = Promise.resolve('no');
  const daemon = await ensureDaemon({
    // Calls made side by side may each have a question, and there is one keyboard.
    ask(prompt, signal) {
      asking = asking.then(() => (signal.aborted ? 'expired' : askHere(prompt, signal)));
      return asking;
    },
    entry(entry) {
      entries.set(entry.id, entry);
      if (!json) show(entry);
      return {};
    },
  });
  const env = Object.fromEntries(
    Object.entries(process.env).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])),
  );
  const canAsk = Boolean(process.stdin.isTTY && process.stderr.isTTY);
  const result = await daemon
    .request('runTurn', {
      text,
      agent,
      model,
      url,
      env,
      canAsk,
      cwd: process.cwd(),
      browser: browserChoice({ headless }),
    })
    .finally(() => daemon.channel.close());
  if (json) {
    const answer = [...entries.values()].flatMap((entry) => (entry.kind === 'reply' ? [entry.text] : [])).join('\n\n');
    printJson({ ...result, answer, entries: [...entries.values()] });
  }
  if (result.failure) throw fromFailure(result.failure);
}

export function registerAsk(program: Command): void {
  program
    .command('ask')
    .description('have your agent CLI do one job in the browser, and print its answer')
    .argument('<text...>', 'what to do')
    .option('--agent <name>', `one of ${AGENT_NAMES.join(', ')}; by default the one chosen in the panel`, parseAgent)
    .option('--model <id>', "a model of that agent's")
    .option('--url <url>', 'open this page first, in a new tab')
    .option('--headless', 'use a managed browser with no window')
    .option('--json', 'print the answer and every entry as JSON')
    .action(ask);
}
