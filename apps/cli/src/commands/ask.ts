import {
  AGENT_NAMES,
  type AgentName,
  type Answer,
  clientToDaemon,
  type Entry,
  fromFailure,
  messageOf,
  PANEL_LIMITS,
  webUrl,
} from '@sitelore/protocol';
import { wholeEnvironment } from '@sitelore/protocol/node';
import { type Command, InvalidArgumentError } from 'commander';
import { browserChoice } from '../browser-choice.js';
import { ensureDaemon } from '../daemon-client.js';
import { printJson, UsageError } from '../output.js';
import { askHere, say } from '../terminal.js';
import { nameDrafts, offerDrafts, waitingAmong } from './memory/offer.js';
import { onTerminal } from './memory/terminal.js';

interface Options {
  agent?: AgentName;
  model?: string;
  url?: string;
  headless?: boolean;
  json?: boolean;
}

export function parseAgent(given: string): AgentName {
  const agent = AGENT_NAMES.find((name) => name === given.trim().toLowerCase());
  if (!agent) throw new InvalidArgumentError(`Choose from ${AGENT_NAMES.join(', ')}.`);
  return agent;
}

/** By the browser's own rule, before a daemon or a browser is started for it. */
function requireWebUrl(address: string): void {
  try {
    webUrl(address);
  } catch (error) {
    throw new UsageError(`--url was refused. ${messageOf(error)}`);
  }
}

function show(entry: Entry): void {
  if (entry.kind === 'reply') say(process.stdout, entry.text);
  else if (entry.kind === 'notice') say(process.stderr, entry.text);
  else if (entry.kind === 'action' && entry.state !== 'running') {
    const outcome = entry.state === 'done' ? '' : ` (${entry.state}: ${entry.result})`;
    say(process.stderr, `- ${entry.tool} ${entry.target}`.trim() + outcome);
  }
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
  if (url) requireWebUrl(url.trim());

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
  const env = wholeEnvironment();
  const canAsk = Boolean(process.stdin.isTTY && process.stderr.isTTY);
  const request = { text, agent, model, url, env, canAsk, cwd: process.cwd(), browser: browserChoice({ headless }) };
  // The connection outlasts the turn, so that a rehearsal finds the browser still open and signed in.
  try {
    const result = await daemon.request('runTurn', request);
    const all = [...entries.values()];
    const ids = [...new Set(all.flatMap((entry) => (entry.kind === 'action' && entry.drafted) || []))];
    const drafts = ids.length > 0 ? await waitingAmong(ids) : [];
    if (json) {
      const answer = all.flatMap((entry) => (entry.kind === 'reply' ? [entry.text] : [])).join('\n\n');
      printJson({ ...result, answer, drafts, entries: all });
    }
    if (drafts.length > 0 && !json && !result.failure && onTerminal()) await offerDrafts(ids, { headless, daemon });
    else if (drafts.length > 0) say(process.stderr, nameDrafts(drafts));
    if (result.failure) throw fromFailure(result.failure);
  } finally {
    daemon.channel.close();
  }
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
