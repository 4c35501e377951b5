import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { decodeText } from '@sitelore/home';
import { TYPED_AHEAD_MS } from '../../terminal.js';

export const onTerminal = (): boolean => Boolean(process.stdin.isTTY && process.stdout.isTTY);

/** One line, or undefined for Ctrl-C and Ctrl-D. */
export function askLine(question: string): Promise<string | undefined> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  return new Promise((resolve) => {
    terminal.once('close', () => resolve(undefined));
    terminal.question(question, (answer) => {
      resolve(answer.trim());
      terminal.close();
    });
  });
}

/** The same, in lower case. */
export const ask = async (question: string): Promise<string | undefined> => (await askLine(question))?.toLowerCase();

/** Reads and drops what was typed during a wait, which must not answer the next question. */
export async function dropTypedAhead(): Promise<void> {
  const terminal = createInterface({ input: process.stdin, terminal: true });
  await setTimeout(TYPED_AHEAD_MS);
  await setImmediate();
  terminal.close();
}

/** The text after the person's editor has had it, or undefined if the editor failed. */
export function editText(text: string): string | undefined {
  const windows = process.platform === 'win32';
  const { VISUAL, EDITOR } = process.env;
  const editor = VISUAL || EDITOR || (windows ? 'notepad' : 'vi');
  const dir = mkdtempSync(join(tmpdir(), 'sitelore-'));
  const file = join(dir, 'note.md');
  try {
    writeFileSync(file, `${text}\n`, { mode: 0o600 });
    // The setting is a command line, such as "code --wait". The path goes by a variable, so no shell parses it.
    const command = `${editor} ${windows ? '"%SITELORE_DRAFT%"' : '"$SITELORE_DRAFT"'}`;
    const { status } = spawnSync(command, {
      shell: true,
      stdio: 'inherit',
      env: { ...process.env, SITELORE_DRAFT: file },
    });
    return status === 0 ? decodeText(readFileSync(file)) : undefined;
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}
