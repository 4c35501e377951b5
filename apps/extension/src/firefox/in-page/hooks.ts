// Firefox tells an extension nothing of dialogs, file choosers or blocked windows, so the page's own functions are
// made to tell. Each hook runs in the page's world from its source text, and must not refer to anything outside itself.

/** A script can open the chooser of an input that is in no document, where no click is heard. */
export function hookChooser(): void {
  const { apply } = Reflect;
  const { addEventListener, dispatchEvent } = EventTarget.prototype;
  const Announcement = CustomEvent;
  const ask = (type: string, detail?: unknown): boolean =>
    !apply(dispatchEvent, window, [new Announcement(type, { detail, cancelable: true })]);
  if (ask('sitelore-chooser-hook')) return;
  apply(addEventListener, window, ['sitelore-chooser-hook', (event: Event) => event.preventDefault(), true]);
  const isFileInput = (element: unknown): element is HTMLInputElement =>
    element instanceof HTMLInputElement && element.type === 'file' && !element.disabled;
  HTMLElement.prototype.click = new Proxy(HTMLElement.prototype.click, {
    apply: (original, self, args) =>
      isFileInput(self) && self.getRootNode() !== document && ask('sitelore-chooser', self)
        ? undefined
        : apply(original, self, args),
  });
  HTMLInputElement.prototype.showPicker = new Proxy(HTMLInputElement.prototype.showPicker, {
    apply: (original, self, args) =>
      isFileInput(self) && ask('sitelore-chooser', self) ? undefined : apply(original, self, args),
  });
}

/** The dialogs still open. */
export function hookDialogs(): void {
  const { apply } = Reflect;
  const { stringify } = JSON;
  const { addEventListener, dispatchEvent } = EventTarget.prototype;
  const Announcement = CustomEvent;
  if (!apply(dispatchEvent, window, [new Announcement('sitelore-dialog-hook', { cancelable: true })])) return;
  apply(addEventListener, window, ['sitelore-dialog-hook', (event: Event) => event.preventDefault(), true]);
  const tell = (notice: object): unknown =>
    apply(dispatchEvent, window, [new Announcement('sitelore-notice', { detail: stringify(notice) })]);
  for (const type of ['alert', 'confirm', 'prompt'] as const) {
    const telling = new Proxy(window[type], {
      apply(original, self, args) {
        tell({ kind: 'dialog', type, message: String(args[0] ?? '') });
        try {
          return apply(original, self, args);
        } finally {
          tell({ kind: 'dialog-closed' });
        }
      },
    });
    Reflect.set(window, type, telling);
  }
  apply(addEventListener, window, ['DOMPopupBlocked', () => tell({ kind: 'window-blocked' }), true]);
}
