// A browser of one tab, with a page of buttons and fields that is no more than a list.
import { Blocklist, createEngine } from '@sitelore/engine';
import { policySchema } from '@sitelore/gates';
import { SiteloreError } from '@sitelore/protocol';
import { createNanoEvents } from 'nanoevents';

export const SHOP = 'https://shop.example/';
const FORM = { method: 'post', action: `${SHOP}orders`, fields: [] };

export const button = (name, facts = {}) => ({
  kind: 'other',
  facts: { role: 'button', tag: 'button', name, ...facts },
});
export const submit = (name) => button(name, { submits: true, form: FORM });
export const field = (name) => ({ kind: 'text', facts: { role: 'textbox', tag: 'input', name, editable: 'line' } });

/** A control's name is its selector. `page.sent` has every message to the page, and `page.input` all that reached it. */
export async function startEngine(controls, { answer = () => 'no', features, kind = 'headless' } = {}) {
  const events = createNanoEvents();
  const page = { url: 'about:blank', document: 0, text: '', landings: [], sent: [], input: [], redirects: {}, events };
  const [questions, downloads, notified] = [[], [], []];
  let aimedAt;

  function inspect({ id }) {
    aimedAt = controls[id];
    const { kind, facts } = aimedAt;
    const binding = `${id} ${aimedAt.version}`;
    return { id, kind, facts, binding, label: facts.name, url: page.url, readOnly: false, hasSuggestions: false };
  }
  const lines = () => (page.text ? [{ depth: 0, role: 'text', value: page.text }] : []);
  const printOf = ({ facts: { role, name, tag } }) => ({ role, name, tag });
  const replies = {
    select({ selector }) {
      const only = controls.findIndex(({ facts }) => facts.name === selector);
      return { count: Number(only >= 0), lines: [], frames: [], only: only < 0 ? undefined : only };
    },
    inspect,
    aim: (request) => ({ ...inspect(request), point: { x: 1, y: 1 }, size: { x: 9, y: 9 }, scrolled: false }),
    beginTyping: (request) => ({ ...inspect(request), armed: request.arm !== 'never' }),
    endTyping: () => ({ landing: 'landed', quiet: false, outcome: 'exact' }),
    release: () => ({ landing: page.landings.shift() ?? 'landed' }),
    settle: () => ({ leaving: false, loading: false, blank: false }),
    snapshot: () => ({ lines: lines(), extent: 'whole' }),
    readList: () => ({ list: page.list?.(), frames: [] }),
    changes: () => ({ known: true, lines: lines(), gone: [], cut: false, undone: false }),
    fingerprint: ({ id }) => ({ print: printOf(controls[id]), kind: controls[id].kind }),
    search: () => ({ candidates: controls.map((each, id) => ({ id, print: printOf(each) })), more: false, frames: [] }),
    aftermath: ({ texts }) => ({ shows: texts.map(() => false), notices: [], asksPassword: false, frames: [] }),
  };

  const driver = {
    events,
    frames: {
      async send(_, { operation, request }) {
        page.sent.push(operation);
        const standing = { document: `d${page.document}`, url: page.url, hasHeld: false, isParsing: false };
        return { answer: { ...standing, reply: replies[operation]?.(request) ?? {} } };
      },
      inject: async () => {},
      childrenOf: async () => [],
      urls: async () => [page.url],
    },
    input: {
      async click() {
        page.input.push(`click ${aimedAt.facts.name}`);
        aimedAt.onClick?.(page);
      },
      insertText: async (_, text) => void page.input.push(`type ${text}`),
    },
    attach: async () => {},
    can: () => true,
    pauseRequests: async () => {},
    async load(url) {
      page.url = page.redirects[url] ?? url;
      page.document++;
      events.emit('navigation', { type: 'committed', frameId: 0, url: page.url });
      return {};
    },
    answerDialog: async (accept) => void page.input.push(`answer ${accept}`),
  };
  /** Has the page send a request. Its `fate` is `sent` or `dropped`, once it has one. */
  page.request = (method, path, more = {}) => {
    const request = { id: path, method, url: SHOP + path, sender: 'page', isTop: false, isRedirect: false, ...more };
    const end = (fate) => async () => Boolean(Object.assign(request, { fate }));
    events.emit('paused', Object.assign(request, { release: end('sent'), drop: end('dropped') }));
    return request;
  };
  page.download = (name) => {
    downloads.push({ id: downloads.length, url: SHOP + name, path: `/saved/${name}`, bytes: 1, state: 'complete' });
    events.emit('download', SHOP + name, name);
  };

  const info = () => ({ id: 1, url: page.url, title: '', loading: false });
  const blocklist = new Blocklist();
  const engine = await createEngine({
    kind,
    features,
    blocklist,
    browser: {
      isMac: false,
      drive: () => driver,
      unsupported: (purpose) => new SiteloreError('unsupported', purpose, ''),
      tabs: {
        list: async () => [info()],
        get: async () => info(),
        front: async () => info(),
        onClosed() {},
        onOpenedBy() {},
      },
      downloads: {
        find: async (url) => downloads.find((each) => each.url === url),
        discard: async (id) => void Object.assign(downloads[id], { state: 'failed' }),
      },
    },
    host: {
      storage: { get: async () => undefined, set: async () => {} },
      ask: async ({ question }) => questions.push(question) && answer(question),
      notify: async (title) => void notified.push(title),
      keepDownload: async () => ({}),
    },
  });
  engine.setClients(['agent']);
  engine.workspace.lend('agent', 1);

  async function call(tool, input = {}, { policy = {}, ...more } = {}) {
    const terms = {
      callId: 'c',
      client: 'agent',
      groups: [],
      grants: [],
      passwordGrants: [],
      readRoutes: [],
      blocked: [],
      firstRef: 1,
    };
    const request = { ...terms, tool, arguments: input, policy: policySchema.parse(policy), ...more };
    const outcome = await engine.call(request, new AbortController().signal);
    return { ...outcome, code: outcome.failure?.code, text: outcome.parts.map(({ text }) => text).join('\n') };
  }
  await call('browser_navigate', { url: SHOP });
  page.sent.length = 0;
  const click = (target, terms) => call('browser_click', { target }, terms);
  return { engine, blocklist, page, questions, downloads, notified, call, click };
}
