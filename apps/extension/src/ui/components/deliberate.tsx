import { type ComponentProps, type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { useSettled } from '../settled.js';
import { Button } from './index.js';

/** Where it is laid out, which the person's own scrolling does not change. Empty while it cannot be seen. */
function placeOf(element: HTMLElement | null): string {
  if (!element?.offsetParent || document.hidden) return '';
  let [x, y] = [0, 0];
  for (let box: Element | null = element; box instanceof HTMLElement; box = box.offsetParent)
    [x, y] = [x + box.offsetLeft, y + box.offsetTop];
  // A list that gets shorter below it can scroll it to somewhere else.
  return `${x} ${y} ${element.closest('.scroller')?.scrollHeight}`;
}

type Props = ComponentProps<typeof Button> & {
  /** What a press would decide, if that can change while the button stays. */
  subject?: string;
};

/** A button for a decision. It is off until it has been on show for a moment, in one place and about one thing. */
export function Deliberate({ subject, disabled, onClick, ...props }: Props): ReactElement {
  const button = useRef<HTMLButtonElement>(null);
  const [place, setPlace] = useState('');
  const isSettled = useSettled(`${place} ${subject}`) && place !== '';
  useLayoutEffect(() => {
    const lifetime = new AbortController();
    const measure = (): void => setPlace(placeOf(button.current));
    const changes = new MutationObserver(measure);
    changes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    addEventListener('resize', measure, lifetime);
    document.addEventListener('visibilitychange', measure, lifetime);
    measure();
    return () => {
      changes.disconnect();
      lifetime.abort();
    };
  }, []);
  return (
    <Button
      {...props}
      ref={button}
      disabled={disabled || !isSettled}
      onClick={(event) => {
        // It may have moved with no word of it, as when a picture above it loads.
        const now = placeOf(button.current);
        if (now === place) return onClick?.(event);
        event.preventDefault();
        setPlace(now);
      }}
    />
  );
}
