// What recording needs of a browser: content scripts and navigation events, and never the debugger.

export interface Arrival {
  tabId: number;
  frameId: number;
  url: string;
  at: number;
  by: 'page' | 'person' | 'history';
  isNewDocument: boolean;
}

interface Transition {
  tabId: number;
  frameId: number;
  url: string;
  timeStamp: number;
  transitionType: string;
  transitionQualifiers: string[];
}

const BY_PERSON = ['typed', 'auto_bookmark', 'generated', 'keyword', 'reload'];
const ignore = (): undefined => undefined;

function moverOf(
  { transitionType, transitionQualifiers: qualifiers }: Transition,
  isNewDocument: boolean,
): Arrival['by'] {
  if (qualifiers.includes('forward_back')) return 'history';
  // A script's change of address takes on the type of the navigation before it.
  if (!isNewDocument || qualifiers.includes('client_redirect')) return 'page';
  return BY_PERSON.includes(transitionType) || qualifiers.includes('from_address_bar') ? 'person' : 'page';
}

export const recordingPlatform = {
  /** `hear` resolves with whether that tab is being recorded. */
  onCaptured(hear: (tabId: number, frameUrl: string, captured: unknown) => Promise<boolean>): void {
    chrome.runtime.onMessage.addListener((message, { tab, url = '', origin }, respond) => {
      if (tab?.id === undefined || !message?.captured) return undefined;
      void hear(tab.id, /^https?:/.test(url) ? url : (origin ?? url), message.captured).then(respond, () =>
        respond(true),
      );
      return true;
    });
  },

  onArrival(listener: (arrival: Arrival) => void): void {
    const as = (isNewDocument: boolean) => (details: Transition) => {
      const { tabId, frameId, url, timeStamp: at } = details;
      listener({ tabId, frameId, url, at, by: moverOf(details, isNewDocument), isNewDocument });
    };
    chrome.webNavigation.onCommitted.addListener(as(true));
    chrome.webNavigation.onHistoryStateUpdated.addListener(as(false));
    chrome.webNavigation.onReferenceFragmentUpdated.addListener(as(false));
  },

  onParsed: (listener: (frame: { tabId: number; frameId: number; url: string }) => void): void =>
    chrome.webNavigation.onDOMContentLoaded.addListener(listener),

  framesOf: async (tabId: number): Promise<{ frameId: number; url: string }[]> =>
    (await chrome.webNavigation.getAllFrames({ tabId }).catch(ignore)) ?? [],

  /** Starts the recorder script in a frame, and `inPage` among the page's own scripts. */
  async inject(tabId: number, frameId: number, inPage: (argument: string) => void, argument: string): Promise<void> {
    const where = { target: { tabId, frameIds: [frameId] }, injectImmediately: true };
    await chrome.scripting.executeScript({ ...where, files: ['recorder.js'] });
    // The typings know only functions with no parameters.
    await chrome.scripting.executeScript({ ...where, world: 'MAIN', func: inPage as () => void, args: [argument] });
  },
};
