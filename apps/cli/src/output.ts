import { messageOf } from '@sitelore/protocol';

/** The command was given wrongly: exit status 2. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}

export const print = (text: string): void => void process.stdout.write(`${text}\n`);
export const printJson = (value: unknown): void => print(JSON.stringify(value, null, 2));
export const warn = (text: string): void => void process.stderr.write(`${text}\n`);

/** Reports a failure on stderr, and returns the exit status. */
export function report(error: unknown): number {
  const code = error instanceof Error && 'code' in error && typeof error.code === 'string' ? `${error.code}: ` : '';
  const message = messageOf(error);
  warn(message.startsWith(code) ? message : code + message);
  return error instanceof UsageError ? 2 : 1;
}
