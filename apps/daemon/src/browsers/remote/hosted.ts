// The engine inside the daemon, for a browser with no extension. To the rest of the daemon it is a browser like any other.
import { fileURLToPath } from 'node:url';
import { applyStorageState, driveBrowser, firstPageOf, watchDownloads } from '@sitelore/cdp/node';
import { Blocklist, createEngine, type Host } from '@sitelore/engine';
import {
  type BrowserCall,
  type BrowserChoice,
  cancelled,
  daemonToBrowser,
  messageOf,
  type Outcome,
  Peer,
  type RemoteChoice,
  randomHex,
  SiteloreError,
  storageStateSchema,
  toFailure,
} from '@sitelore/protocol';
import { maySend } from '@sitelore/recorder';
import { failed } from '@sitelore/site-tools';
import manifest from '../../../package.json' with { type: 'json' };
import { browserLost } from '../browser.js';
import { isLoopback } from './address.js';
import { channelPair } from './channel-pair.js';
import { type Link, linkToEndpoint } from './endpoint.js';
import { linkToGrid } from './grid.js';
import type { HostHandlers, RemoteBrowser } from './remote-browser.js';

const PAGE_SCRIPTS = fileURLToPath(new URL('in-page', import.meta.url));
const LETTING_GO_MS = 2_000;

function hostOf(handlers: HostHandlers, lifetime: AbortSignal): Host {
  return {
    version: manifest.version,
    // It ends with its connection, so there is nothing to come back to.
    storage: { get: async () => undefined, set: async () => {} },
    ask: async (request, signal) => handlers.ask(request, AbortSignal.any([signal, lifetime])),
    spendPassword: async (request, signal) => handlers.spendPassword(request, signal),
    stageFiles: async (request, signal) => handlers.stageFiles(request, signal),
    readStaged: async (request) => handlers.readStaged(request, lifetime),
    readState: async (request) => storageStateSchema.parse(await handlers.readState(request, lifetime)),
    saveOutput: async (request) => handlers.saveOutput(request, lifetime),
    keepDownload: async (request) => handlers.keepDownload(request, lifetime),
    listDownloads: async (request) => handlers.listDownloads(request, lifetime),
  };
}

/**
 * A browser lets go of the requests that we hold when we lose it, so the engine's own account of what left is not
 * trusted then. A run has sent nothing only if no step that could have was begun.
 */
function lostDuring({ replay }: BrowserCall, begun: number): Outcome {
  const steps = replay?.workflow.steps.slice(0, begun) ?? [];
  const committed = steps.some((step) => maySend(step, step.writes === undefined));
  const failure =
    replay && !committed
      ? new SiteloreError('browser_disconnected', 'The browser was lost before anything was sent.', 'Run it again.')
      : browserLost();
  return { ...failed(toFailure(failure)), replay: replay && { done: [], skipped: [], committed } };
}

async function drive(
  { name, socket, release }: Link,
  { kind, url }: RemoteChoice,
  { isolated, storageState }: NonNullable<BrowserChoice['launch']>,
  handlersFor: (browser: string) => HostHandlers,
): Promise<RemoteBrowser> {
  const id = `remote-${randomHex(4)}`;
  const isShared = kind === 'endpoint';
  // Another sign-in must not replace those of whoever else uses the browser.
  const { targetId, browserContextId } = await firstPageOf(socket, isShared && Boolean(isolated || storageState));
  if (storageState) await applyStorageState(socket, storageState, browserContextId);
  const downloads = await watchDownloads(socket, browserContextId, isShared && isLoopback(new URL(url)));
  const browser = await driveBrowser(socket, { targetId, downloads, scripts: PAGE_SCRIPTS });

  const lifetime = new AbortController();
  const blocklist = new Blocklist();
  let stepsBegun = 0;
  const engine = await createEngine({
    browser,
    host: hostOf(handlersFor(id), lifetime.signal),
    kind: isShared ? 'own' : 'headless',
    blocklist,
    onStep(_, index) {
      stepsBegun = Math.max(stepsBegun, index + 1);
    },
  });

  let underWay = 0;
  async function call(request: BrowserCall, signal: AbortSignal): Promise<Outcome> {
    engine.setClients([request.client]);
    blocklist.set(request.blocked);
    if (underWay++ === 0) stepsBegun = 0;
    const outcome = await new Promise<Outcome | undefined>((resolve, reject) => {
      const giveUp = (): void => resolve(undefined);
      lifetime.signal.addEventListener('abort', giveUp);
      engine
        .call(request, AbortSignal.any([signal, lifetime.signal]))
        .then(resolve, reject)
        .finally(() => lifetime.signal.removeEventListener('abort', giveUp));
    }).finally(() => underWay--);
    // A browser that is going down fails a step before its connection closes.
    const isTold = outcome && (outcome.failure ? await socket.isAlive() : socket.isOpen);
    return isTold ? outcome : lostDuring(request, stepsBegun);
  }

  const [near, far] = channelPair();
  const { currentUrl, trail, findLandmarks } = daemonToBrowser;
  new Peer(far, {
    serves: { call: daemonToBrowser.call, currentUrl, trail, findLandmarks },
    calls: {},
    lost: cancelled,
    handlers: {
      call,
      currentUrl: async ({ client }) => ({ url: await engine.workspace.currentUrl(client) }),
      trail: ({ client }) => engine.trail(client),
      findLandmarks: (request, signal) => engine.mapper.findLandmarks(request, signal),
    },
  });

  const closed = Promise.race([socket.closed, near.closed]).then(async () => {
    lifetime.abort(cancelled());
    engine.hold.end();
    const patience = setTimeout(() => socket.close(), LETTING_GO_MS);
    await browser.close().catch(() => undefined);
    clearTimeout(patience);
    engine.setClients([]);
    await release();
  });
  return {
    info: { id, name, kind: 'remote' },
    peer: new Peer(near, { serves: {}, handlers: {}, calls: daemonToBrowser, lost: browserLost }),
    isOpen: () => socket.isOpen && near.isOpen,
    close() {
      near.close();
      return closed;
    },
  };
}

export async function openRemote(
  remote: RemoteChoice,
  launch: BrowserChoice['launch'],
  handlersFor: (browser: string) => HostHandlers,
): Promise<RemoteBrowser> {
  const link = await (remote.kind === 'grid' ? linkToGrid : linkToEndpoint)(remote);
  return drive(link, remote, launch ?? {}, handlersFor).catch(async (error) => {
    await link.release();
    if (error instanceof SiteloreError) throw error;
    throw new SiteloreError(
      'browser_failed',
      `${link.name} could not be driven: ${messageOf(error)}`,
      "It takes Chromium, Chrome or Edge, and the whole browser's endpoint and not one page's.",
    );
  });
}
