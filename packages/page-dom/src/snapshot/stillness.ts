import { ANY_CHANGE, rootsRead } from '../dom.js';

/** With these a page can come to look different though none of its nodes has changed. */
const STIRS = 'input change focusin focusout pointerover scroll load toggle transitionend animationend'.split(' ');

let current: { stillness: AbortController; observer: MutationObserver } | undefined;

function listen(): NonNullable<typeof current> {
  const stillness = new AbortController();
  const stir = (): void => {
    observer.disconnect();
    stillness.abort();
  };
  const observer = new MutationObserver(stir);
  const options = { capture: true, passive: true, signal: stillness.signal };
  for (const type of STIRS) document.addEventListener(type, stir, options);
  addEventListener('resize', stir, options);
  return { stillness, observer };
}

/** Aborts when what has just been read may look different. A value or a style rule that a script sets goes unnoticed. */
export function untilStirred(): AbortSignal {
  if (!current || current.stillness.signal.aborted) current = listen();
  for (const root of rootsRead()) current.observer.observe(root, ANY_CHANGE);
  return current.stillness.signal;
}
