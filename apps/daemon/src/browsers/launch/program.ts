import { type Engine, type LaunchSettings, SiteloreError } from '@sitelore/protocol';
import { type Environment, findBrowser, findChannel, isProgram } from '@sitelore/protocol/node';

/** A client's flags come before SITELORE_BROWSER. */
export function programFor(env: Environment, engine: Engine, { executablePath, channel }: LaunchSettings = {}): string {
  if (!executablePath) return channel ? findChannel(channel, env) : findBrowser(env, engine);
  if (isProgram(executablePath)) return executablePath;
  throw new SiteloreError(
    'no_browser',
    `--executable-path is ${JSON.stringify(executablePath)}, which is not a program.`,
    'Correct it, or leave it out.',
  );
}
