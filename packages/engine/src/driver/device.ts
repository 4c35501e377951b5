import type { PageOperation, PageReply, PageRequest } from '@sitelore/protocol';
import type { Keystroke } from '../input/keys.js';

export interface Point {
  x: number;
  y: number;
}

/** The frame that input is meant for. */
export interface InputFrame {
  frameId: number;
  ask<Operation extends PageOperation>(
    operation: Operation,
    request: PageRequest<Operation>,
  ): Promise<PageReply<Operation>>;
}

/** One place, as its own frame and as the tab see it. */
export interface Spot {
  frame: InputFrame;
  inFrame: Point;
  inTab: Point;
}

export interface Press {
  button: 'left' | 'middle' | 'right';
  clicks: number;
  modifiers: string[];
  /** How long the last press lasts. */
  holdMs?: number;
}

/** A mouse and a keyboard. */
export interface Device {
  /** The browser finds the frame from the point, and after a scroll may still go by the frames' old places. */
  routesByPlace?: boolean;
  move(spot: Spot): Promise<void>;
  click(spot: Spot, press: Press): Promise<void>;
  drag(from: Spot, to: Spot): Promise<void>;
  wheel(spot: Spot, delta: Point): Promise<void>;
  insertText(frame: InputFrame, text: string): Promise<void>;
  press(frame: InputFrame, stroke: Keystroke): Promise<void>;
}
