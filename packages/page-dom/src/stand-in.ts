// Two things that a page can ask of the browser wait for a person: the print preview, and leave to read the clipboard.
// While an agent has the tab, a script in the page's own world takes them over, and tells of them by DOM events.
import type { PageAnswer } from '@sitelore/protocol';

/** Runs in the page's world from its source text, so it must not refer to anything outside itself. */
export function standIn(): void {
  const { apply } = Reflect;
  const { addEventListener, dispatchEvent } = EventTarget.prototype;
  const Question = Event;
  const ask = (whom: Window, type: string): boolean =>
    !apply(dispatchEvent, whom, [new Question(type, { cancelable: true })]);
  const on = (type: string, answer: (event: Event) => unknown): void =>
    apply(addEventListener, window, [type, (event: Event) => answer(event) === true && event.preventDefault(), true]);
  if (ask(window, 'sitelore-stand-in')) return;
  on('sitelore-stand-in', () => true);

  // A page prints through frames that it has just made, so the outermost window within reach speaks for them all.
  let home: Window = window;
  try {
    while (home.frameElement) home = home.parent;
  } catch {
    // The next one is another site's.
  }
  const state = { isAgents: false, isActing: false, hasPrinted: false };
  const set = (changes: Partial<typeof state>): void => void Object.assign(state, changes);
  on('sitelore-agent', () => set({ isAgents: true }));
  on('sitelore-person', () => set({ isAgents: false, isActing: false }));
  on('sitelore-watch', () => {
    set({ isActing: true });
    ask(home, 'sitelore-agent');
  });
  on('sitelore-unwatch', () => set({ isActing: false }));
  for (const type of ['pointerdown', 'keydown'])
    on(type, ({ isTrusted }) => void (isTrusted && !state.isActing && ask(home, 'sitelore-person')));

  on('sitelore-print', () => {
    state.hasPrinted ||= state.isAgents;
    return state.isAgents;
  });
  on('sitelore-printed', () => {
    const { hasPrinted } = state;
    set({ hasPrinted: false });
    return hasPrinted;
  });
  const skipPrinting = (owner: Window, isPersons = (): boolean => false): void => {
    owner.print = new Proxy(owner.print, {
      apply(original, self, args) {
        if (isPersons() || !ask(home, 'sitelore-print')) return apply(original, self, args);
        // As after a preview that was cancelled, so that the page puts back what it has hidden.
        for (const type of ['beforeprint', 'afterprint']) ask(owner, type);
      },
    });
  };
  skipPrinting(window);
  // A dialog in a new window stops this page too, and has opened before a driver could get there to answer it.
  const borrowDialogs = (opened: Window): void => {
    const until = Date.now() + 5_000;
    for (const type of ['alert', 'confirm', 'prompt'] as const) {
      const borrowing = new Proxy(opened[type], {
        apply: (original, self, args) =>
          Date.now() < until ? apply(window[type], window, args) : apply(original, self, args),
      });
      Reflect.set(opened, type, borrowing);
    }
  };
  window.open = new Proxy(window.open, {
    apply(original, self, args) {
      const opened: Window | null = apply(original, self, args);
      try {
        if (!opened || opened === window) return opened;
        skipPrinting(opened, () => opened.navigator.userActivation.hasBeenActive);
        if (state.isActing) borrowDialogs(opened);
      } catch {
        // It is another site's already.
      }
      return opened;
    },
  });

  if (typeof Clipboard === 'undefined') return;
  type Contents = Record<string, string>;
  const waiting: ((contents: Contents | null) => void)[] = [];
  on('sitelore-wants-clipboard', () => waiting.length > 0);
  on('sitelore-clipboard', (event) => {
    for (const answer of waiting.splice(0)) answer(JSON.parse(String(Reflect.get(event, 'detail'))));
  });
  // An editor that is given a paste may ask the clipboard for more. It gets the same text, and nothing of the person's.
  let pasted: string | undefined;
  for (const type of ['sitelore-paste', 'sitelore-unwatch'])
    on(type, (event) => {
      pasted = Reflect.get(event, 'detail') ?? undefined;
    });
  const reading = <Read extends () => Promise<unknown>>(read: Read, shape: (contents: Contents) => unknown): Read =>
    new Proxy(read, {
      apply: (original, self, args) =>
        pasted !== undefined
          ? Promise.resolve(shape({ 'text/plain': pasted }))
          : state.isActing && navigator.userActivation.isActive
            ? new Promise((resolve, reject) =>
                waiting.push((contents) =>
                  contents
                    ? resolve(shape(contents))
                    : reject(new DOMException('Read permission denied.', 'NotAllowedError')),
                ),
              )
            : apply(original, self, args),
    });
  const { prototype } = Clipboard;
  prototype.readText = reading(prototype.readText, (contents) => contents['text/plain'] ?? '');
  prototype.read = reading(prototype.read, (contents) => {
    const blobs = Object.entries(contents).map(([type, text]) => [type, new Blob([text], { type })]);
    return blobs.length > 0 ? [new ClipboardItem(Object.fromEntries(blobs))] : [];
  });
}

/** To be evaluated in the page's world, once it is known whose the tab is. */
export const custodySource = (holder: 'agent' | 'person'): string => `dispatchEvent(new Event('sitelore-${holder}'))`;

const isSo = (type: string): boolean => !dispatchEvent(new Event(type, { cancelable: true }));

/** Until it is called with nothing, a script that reads the clipboard gets this text. */
export const standInForClipboard = (text?: string): unknown =>
  dispatchEvent(new CustomEvent('sitelore-paste', { detail: text }));

export const waitsForClipboard = (): boolean => isSo('sitelore-wants-clipboard');

export function pageWants(): PageAnswer['wants'] {
  const wants: PageAnswer['wants'] = [];
  if (isSo('sitelore-printed')) wants.push('print');
  if (waitsForClipboard()) wants.push('clipboard');
  return wants.length > 0 ? wants : undefined;
}
