// Setup's questions. Ctrl+C and Ctrl+D end it; what was done until then stays.
import { createInterface } from 'node:readline';
import { SiteloreError } from '@sitelore/protocol';
import { ask } from '../commands/memory/terminal.js';
import { print } from '../output.js';

const interrupted = (): SiteloreError =>
  new SiteloreError('cancelled', 'Setup was interrupted.', 'Run `sitelore setup` to go on.');

async function answerTo<Answer>(question: string, read: (typed: string) => Answer | undefined): Promise<Answer> {
  for (;;) {
    const typed = await ask(question);
    if (typed === undefined) throw interrupted();
    const answer = read(typed);
    if (answer !== undefined) return answer;
  }
}

export const agree = (question: string): Promise<boolean> =>
  answerTo(`${question} [Y/n] `, (typed) =>
    /^(y|yes|)$/.test(typed) ? true : /^no?$/.test(typed) ? false : undefined,
  );

/** The index of the choice. Enter alone takes the first. */
export function choose(question: string, choices: string[]): Promise<number> {
  print([question, ...choices.map((choice, index) => `  ${index + 1}  ${choice}`)].join('\n'));
  return answerTo(`Choose 1 to ${choices.length} [1] `, (typed) => {
    const index = Number(typed || 1) - 1;
    return index in choices ? index : undefined;
  });
}

/** Does work that the person may cut short with Enter. */
export async function skippable<Result>(work: (skip: AbortSignal) => Promise<Result>): Promise<Result> {
  const skip = new AbortController();
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  terminal.once('line', () => skip.abort('skipped')).once('close', () => skip.abort('interrupted'));
  try {
    const result = await work(skip.signal);
    if (skip.signal.reason === 'interrupted') throw interrupted();
    return result;
  } finally {
    terminal.close();
  }
}
