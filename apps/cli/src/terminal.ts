import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Answer, Prompt } from '@sitelore/protocol';

export const TYPED_AHEAD_MS = 100;
const ANSWERS = new Map<string, Answer>([
  ['y', 'once'],
  ['yes', 'once'],
  ['a', 'always'],
  ['always', 'always'],
  ['r', 'reads'],
  ['reads', 'reads'],
]);

/** Models and pages wrote this text, so it loses the power to drive a terminal. */
export const harmless = (text: string): string =>
  text
    .replace(/\r\n/g, '\n')
    .replace(
      /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu,
      (char) => `<U+${char.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}>`,
    );
export const say = (stream: NodeJS.WriteStream, text: string): void => void stream.write(`${harmless(text)}\n`);

export async function askHere(
  { site, reasons, warnings, details, always, reads }: Prompt,
  signal: AbortSignal,
): Promise<Answer> {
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
  const routes = reads.map(({ route }) => route).join(', ');
  if (routes) say(process.stderr, `If this only reads, r allows it and stops asking on ${site} about ${routes}`);
  const lasting = `${always.length > 0 ? '[a]lways on this site, ' : ''}${routes ? 'this only [r]eads, ' : ''}`;
  const question = `Allow? [y]es once, ${lasting}[N]o: `;
  const typed = await Promise.race([closed, terminal.question(question, { signal }).catch(() => '')]);
  terminal.close();
  const answer = ANSWERS.get(typed.trim().toLowerCase()) ?? 'no';
  return answer === 'reads' && !routes ? 'no' : answer;
}
