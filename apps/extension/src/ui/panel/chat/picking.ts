import { useEffect, useEffectEvent, useState } from 'react';
import { PICKER_KEYS } from '../../../panel/contract.js';
import { ask } from '../../relay.js';
import type { Message } from './message.js';

/** Whether the element picker is on. It ends with a pick, with Escape, or when the person leaves the tab. */
export function usePicking(tabId: number, message: Message): [boolean, (isOn: boolean) => void] {
  const [pickingIn, setPickingIn] = useState<number>();
  const isPicking = pickingIn === tabId;
  const pick = useEffectEvent((signal: AbortSignal) =>
    message.attempt(async () => {
      const { picked } = await ask('pickElement', { tabId }, signal).catch((error) =>
        signal.aborted ? { picked: undefined } : Promise.reject(error),
      );
      if (picked) message.change({ picked });
    }),
  );

  useEffect(() => {
    if (!isPicking) return;
    const lifetime = new AbortController();
    function passKey(event: KeyboardEvent): void {
      const key = PICKER_KEYS.find((each) => each === event.key);
      if (!key) return;
      event.preventDefault();
      event.stopPropagation();
      if (key === 'Escape') setPickingIn(undefined);
      else ask('pressInPicker', { tabId, key }).catch(() => undefined);
    }
    addEventListener('keydown', passKey, { capture: true, signal: lifetime.signal });
    void pick(lifetime.signal).then(() => lifetime.signal.aborted || setPickingIn(undefined));
    return () => {
      lifetime.abort();
      setPickingIn(undefined);
    };
  }, [isPicking, tabId]);

  return [isPicking, (isOn) => setPickingIn(isOn ? tabId : undefined)];
}
