// The links from an MCP client to a page, in order. Only the last starts anything, and only if asked.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { listClients, readReceipts } from '@sitelore/clients';
import { homePaths, readPairings } from '@sitelore/home';
import type { DaemonStatus } from '@sitelore/protocol';
import { findBrowser } from '@sitelore/protocol/node';
import { scrubLine } from '@sitelore/scrubber';
import manifest from '../../package.json' with { type: 'json' };
import { ifRunning } from '../daemon-client.js';
import { clientCommand, clientEntries } from '../install/client-health.js';
import { builtEngines, extensionRoot, isExtensionPlaced, outdatedFiles, packagedBuild } from '../install/extension.js';
import { launcherAnswers, launcherPath } from '../install/helper-launcher.js';
import { ownHelpers } from '../install/helper-registration.js';
import { originOf, PACKAGE_ROOT, TEMPORARY_COPY } from '../install/package.js';
import { connectedOwnBrowser } from '../install/pairing.js';
import { roundTrip } from '../install/round-trip.js';
import { isStopped } from '../stop-mark.js';
import type { Checks, Finding } from './finding.js';

const DAEMON = join(PACKAGE_ROOT, 'apps/daemon/dist/main.js');
const UPDATE = 'Run `sitelore update`.';

const when = (isSo: boolean, text: string): string[] => (isSo ? [text] : []);
const daemonStatus = (): Promise<DaemonStatus | undefined> => ifRunning((daemon) => daemon.request('status', {}));

function clients(): Finding {
  const entries = clientEntries();
  const added = readReceipts().map(({ file }) => file);
  const lost = listClients().filter(({ program, file }) => !program && added.includes(file));
  return {
    summary: entries.map(({ title }) => title).join(', ') || 'none has Sitelore; `sitelore client add NAME` adds it',
    problems: [
      ...entries.flatMap((entry) =>
        when(
          entry.missing !== undefined,
          `${entry.title} runs ${entry.missing}, which is gone. Run ${clientCommand('add', entry)}.`,
        ),
      ),
      ...entries.flatMap(({ title, file, isHidden = false }) =>
        when(isHidden, `${title} does not read ${file}. ${UPDATE}`),
      ),
      ...lost.flatMap(({ title, file, problem }) =>
        when(problem !== undefined, `${title} cannot use ${file}: ${problem}. Correct the file.`),
      ),
    ],
    warnings: [
      ...entries.flatMap((entry) =>
        when(
          entry.otherCopy !== undefined,
          `${entry.title} runs another copy, ${entry.otherCopy}. For this one, run ${clientCommand('add', entry)}.`,
        ),
      ),
      ...lost.flatMap((entry) =>
        when(
          !entry.problem,
          `${entry.title} has lost its entry. Run ${clientCommand('add', entry)}, or ${clientCommand('remove', entry)} if you meant that.`,
        ),
      ),
    ],
  };
}

function command(): Finding {
  const isWhole = existsSync(DAEMON) && builtEngines().includes('chromium');
  return {
    summary: `Sitelore ${manifest.version} in ${PACKAGE_ROOT}, on Node ${process.versions.node}`,
    problems: when(!isWhole, `${PACKAGE_ROOT} lacks the daemon or the extension. Install Sitelore again.`),
    warnings: when(originOf().kind === 'npx', TEMPORARY_COPY),
  };
}

async function daemon(): Promise<Finding> {
  const status = await daemonStatus();
  if (!status)
    return {
      summary: isStopped()
        ? 'stopped; `sitelore` or a client starts it, a browser does not'
        : 'not running; the first client starts it',
    };
  const isOld = status.version !== manifest.version;
  const isReplaced = statSync(DAEMON).ctimeMs > statSync(homePaths().lock).mtimeMs;
  return {
    summary: `pid ${status.pid}, 127.0.0.1:${status.port}`,
    problems: when(isOld, `It is version ${status.version}, not ${manifest.version}. ${UPDATE}`),
    warnings: when(isReplaced && !isOld, `Its files have been replaced since it started. ${UPDATE}`),
  };
}

async function helper(): Promise<Finding> {
  const names = ownHelpers().map(({ browser }) => browser);
  if (names.length === 0) return { summary: 'not registered; `sitelore setup` lets your browser start the daemon' };
  return {
    summary: `registered with ${names.join(', ')}`,
    problems: when(
      !(await launcherAnswers()),
      `${launcherPath()} does not answer, so a browser cannot start the daemon. ${UPDATE}`,
    ),
  };
}

function extension(): Finding {
  if (!isExtensionPlaced()) return { summary: 'not unpacked; `sitelore setup` does that for your own browser' };
  const isOld = builtEngines().some((engine) => outdatedFiles(engine).length > 0);
  return {
    summary: extensionRoot(),
    problems: when(isOld, `The copy in ${extensionRoot()} is not this version's. ${UPDATE}`),
  };
}

async function browser(): Promise<Finding> {
  const status = await daemonStatus();
  const builds = builtEngines().flatMap((engine) => packagedBuild(engine) ?? []);
  const paired = readPairings(homePaths().pairings).map(({ id, name, port }) => ({
    name: scrubLine(name, 40),
    port,
    link: status?.browsers.find((each) => each.id === id),
  }));
  if (paired.length === 0) return { summary: `none is paired, so ${findBrowser()} is launched` };
  return {
    summary: paired.map(({ name, link }) => `${name} (${link ? 'connected' : 'paired'})`).join(', '),
    warnings: paired.flatMap(({ name, port, link }) => {
      if (link)
        return when(
          !builds.includes(link.build ?? ''),
          `${name} runs another build of the extension. ${UPDATE} If that does not help, reload it on the extensions page.`,
        );
      const fix =
        status?.port === port
          ? 'Open it, and check that the extension is on.'
          : `It was last on port ${port}: if it is open, run \`sitelore pair\`.`;
      return when(status !== undefined, `${name} is not connected, so clients get a managed browser. ${fix}`);
    }),
  };
}

async function page(): Promise<Finding> {
  const { outcome, detail } = await roundTrip((await connectedOwnBrowser()) !== undefined);
  return {
    summary: outcome === 'ok' ? detail : '',
    problems: when(outcome === 'failed', detail),
    warnings: when(outcome === 'refused', detail),
  };
}

export const linkChecks = (isLive: boolean): Checks => ({
  clients,
  command,
  daemon,
  helper,
  extension,
  browser,
  page: isLive ? page : () => ({ summary: 'not tried; `sitelore doctor --live` starts Sitelore and opens one' }),
});
