import './no-eval.js';
import { runCall } from './action/run-call.js';
import { createBrowser } from './browser.js';
import { bidi } from './firefox/bidi.js';
import { DaemonLink } from './link/daemon-link.js';
import { forgetPairing } from './link/pairing.js';
import { serveMaps } from './maps/serve-maps.js';
import { servePanel } from './panel/serve-panel.js';
import { servePages } from './person/serve-pages.js';
import { platform } from './platform/index.js';
import { serveRuns } from './runs/serve-runs.js';
import { runToolsOnVisit } from './saved/on-visit.js';
import { serveActivity } from './watch/serve-activity.js';
import { trailOf } from './workflows/trail.js';

const browser = createBrowser();

const link: DaemonLink = new DaemonLink({
  ...serveRuns(browser, () => link),
  ...serveMaps(browser),
  ...bidi.serve(() => link),
  call: async (request, signal) => runCall(await browser, link, request, signal),
  currentUrl: async ({ client }) => ({ url: await (await browser).workspace.currentUrl(client) }),
  trail({ client }) {
    const { events = [], gaps = [] } = trailOf(client) ?? {};
    return { events, gaps: [...gaps] };
  },
  async clients({ clients }) {
    const { diagnostics, overrides, workspace } = await browser;
    for (const part of [diagnostics, overrides, workspace]) part.setConnected(clients);
    return {};
  },
  ask: async (prompt, signal) => (await (await browser).windows.show({ kind: 'approval', ...prompt }, signal)).answer,
  revoked: () => forgetPairing().then(() => ({})),
});

servePages(browser, link);
servePanel(browser, link);
serveActivity(browser, link);
runToolsOnVisit(browser, link);
platform.pages.onInstalled(async () => (await browser).workspace.kind === 'own' && platform.pages.openOptions());

link.onChange(() => void bidi.prepareIfManaged());
platform.keepWaking(() => link.connect());
link.connect();
