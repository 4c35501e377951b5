import { EMPTY_PAGE, localStorageScript, type StorageState, stateRefused, toCookieParam } from '@sitelore/protocol';
import { type CdpConnection, command, listen } from './connection.js';

/** Only a page of an origin can write its local storage. This one is made up here: the site is sent nothing. */
async function fillLocalStorage(
  connection: CdpConnection,
  origins: StorageState['origins'],
  browserContextId: string | undefined,
): Promise<void> {
  const blank = { url: 'about:blank', browserContextId, background: true };
  const { targetId } = await command(connection, 'Target.createTarget', blank);
  const { sessionId } = await command(connection, 'Target.attachToTarget', { targetId, flatten: true });
  const stop = listen(connection, 'Fetch.requestPaused', ({ requestId }, from) => {
    if (from !== sessionId) return;
    const page = { requestId, responseCode: 200, responseHeaders: EMPTY_PAGE.headers, body: btoa(EMPTY_PAGE.html) };
    command(connection, 'Fetch.fulfillRequest', page, sessionId).catch(() => undefined);
  });
  try {
    await command(connection, 'Network.enable', {}, sessionId);
    await command(connection, 'Network.setBypassServiceWorker', { bypass: true }, sessionId);
    await command(connection, 'Fetch.enable', {}, sessionId);
    for (const { origin: address, localStorage } of origins) {
      const { origin } = new URL(address);
      await command(connection, 'Page.navigate', { url: origin }, sessionId);
      const expression = localStorageScript(origin, localStorage);
      const { exceptionDetails } = await command(connection, 'Runtime.evaluate', { expression }, sessionId);
      if (exceptionDetails) throw stateRefused(`the local storage of ${origin}`);
    }
  } finally {
    await command(connection, 'Target.closeTarget', { targetId }).catch(() => undefined);
    stop();
  }
}

/** Adds cookies and local storage to a browser, or to one of its contexts. Call it before a page is opened there. */
export async function applyStorageState(
  connection: CdpConnection,
  { cookies, origins }: StorageState,
  browserContextId?: string,
): Promise<void> {
  if (cookies.length > 0)
    await command(connection, 'Storage.setCookies', { cookies: cookies.map(toCookieParam), browserContextId }).catch(
      (error) => {
        throw /cookie/i.test(String(error)) ? stateRefused('a cookie of the storage state') : error;
      },
    );
  const filled = origins.filter(({ localStorage }) => localStorage.length > 0);
  if (filled.length > 0) await fillLocalStorage(connection, filled, browserContextId);
}
