import { createInterface } from 'node:readline/promises';
import { messageOf } from '@sitelore/protocol';
import { InvalidArgumentError } from 'commander';

/** The command was given wrongly: exit status 2. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}

export function parseCount(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('Give a whole number, 1 or more.');
  return Number(text);
}

/** For an option that may be repeated. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const print = (text: string): void => void process.stdout.write(`${text}\n`);
export const printJson = (value: unknown): void => print(JSON.stringify(value, null, 2));
export const warn = (text: string): void => void process.stderr.write(`${text}\n`);

export function printTable(rows: string[][]): void {
  const widthOf = (column: number): number => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0);
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  for (const row of rows)
    print(
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    );
}

/** Asks on the terminal. Enter alone gives `byDefault`. */
export async function confirm(question: string, byDefault: boolean): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question} ${byDefault ? '[Y/n]' : '[y/N]'} `).catch(() => 'no');
  terminal.close();
  return answer.trim() === '' ? byDefault : /^y(es)?$/i.test(answer.trim());
}

/** Reports a failure on stderr, and returns the exit status. */
export function report(error: unknown): number {
  const code = error instanceof Error && 'code' in error && typeof error.code === 'string' ? `${error.code}: ` : '';
  const message = messageOf(error);
  warn(message.startsWith(code) ? message : code + message);
  return error instanceof UsageError ? 2 : 1;
}
