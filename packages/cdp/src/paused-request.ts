import type { Answer, PausedRequest } from '@sitelore/engine';
import type { Protocol } from 'devtools-protocol';
import type { TabDevtools } from './devtools.js';

/** A pattern cannot name a method, so the reads of these types are paused too. */
const WRITING_TYPES = ['Document', 'XHR', 'Fetch', 'Ping', 'Other'] as const;
export const PATTERNS = { all: {}, writes: { patterns: WRITING_TYPES.map((resourceType) => ({ resourceType })) } };

const succeeds = (command: Promise<unknown>): Promise<boolean> =>
  command.then(
    () => true,
    () => false,
  );

/** `postData` is missing for a body with a file, whose other parts are still given. */
function bodyOf({ postData, postDataEntries = [], hasPostData }: Protocol.Network.Request): string | undefined {
  if (postData !== undefined || !hasPostData) return postData;
  return textOf(postDataEntries.map(({ bytes = '' }) => bytes)) || '(a stream or a file)';
}

/** The browser adds the cookies itself. */
const withoutCache = (headers: Protocol.Network.Headers): Protocol.Fetch.HeaderEntry[] => [
  ...Object.entries(headers).flatMap(([name, value]) =>
    /^(?:cookie|cache-control)$/i.test(name) ? [] : { name, value },
  ),
  { name: 'Cache-Control', value: 'no-cache' },
];

export function dropPaused(devtools: TabDevtools, id: string, isFailure = false): Promise<boolean> {
  const [requestId = '', sessionId] = id.split(' ');
  const errorReason = isFailure ? 'Failed' : 'Aborted';
  return succeeds(devtools.command('Fetch.failRequest', { requestId, errorReason }, sessionId));
}

const MAX_ANSWER_BYTES = 200_000;

/** Who waits for the answer to each request that was let go. */
export type Answers = Map<string, (answer: Answer) => void>;

const textOf = (base64: string[]): string =>
  new TextDecoder().decode(Uint8Array.from(base64.map((each) => atob(each)).join(''), (byte) => byte.charCodeAt(0)));

/** Reads an answer on its way to the page. The page may never read the body, and the browser then keeps none. */
export async function passAnswer(
  devtools: TabDevtools,
  answers: Answers,
  { requestId, responseStatusCode: status = 0, responseHeaders = [] }: Protocol.Fetch.RequestPausedEvent,
  sessionId: string | undefined,
): Promise<void> {
  const header = (wanted: string): string =>
    responseHeaders.find(({ name }) => name.toLowerCase() === wanted)?.value ?? '';
  const [type, length] = [header('content-type'), header('content-length')];
  const isShortText = /^(?:text\/(?:plain|html)|$)/.test(type) && length !== '' && Number(length) < 2_000;
  const isWanted = (/[/+]json\b/.test(type) && Number(length) <= MAX_ANSWER_BYTES) || isShortText;
  const hasBody = answers.has(requestId) && isWanted && (status < 300 || status >= 400);
  const read = hasBody
    ? await devtools.command('Fetch.getResponseBody', { requestId }, sessionId).catch(() => undefined)
    : undefined;
  const body = read?.base64Encoded ? textOf([read.body]) : read?.body;
  answers.get(requestId)?.({ status, body: body && body.length <= MAX_ANSWER_BYTES ? body : undefined });
  answers.delete(requestId);
  await succeeds(devtools.command('Fetch.continueRequest', { requestId }, sessionId));
}

export function pausedRequestOf(
  devtools: TabDevtools,
  answers: Answers,
  { requestId, request, resourceType, frameId, redirectedRequestId }: Protocol.Fetch.RequestPausedEvent,
  sessionId: string | undefined,
): PausedRequest {
  const { method, url, headers } = request;
  const id = sessionId ? `${requestId} ${sessionId}` : requestId;
  const isPage = resourceType === 'Document';
  return {
    id,
    method,
    url,
    headers,
    body: bodyOf(request),
    from: headers.Referer,
    kind: isPage ? 'page' : resourceType === 'Ping' ? 'beacon' : 'script',
    isTop: isPage && frameId === devtools.topFrame,
    isRedirect: redirectedRequestId !== undefined,
    sender: !sessionId ? 'page' : devtools.workerSessions.has(sessionId) ? 'worker' : 'frame',
    answered: () => new Promise((resolve) => answers.set(requestId, resolve)),
    release: (options) =>
      succeeds(
        devtools.command(
          'Fetch.continueRequest',
          {
            requestId,
            interceptResponse: answers.has(requestId),
            headers: options?.pastCache ? withoutCache(headers) : undefined,
          },
          sessionId,
        ),
      ),
    drop: async (isFailure) => void (await dropPaused(devtools, id, isFailure)),
    async answer(responseCode, responseHeaders, body) {
      await succeeds(
        devtools.command('Fetch.fulfillRequest', { requestId, responseCode, responseHeaders, body }, sessionId),
      );
    },
  };
}
