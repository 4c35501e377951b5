import type { Socket } from '@sitelore/protocol';

const OPEN = 1;
const CLOSED = 3;

/** A port between the worker and one of the extension's pages, in the shape that a Channel takes. */
export function socketOf(port: chrome.runtime.Port): Socket {
  let readyState = OPEN;
  port.onDisconnect.addListener(() => {
    readyState = CLOSED;
  });
  return {
    get readyState() {
      return readyState;
    },
    send: (data) => port.postMessage(data),
    close() {
      readyState = CLOSED;
      port.disconnect();
    },
    addEventListener(type: string, listener: (event: { data: unknown }) => void) {
      if (type === 'message') port.onMessage.addListener((data) => listener({ data }));
      else if (type === 'close') port.onDisconnect.addListener(() => listener({ data: undefined }));
    },
  };
}

/** The page's side. It starts the worker if that has been stopped. */
export const connectToWorker = (): Socket => socketOf(chrome.runtime.connect());
