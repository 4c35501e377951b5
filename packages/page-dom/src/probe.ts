// Some things are known only in the page's own JavaScript world: which elements have listeners, which timers an input
// has set, and what a script submits or opens. A small probe there answers through DOM events, which every world
// shares. Without the probe the answers are "no" and "none". The page could lie to it, but only about itself.
import { rootOf } from './dom.js';
import { standIn } from './stand-in.js';

/** Runs in the page's world from its source text, so it must not refer to anything outside itself. */
export function probe(): void {
  const { apply } = Reflect;
  const { composedPath, preventDefault } = Event.prototype;
  const { addEventListener, dispatchEvent } = EventTarget.prototype;
  const Announcement = CustomEvent;
  const tell = (type: string, detail?: string): unknown =>
    apply(dispatchEvent, window, [new Announcement(type, { detail })]);
  // A probe from an earlier attachment cancels this question, and stays: it knows more.
  if (!apply(dispatchEvent, window, [new Announcement('sitelore-probe', { cancelable: true })])) return;
  const on = (type: string, listener: (event: Event) => void): void =>
    apply(addEventListener, window, [type, listener, true]);
  on('sitelore-probe', (event) => apply(preventDefault, event, []));

  /** The page learns of some things only as a frame is drawn. If it ran before the probe did, it is taken to. */
  let followsLayout = document.readyState !== 'loading';
  let hasAskedForFrame = false;
  on('sitelore-frames', (event) => followsLayout || hasAskedForFrame || apply(preventDefault, event, []));

  // Extensions may not ask the debugger's console for listeners, so they are noted as the page adds them.
  const listening = new WeakSet<object>();
  const { add, has } = WeakSet.prototype;
  EventTarget.prototype.addEventListener = new Proxy(addEventListener, {
    apply(original, self, args) {
      const type = args[0];
      const result = apply(original, self, args);
      if (
        self &&
        (type === 'click' ||
          type === 'mousedown' ||
          type === 'pointerdown' ||
          type === 'dblclick' ||
          type === 'mouseup')
      )
        apply(add, listening, [self]);
      if (type === 'scroll') followsLayout = true;
      return result;
    },
  });
  on('sitelore-listens', (event) => {
    const target: Partial<GlobalEventHandlers> = apply(composedPath, event, [])[0] ?? window;
    if (apply(has, listening, [target]) || target.onclick || target.onmousedown || target.onpointerdown)
      apply(preventDefault, event, []);
  });

  // A jQuery widget keeps its values in its options, and nowhere in the markup.
  on('sitelore-range', (event) => {
    const handle = apply(composedPath, event, [])[0] as Element;
    const handles = [...(handle.parentElement?.querySelectorAll(':scope>[tabindex]') ?? [])];
    for (const widget of Object.values(Reflect.get(window, 'jQuery')?.data?.(handle.parentElement) ?? {})) {
      const { min, max, value, values } = Object(Object(widget).options);
      if (max !== undefined) tell('sitelore-range-is', `${values?.[handles.indexOf(handle)] ?? value} ${min} ${max}`);
    }
  });

  // Neither fires an event, so the page script is given the chance to hold it back.
  const isHeld = (target: EventTarget, type: string, detail?: string): boolean =>
    !apply(dispatchEvent, target, [new Announcement(type, { detail, cancelable: true, composed: true })]);
  HTMLFormElement.prototype.submit = new Proxy(HTMLFormElement.prototype.submit, {
    apply: (original, self, args) => (isHeld(self, 'sitelore-submit') ? undefined : apply(original, self, args)),
  });
  window.open = new Proxy(window.open, {
    apply: (original, self, args) =>
      !/^_(self|top|parent)$/i.test(args[1]) && isHeld(window, 'sitelore-open', String(args[0]))
        ? null
        : apply(original, self, args),
  });

  let isWatching = false;
  on('sitelore-watch', () => {
    isWatching = true;
  });
  on('sitelore-unwatch', () => {
    isWatching = false;
  });
  const isInput = (): boolean =>
    isWatching &&
    /^(click|dblclick|mouse|pointer|key|input|beforeinput|change|submit|drop|scroll)/.test(window.event?.type ?? '');
  const noting = <Original extends object>(
    original: Original,
    note: (args: unknown[], id: unknown) => unknown,
  ): Original =>
    new Proxy(original, {
      apply(target, self, args) {
        const id = apply(target as () => unknown, self, args);
        note(args, id);
        return id;
      },
    });
  window.setTimeout = noting(
    window.setTimeout,
    (args, id) => isInput() && tell('sitelore-timer', `${id} ${Number(args[1]) || 0}`),
  );
  window.clearTimeout = noting(
    window.clearTimeout,
    (args) => isWatching && typeof args[0] === 'number' && tell('sitelore-timer', `${args[0]} -1`),
  );
  window.requestAnimationFrame = noting(window.requestAnimationFrame, () => {
    hasAskedForFrame = true;
    if (isInput()) tell('sitelore-timer', 'frame 16');
  });
  for (const { prototype } of [ResizeObserver, IntersectionObserver])
    prototype.observe = noting(prototype.observe, () => {
      followsLayout = true;
    });
}

/** To be evaluated in the page's world, best before the page's own scripts. */
export const probeSource = (): string => `(${probe})(); (${standIn})()`;

export const hasProbe = (): boolean => !dispatchEvent(new Event('sitelore-probe', { cancelable: true }));

/** Whether the page's scripts may go on with something when the next frame is drawn. */
export const mayActOnFrame = (): boolean => dispatchEvent(new Event('sitelore-frames', { cancelable: true }));

let answers = new WeakMap<Element, boolean>();

/** Listeners come and go, so a snapshot starts afresh. The looks around an action reuse its answers. */
export function forgetListeners(): void {
  answers = new WeakMap();
}

export function listensToPointer(element: Element): boolean {
  let listens = answers.get(element);
  if (listens === undefined) {
    const root = rootOf(element);
    // From outside a closed root the probe would see the host, and answer for that.
    const reachable = !(root instanceof ShadowRoot && root.mode === 'closed');
    const question = new Event('sitelore-listens', { cancelable: true, composed: true });
    listens = reachable && !EventTarget.prototype.dispatchEvent.call(element, question);
    answers.set(element, listens);
  }
  return listens;
}

/** What the page's own script holds of a slider's handle. */
export function rangeFromPage(handle: Element): { now: number; min: number; max: number } | undefined {
  let answer = '';
  const hear = (event: Event): void => {
    answer = String(Reflect.get(event, 'detail'));
  };
  addEventListener('sitelore-range-is', hear);
  EventTarget.prototype.dispatchEvent.call(handle, new Event('sitelore-range', { composed: true }));
  removeEventListener('sitelore-range-is', hear);
  const [now = Number.NaN, min = Number.NaN, max = Number.NaN] = answer.split(' ').map(Number);
  return Number.isFinite(now + min + max) ? { now, min, max } : undefined;
}

const WATCH_MS = 10_000;
const timers = new Map<string, { delay: number }>();
let watchExpiry: ReturnType<typeof setTimeout> | undefined;

function noteTimer(event: Event): void {
  const [id = '', text] = String(event instanceof CustomEvent ? event.detail : '').split(' ');
  const delay = Number(text);
  if (!(delay >= 0 && delay < WATCH_MS && timers.size < 100)) return void timers.delete(id);
  const timer = { delay };
  timers.set(id, timer);
  // Not by the clock: a busy page runs its timers late, but in order, so this one fires just after the page's.
  setTimeout(() => timers.get(id) === timer && timers.delete(id), delay + 2);
}

export function watchTimers(): void {
  timers.clear();
  addEventListener('sitelore-timer', noteTimer);
  dispatchEvent(new Event('sitelore-watch'));
  clearTimeout(watchExpiry);
  watchExpiry = setTimeout(unwatchTimers, WATCH_MS);
}

export function unwatchTimers(): void {
  clearTimeout(watchExpiry);
  timers.clear();
  dispatchEvent(new Event('sitelore-unwatch'));
}

/** Whether an input has set a timer of at most `maxDelay` that is still to fire. */
export const hasPendingTimer = (maxDelay: number): boolean =>
  [...timers.values()].some(({ delay }) => delay <= maxDelay);
