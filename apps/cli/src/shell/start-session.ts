import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { homePaths } from '@sitelore/home';
import { randomHex, SiteloreError } from '@sitelore/protocol';
import { inTurn, startDetached } from '../detached.js';
import { warn } from '../output.js';
import { flagVariables } from '../server-flags/sources.js';
import {
  choicesOf,
  type Flags,
  forget,
  type KeptSession,
  keep,
  listSessions,
  readKept,
  requireSameFlags,
} from './kept-session.js';
import { reachSession } from './send.js';
import { SHELL_LIMITS, sessionFile } from './wire.js';

/** This file is bundled into apps/cli/dist. */
const SESSION_PROCESS = fileURLToPath(new URL('session-main.js', import.meta.url));

export const startSession = (name: string, flags: Flags): Promise<void> =>
  inTurn(sessionFile(name, 'starting'), async () => {
    const startedMeanwhile = await reachSession(name);
    if (startedMeanwhile) return void startedMeanwhile.destroy();
    if (listSessions().filter(({ isRunning }) => isRunning).length >= SHELL_LIMITS.sessions)
      throw new SiteloreError(
        'busy',
        `${SHELL_LIMITS.sessions} sessions are running, which is the limit.`,
        'Close one: `sitelore browser list` names them.',
      );
    const found = readKept(name);
    const fresh: KeptSession = { version: 1, id: randomHex(8), cwd: process.cwd(), flags, variables: flagVariables() };
    // One that chose nothing has nothing to lose by starting with other flags.
    const earlier = found && (choicesOf(found) || found.seat || !choicesOf(fresh)) ? found : undefined;
    if (earlier) requireSameFlags(name, earlier, flags);
    const kept = earlier ?? fresh;
    if (choicesOf(kept) !== choicesOf(fresh))
      warn(`Session ${name} starts again with ${choicesOf(kept) || 'no flags'}.`);
    keep(name, kept);
    const paths = homePaths();
    await startDetached({
      title: `Session ${name}`,
      args: [SESSION_PROCESS, name],
      cwd: existsSync(kept.cwd) ? kept.cwd : paths.root,
      env: { ...process.env, SITELORE_HOME: paths.root },
      logFile: join(paths.logs, 'shell.log'),
    }).catch((error) => {
      if (!earlier) forget(name);
      throw error;
    });
  });
