// A Firefox that Sitelore did not start, with the built extension in it. The caller plays its person, through BiDi.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { findBrowser } from '@sitelore/protocol/node';
import { WebSocket } from 'ws';

const EXTENSION = fileURLToPath(new URL('../../apps/extension/dist-firefox', import.meta.url));
const PATIENCE_MS = 60_000;

export function findFirefox() {
  try {
    return findBrowser(process.env, 'firefox');
  } catch {
    return undefined;
  }
}

async function until(find, what) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(100)) {
    const found = await find();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

async function connect(firefox) {
  const url = await new Promise((resolve, reject) => {
    firefox.once('exit', () => reject(new Error('Firefox exited')));
    createInterface(firefox.stderr).on(
      'line',
      (line) => line.startsWith('WebDriver BiDi') && resolve(line.split(' ').at(-1)),
    );
  });
  const socket = new WebSocket(`${url}/session`).on('error', () => {});
  await once(socket, 'open');
  const waiting = [];
  socket.on('message', (data) => {
    const answer = JSON.parse(data);
    waiting[answer.id]?.(answer);
  });
  return (method, params = {}) =>
    new Promise((resolve, reject) => {
      const id =
        waiting.push(({ result, error, message }) =>
          error ? reject(new Error(`${error}: ${message}`)) : resolve(result),
        ) - 1;
      socket.send(JSON.stringify({ id, method, params }));
    });
}

function pageOf(send, context) {
  async function evaluate(work, ...args) {
    const expression = `(async () => JSON.stringify(await (${work})(...${JSON.stringify(args)})))()`;
    const { result, exceptionDetails } = await send('script.evaluate', {
      expression,
      target: { context },
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.text);
    return result.value && JSON.parse(result.value);
  }
  const perform = (source) => send('input.performActions', { context, actions: [source] });
  const centreOf = (selector, text) => {
    const element = [...document.querySelectorAll(selector)].find((each) => !text || each.innerText.trim() === text);
    element?.scrollIntoView({ block: 'center' });
    const box = element?.getBoundingClientRect();
    return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  async function click(selector, text) {
    const point = await until(() => evaluate(centreOf, selector, text), text ?? selector);
    const presses = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    await perform({ type: 'pointer', id: 'mouse', actions: [{ type: 'pointerMove', ...point }, ...presses] });
  }
  return {
    context,
    evaluate,
    click,
    async type(selector, text) {
      await click(selector);
      const actions = [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
      await perform({ type: 'key', id: 'keyboard', actions });
    },
    sees: (text) => until(() => evaluate((wanted) => document.body?.innerText.includes(wanted), text), text),
  };
}

export async function launchOwnFirefox({ display } = {}) {
  const profile = mkdtempSync(join(tmpdir(), 'sitelore-firefox-'));
  const preferences = {
    // A person's Firefox has its pop-up blocker on.
    'dom.disable_open_during_load': true,
    'browser.download.folderList': 2,
    'browser.download.dir': join(profile, 'downloads'),
    // Nothing leaves this computer.
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.http_port': 9,
    'network.proxy.ssl_port': 9,
    'network.proxy.failover_direct': false,
  };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));
  const flags = ['--no-remote', '--profile', profile, '--remote-debugging-port', '0', '--remote-allow-system-access'];
  const firefox = spawn(findFirefox(), [...flags, ...(display ? [] : ['--headless'])], {
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...process.env, ...(display && { DISPLAY: display }) },
  });
  const exited = once(firefox, 'exit');
  const send = await connect(firefox);
  const unhandledPromptBehavior = { default: 'ignore', beforeUnload: 'ignore' };
  await send('session.new', { capabilities: { alwaysMatch: { unhandledPromptBehavior } } });
  await send('webExtension.install', { extensionData: { type: 'path', path: EXTENSION } });

  async function pageAt(part) {
    const find = async () => (await send('browsingContext.getTree')).contexts.findLast(({ url }) => url.includes(part));
    return pageOf(send, (await until(find, part)).context);
  }
  // The extension opens its options when it is installed.
  const options = await pageAt('/options.html');
  return {
    send,
    options,
    pageAt,
    async open(url) {
      const { context } = await send('browsingContext.create', { type: 'tab' });
      await send('browsingContext.navigate', { context, url, wait: 'complete' });
      return pageOf(send, context);
    },
    /** Presses the toolbar button. BiDi cannot reach a sidebar, but the extension's other pages can. */
    async openSidebar() {
      const [{ context }] = (await send('browsingContext.getTree', { 'moz:scope': 'chrome' })).contexts;
      await pageOf(send, context).evaluate(() => {
        const { extension } = WebExtensionPolicy.getByID('sitelore@sitelore');
        extension.apiManager.global.browserActionFor(extension).triggerAction(window);
      });
      const look = (name) => {
        const body = chrome.extension.getViews({ type: 'sidebar' })[0]?.document.body;
        if (!name) return body?.innerText ?? '';
        const button = [...(body?.querySelectorAll('button:enabled') ?? [])].find(
          (each) => each.innerText.trim().split('\n')[0] === name,
        );
        button?.click();
        return button !== undefined;
      };
      const text = () => options.evaluate(look);
      const waitFor = (find, what) =>
        until(find, what).catch(async (error) => Promise.reject(new Error(`${error.message} in:\n${await text()}`)));
      return {
        press: (name) => waitFor(() => options.evaluate(look, name), name),
        sees: (wanted) => waitFor(async () => (await text()).includes(wanted), wanted),
      };
    },
    async pair(code) {
      await options.type('input.code', code);
      await options.click('button', 'Pair');
      await options.sees('Connected');
    },
    async close() {
      firefox.kill();
      await exited;
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
