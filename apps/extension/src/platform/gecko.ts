// The parts of Firefox's extension API that stand in for Chromium's debugger.

export interface RequestEvent {
  phase: 'sent' | 'answered' | 'finished' | 'failed';
  requestId: string;
  frameId: number;
  url: string;
  method: string;
  type: string;
  /** The document that sent it. */
  from?: string;
  status?: number;
  error?: string;
  /** Its start, as text. */
  body?: string;
}

/** A request that has not left yet. `tabId` is -1 for a worker's that no tab owns. */
export interface UnsentRequest extends Pick<RequestEvent, 'requestId' | 'url' | 'method' | 'type' | 'from' | 'body'> {
  tabId: number;
}

export interface Capture {
  /** In the page's own pixels, from its top left corner. */
  rect: { x: number; y: number; width: number; height: number };
  scale: number;
}

export interface Gecko {
  onRequest(tabId: number, listener: (event: RequestEvent) => void, signal: AbortSignal): void;
  /** Each request of any tab that could be a write waits for `mayLeave`. */
  onUnsent(mayLeave: (request: UnsentRequest) => Promise<boolean>, signal: AbortSignal): void;
  /** Asked while the request is held. A script's answer is read on its way to the page. */
  answerTo(request: UnsentRequest): Promise<{ status: number; body?: string }>;
  openerOf(tabId: number): Promise<number | undefined>;
  /** A PNG data URL, also of a tab in the background. */
  capture(tabId: number, capture: Capture): Promise<string>;
}

interface RequestDetails {
  tabId: number;
  frameId: number;
  requestId: string;
  url: string;
  method: string;
  type: string;
  originUrl?: string;
  documentUrl?: string;
  statusCode?: number;
  error?: string;
  requestBody?: { raw?: { bytes?: ArrayBuffer }[]; formData?: Record<string, string[]> } | null;
}

interface Listenable<Listener> {
  addListener(listener: Listener, ...options: unknown[]): void;
  removeListener(listener: Listener): void;
}

interface StreamFilter {
  ondata(event: { data: ArrayBuffer }): void;
  onstop(): void;
  write(data: ArrayBuffer): void;
  disconnect(): void;
}

/** Firefox's own name for the API, with what Chromium's typings lack. */
declare const browser: {
  tabs: { captureTab(tabId: number, options: Capture): Promise<string> };
  sidebarAction: { open(): Promise<void>; toggle(): Promise<void> };
  webRequest: Record<
    | 'onBeforeRequest'
    | 'onBeforeRedirect'
    | 'onHeadersReceived'
    | 'onResponseStarted'
    | 'onCompleted'
    | 'onErrorOccurred',
    Listenable<(details: RequestDetails) => unknown>
  > & { filterResponseData(requestId: string): StreamFilter };
};

const BODY_BYTES = 2_048;
const ANSWER_CHARS = 200_000;
const WRITING_TYPES = ['main_frame', 'sub_frame', 'xmlhttprequest', 'beacon', 'ping', 'other'];

function listen<Listener>(
  event: Listenable<Listener>,
  listener: Listener,
  signal: AbortSignal,
  ...options: unknown[]
): void {
  event.addListener(listener, ...options);
  signal.addEventListener('abort', () => event.removeListener(listener));
}

function bodyOf({ requestBody }: RequestDetails, maxBytes?: number): string | undefined {
  const { raw, formData } = requestBody ?? {};
  if (!formData) return raw?.map(({ bytes }) => new TextDecoder().decode(bytes?.slice(0, maxBytes))).join('');
  const entries = Object.entries(formData).flatMap(([name, values]) => values.map((value) => [name, value]));
  return String(new URLSearchParams(entries)).slice(0, maxBytes);
}

function readAnswer(requestId: string): () => string {
  const filter = browser.webRequest.filterResponseData(requestId);
  const decoder = new TextDecoder();
  let text = '';
  filter.ondata = ({ data }) => {
    filter.write(data);
    text += decoder.decode(data, { stream: true });
    if (text.length > ANSWER_CHARS) filter.disconnect();
  };
  filter.onstop = () => filter.disconnect();
  return () => text;
}

export const gecko: Gecko = {
  answerTo({ requestId, type }) {
    const body = type === 'xmlhttprequest' ? readAnswer(requestId) : undefined;
    const waiting = new AbortController();
    return new Promise((resolve) => {
      const end = ({ requestId: id, statusCode: status = 0 }: RequestDetails): void => {
        if (id !== requestId) return;
        waiting.abort();
        resolve({ status, body: body?.() });
      };
      for (const event of ['onBeforeRedirect', body ? 'onCompleted' : 'onResponseStarted', 'onErrorOccurred'] as const)
        listen(browser.webRequest[event], end, waiting.signal, { urls: ['<all_urls>'] });
    });
  },
  onRequest(tabId, listener, signal) {
    const filter = { tabId, urls: ['<all_urls>'] };
    const as = (phase: RequestEvent['phase']) => (details: RequestDetails) => {
      const { requestId, frameId, url, method, type, originUrl: from, statusCode: status, error } = details;
      listener({
        phase,
        requestId,
        frameId,
        url,
        method,
        type,
        from,
        status,
        error,
        body: bodyOf(details, BODY_BYTES),
      });
    };
    listen(browser.webRequest.onBeforeRequest, as('sent'), signal, filter, ['requestBody']);
    // A demand for a password counts as no answer while Firefox's prompt is open.
    const challenged = (details: RequestDetails): void => {
      if (details.statusCode === 401) as('answered')(details);
    };
    listen(browser.webRequest.onHeadersReceived, challenged, signal, { ...filter, types: ['main_frame'] });
    listen(browser.webRequest.onResponseStarted, as('answered'), signal, filter);
    listen(browser.webRequest.onCompleted, as('finished'), signal, filter);
    listen(browser.webRequest.onErrorOccurred, as('failed'), signal, filter);
  },
  onUnsent(mayLeave, signal) {
    const decide = async (details: RequestDetails): Promise<{ cancel: boolean }> => {
      const { tabId, requestId, url, method, type, originUrl, documentUrl } = details;
      const from = type === 'xmlhttprequest' ? (documentUrl ?? originUrl) : originUrl;
      return { cancel: !(await mayLeave({ tabId, requestId, url, method, type, from, body: bodyOf(details) })) };
    };
    const filter = { urls: ['http://*/*', 'https://*/*'], types: WRITING_TYPES };
    listen(browser.webRequest.onBeforeRequest, decide, signal, filter, ['blocking', 'requestBody']);
  },
  openerOf: async (tabId) => {
    const tab = await chrome.tabs.get(tabId).catch(() => undefined);
    return tab?.url === 'about:blank' ? tab.openerTabId : undefined;
  },
  // Firefox multiplies the scale by the page's zoom.
  capture: async (tabId, { rect, scale }) =>
    browser.tabs.captureTab(tabId, { rect, scale: scale / (await chrome.tabs.getZoom(tabId)) }),
};

/** Both work only during a click of the person's. */
export const sidebar = {
  open: (): Promise<void> => browser.sidebarAction.open(),
  toggle: (): Promise<void> => browser.sidebarAction.toggle(),
};
