import { LIMITS, SiteloreError, WATCH_LIMITS } from '@sitelore/protocol';
import { siteOf } from '@sitelore/scope';
import { redact } from '@sitelore/scrubber';
import { isCredentialHeader, type RequestEntry, type Ring, toHar, withoutBlocked } from '@sitelore/watch';
import * as z from 'zod';
import type { Call } from '../action/call.js';
import { gateIntent } from '../action/gate.js';
import { saveFile, saveText } from '../action/save.js';
import type { Recording } from '../debug/recording.js';
import { toBase64 } from '../debug/routes.js';
import { inPreparedTab } from '../debug/where.js';
import { rememberFieldSecrets } from '../guard/field-secrets.js';
import { compile } from '../page/text.js';
import { sleep } from '../time.js';
import { defineTool } from './define.js';

const READ_CHARS = LIMITS.snapshotChars - 600;
const SHORTEST_CREDENTIAL = 8;
const FIELDS_MS = 2_000;
const bodySchema = z.object({
  body: z.string().optional(),
  postData: z.string().optional(),
  base64Encoded: z.boolean().optional(),
});

export const diagnostics = defineTool('browser_diagnostics', {
  async run(call, { action, seconds }) {
    const { diagnostics, workspace } = call.runtime;
    if (action === 'start')
      return inPreparedTab(call, 'Diagnostics', async (tab) =>
        call.say((await diagnostics.start(tab, call.client, seconds * 1000)).summary),
      );
    const here = diagnostics.all.filter(({ tab }) => tab.id === workspace.currentId(call.client));
    const own = diagnostics.all.filter(({ client }) => client === call.client);
    // With none in the current tab, stop means those that the client left running in others.
    const stoppable = own.filter(({ isOn }) => isOn);
    const stopped = stoppable.some((each) => here.includes(each)) ? here : stoppable;
    if (action === 'stop') for (const recording of stopped) recording.end('stopped');
    for (const recording of diagnostics.all) {
      const whose = own.includes(recording) ? 'Another tab' : "Another agent's";
      call.say(`- ${here.includes(recording) ? 'This tab' : whose}: ${recording.summary}`);
    }
    if (diagnostics.all.length === 0) call.say('No diagnostics have been started.');
  },
});

function withRecording(call: Call, work: (recording: Recording) => Promise<void>): Promise<void> {
  const { diagnostics } = call.runtime;
  return call.inCurrentTab('read', async (tab) => {
    await diagnostics.refuseBlockedFrames(tab);
    const earlier = diagnostics.of(tab.id);
    const recording = earlier ?? (await diagnostics.start(tab, call.client, WATCH_LIMITS.diagnosticsSeconds * 1000));
    // A page may log or send what its password field holds. One that is stuck is still worth reading.
    await Promise.race([rememberFieldSecrets(call, tab).catch(() => undefined), sleep(FIELDS_MS)]);
    if (!earlier) call.say("Diagnostics began just now: the page's earlier requests show only after a reload.");
    if (recording.wasInterrupted) call.say('The extension restarted, and what it had recorded before then is lost.');
    await work(recording);
  });
}

const tally = ({ total, evicted }: Ring<unknown>, { standing }: Recording): string =>
  `${total} recorded, ${evicted} evicted. ${standing}`;

/** Text for a file, which is sealed like any result. */
const sealed = (call: Call, text: string): string => redact(call.excerpt(text, text.length * 20));

/** As many of the newest as one result holds, oldest first. */
function presentNewest<Entry>(call: Call, entries: Entry[], lineOf: (entry: Entry) => string, counts: string): void {
  const lines: string[] = [];
  let room = READ_CHARS;
  for (const entry of entries.toReversed()) {
    const line = lineOf(entry);
    room -= line.length + 1;
    if (room < 0) break;
    lines.unshift(line);
  }
  const shown = lines.length < entries.length ? `The newest ${lines.length} of ${entries.length}` : entries.length;
  call.say(`${shown} shown; ${counts}`);
  call.quote(lines.join('\n'));
}

export const consoleMessages = defineTool('browser_console_messages', {
  run: (call, { level, all, filename }) =>
    withRecording(call, async (recording) => {
      const entries = recording.console
        .read(level, all)
        .filter(({ url }) => !(siteOf(url) && call.runtime.blocklist.has(url)));
      const lineOf = ({ level, text, url, line }: (typeof entries)[number]): string =>
        `[${level}] ${sealed(call, text).replaceAll('\n', '\n  ')}${url && ` @ ${call.excerpt(url, 120)}${line ? `:${line}` : ''}`}`;
      const counts = tally(recording.console.ring, recording);
      if (!filename) return presentNewest(call, entries, lineOf, counts);
      call.say(counts);
      await saveText(call, filename, entries.map(lineOf).join('\n'));
    }),
});

const shownOf = (call: Call, entry: RequestEntry): RequestEntry =>
  withoutBlocked(entry, (url) => call.runtime.blocklist.has(url));

function requestLine(call: Call, { index, method, url, response, error, ms }: RequestEntry, urlChars = 300): string {
  const outcome = [
    response && `[${response.status}]`,
    error ?? (ms === undefined ? !response && 'pending' : `${ms} ms`),
  ];
  return `${index}. [${method}] ${call.excerpt(url, urlChars)} => ${outcome.filter(Boolean).join(' ')}`;
}

export const networkRequests = defineTool('browser_network_requests', {
  async run(call, { filter, all, filename, ...rest }) {
    const pattern = filter ? compile(filter) : undefined;
    await withRecording(call, async (recording) => {
      const isHar = /\.har$/i.test(filename ?? '');
      // The pattern sees what the agent would see, or it could spell out a secret in an address.
      const entries = recording.network
        .read(rest.static || isHar, all)
        .filter(
          ({ url }) => !call.runtime.blocklist.has(url) && (!pattern || pattern.matcher(sealed(call, url)).find()),
        )
        .map((entry) => shownOf(call, entry));
      const counts = tally(recording.network.ring, recording);
      if (!filename) return presentNewest(call, entries, (entry) => requestLine(call, entry), counts);
      call.say(counts);
      if (!isHar)
        return saveText(call, filename, entries.map((entry) => requestLine(call, entry, LIMITS.urlChars)).join('\n'));
      const creator = { name: 'Sitelore', version: call.runtime.host.version };
      const har = toHar(entries, creator, (part) => sealed(call, part));
      await saveFile(call, filename, toBase64(JSON.stringify(har, null, 1)));
    });
  },
});

/** A credential is known by its header's name, whatever its value looks like. */
const sealHeaders = ({ runtime: { sealer } }: Call, { url }: RequestEntry, lines: string): string =>
  lines.replace(/^(.+?): ((?:Bearer |Basic )?)(.+)$/gim, (line, name, scheme, value) => {
    if (!isCredentialHeader(name)) return line;
    const handle =
      value.length < SHORTEST_CREDENTIAL ? '[redacted]' : sealer.remember(value, siteOf(url) ?? '', 'token');
    return `${name}: ${scheme}${handle}`;
  });

async function readBody(call: Call, { tab, isOn }: Recording, entry: RequestEntry, side: string): Promise<string> {
  const { requestId, session, url, method, redirected } = entry;
  const noBody = new SiteloreError(
    'not_found',
    `The browser holds no ${side} body for request ${entry.index}.`,
    'Bodies of up to 5 MB are kept while diagnostics run and the page stays: repeat the request.',
  );
  if (!isOn || redirected) throw noBody;
  const detail = `Read the ${side} body of ${method} ${call.excerpt(url, 300)}`;
  const intent = { action: { kind: 'read_body' }, url, binding: requestId, detail } as const;
  await gateIntent(call, intent);
  await rememberFieldSecrets(call, tab);
  const command = side === 'request' ? 'Network.getRequestPostData' : 'Network.getResponseBody';
  const reply = await tab.race(tab.devtools.send(command, { requestId }, session).catch(() => Promise.reject(noBody)));
  const { body, postData, base64Encoded } = bodySchema.parse(reply);
  const text = body ?? postData ?? '';
  if (!base64Encoded) return text;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(Uint8Array.from(atob(text), (char) => char.charCodeAt(0)));
  } catch {
    throw new SiteloreError('unsupported', 'That body is not text.', 'browser_downloads can save its URL.');
  }
}

export const networkRequest = defineTool('browser_network_request', {
  run: (call, { index, part, filename }) =>
    withRecording(call, async (recording) => {
      const { ring } = recording.network;
      const recorded = ring.at(index);
      if (!recorded)
        throw new SiteloreError(
          'not_found',
          index <= ring.evicted ? `Request ${index} was evicted.` : `There is no request ${index}.`,
          'List them with browser_network_requests.',
        );
      call.runtime.blocklist.refuse(recorded.url);
      const entry = shownOf(call, recorded);
      const [side = '', piece] = part?.split('-') ?? [];
      const headers = [
        side !== 'response' && `Request headers:\n${sealHeaders(call, entry, entry.requestHeaders)}`,
        side !== 'request' && `Response headers:\n${sealHeaders(call, entry, entry.response?.headers ?? '')}`,
      ];
      const text =
        piece === 'body'
          ? await readBody(call, recording, entry, side)
          : [requestLine(call, entry, LIMITS.urlChars), ...headers].filter(Boolean).join('\n');
      const most = filename ? LIMITS.savedChars : READ_CHARS;
      const shown = call.excerpt(text, most, entry.url);
      if (filename) await saveText(call, filename, shown);
      else call.quote(shown);
      if (text.length > most || !text) call.say(text ? `Cut at ${most} of ${text.length} characters.` : 'It is empty.');
    }),
});
