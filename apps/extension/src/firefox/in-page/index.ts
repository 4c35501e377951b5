// The content script's share of standing in for the debugger.
import { ChooserCatcher } from './chooser.js';

export function startInFirefox(notify: (notice: object | string) => void, signal: AbortSignal): ChooserCatcher {
  addEventListener(
    'sitelore-notice',
    (event) => {
      const detail: unknown = Reflect.get(event, 'detail');
      if (typeof detail === 'string') notify(detail);
    },
    { signal },
  );
  return new ChooserCatcher(notify, signal);
}
