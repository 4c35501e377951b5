import type { ContentPlatform } from './types.js';

export const contentPlatform: ContentPlatform = {
  shadowRootOf: (element) => {
    const root =
      element.shadowRoot ?? (element instanceof HTMLElement ? chrome.dom.openOrClosedShadowRoot(element) : null);
    return root instanceof ShadowRoot ? root : null;
  },
  onRequest(answer) {
    chrome.runtime.onMessage.addListener((message, _sender, respond: (answer: unknown) => void) => {
      void answer(message).then(respond);
      return true;
    });
  },
  isAlive: () => chrome.runtime?.id !== undefined,
};
