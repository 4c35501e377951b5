import type { Frame } from '../page/frame.js';
import type { Keystroke } from './keys.js';

export interface Point {
  x: number;
  y: number;
}

/** One place, as its own frame and as the tab see it. */
export interface Spot {
  frame: Frame;
  inFrame: Point;
  inTab: Point;
}

export interface Press {
  button: 'left' | 'middle' | 'right';
  clicks: number;
  modifiers: string[];
}

/** A mouse and a keyboard. */
export interface Device {
  move(spot: Spot): Promise<void>;
  click(spot: Spot, press: Press): Promise<void>;
  drag(from: Spot, to: Spot): Promise<void>;
  wheel(spot: Spot, delta: Point): Promise<void>;
  insertText(frame: Frame, text: string): Promise<void>;
  press(frame: Frame, stroke: Keystroke): Promise<void>;
}
