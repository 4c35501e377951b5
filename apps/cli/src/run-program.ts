import { errnoOf } from '@sitelore/home';
import { type Command, CommanderError } from 'commander';
import { report } from './output.js';

export async function runProgram(program: Command): Promise<void> {
  // A reader that has seen enough, such as `head`, is no failure.
  process.stdout.on('error', (error) => process.exit(errnoOf(error) === 'EPIPE' ? 0 : 1));
  try {
    await program.parseAsync();
  } catch (error) {
    // Commander has printed its own message.
    process.exitCode = error instanceof CommanderError ? (error.exitCode === 0 ? 0 : 2) : report(error);
  }
}
