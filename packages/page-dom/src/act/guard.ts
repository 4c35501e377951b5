// Between aiming and the input's arrival the page can move, swap or cover the target. The guard checks at the
// moment of arrival, before the page's handlers run, and swallows input that would reach anything else.
import { contains, elementAt, focusedElement } from '../dom.js';
import { type Point, reaches } from './geometry.js';

const POINTER_EVENTS = [
  'pointerdown',
  'mousedown',
  'pointerup',
  'mouseup',
  'click',
  'auxclick',
  'dblclick',
  'contextmenu',
];
const KEY_EVENTS = ['keydown', 'keypress', 'beforeinput', 'textInput', 'keyup'];
/** If whoever set it has died, the person must get their page back. */
const EXPIRY_MS = 15_000;

export type Landing = 'landed' | 'blocked' | 'nothing';

export class Guard {
  landing: Landing = 'nothing';
  pointerArrived = false;
  private readonly lifetime = new AbortController();
  private readonly expiry = setTimeout(() => this.release(), EXPIRY_MS);

  /** With no target, all input is meant for another frame. */
  constructor(
    input: 'pointer' | 'keys',
    readonly target: Element | undefined,
    private readonly isUnchanged: () => boolean,
  ) {
    const options = { capture: true, signal: this.lifetime.signal };
    for (const type of input === 'pointer' ? POINTER_EVENTS : KEY_EVENTS)
      addEventListener(type, (event) => this.judge(event), options);
    addEventListener(
      'pointermove',
      (event) => {
        this.pointerArrived = this.isOnTarget(event);
      },
      options,
    );
  }

  release(): Landing {
    clearTimeout(this.expiry);
    this.lifetime.abort();
    return this.landing;
  }

  /** The same check for input that we are about to make ourselves, at a point or at the focus. */
  admitsSynthetic(point: Point | undefined): boolean {
    if (this.landing === 'nothing') this.landing = this.isTargetAt(point) && this.isUnchanged() ? 'landed' : 'blocked';
    return this.landing === 'landed';
  }

  private isTargetAt(point: Point | undefined): boolean {
    if (!this.target) return false;
    return point ? reaches(elementAt(point.x, point.y), this.target, true) : contains(this.target, focusedElement());
  }

  private isOnTarget(event: Event): boolean {
    return this.isTargetAt(event instanceof MouseEvent ? { x: event.clientX, y: event.clientY } : undefined);
  }

  private judge(event: Event): void {
    if (!event.isTrusted) return;
    if (this.landing === 'nothing') this.landing = this.isOnTarget(event) && this.isUnchanged() ? 'landed' : 'blocked';
    else if (this.landing === 'landed' && this.hasStrayed(event)) this.landing = 'blocked';
    if (this.landing !== 'blocked') return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** The first click of a double click may have put something else under the second. */
  private hasStrayed(event: Event): boolean {
    return event instanceof MouseEvent && event.type === 'mousedown' && event.detail > 1 && !this.isOnTarget(event);
  }
}
