import './no-eval.js';
import { runCall } from './action/run-call.js';
import { createBrowser } from './browser.js';
import { DaemonLink } from './link/daemon-link.js';
import { platform } from './platform/index.js';

const browser = createBrowser();

const link: DaemonLink = new DaemonLink({
  call: async (request, signal) => runCall(await browser, link, request, signal),
  currentUrl: async ({ client }) => ({ url: await (await browser).workspace.currentUrl(client) }),
  async clients({ clients }) {
    (await browser).workspace.setConnected(clients);
    return {};
  },
});

platform.keepWaking(() => link.connect());
link.connect();
