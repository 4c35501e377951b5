import * as z from 'zod';
import { LIMITS } from '../limits.js';
import { defineTool, element, elementNote, offset, target } from './define.js';

export const click = defineTool({
  name: 'browser_click',
  description:
    "Click an element. Every action's result says what changed, with new refs, so a snapshot is rarely needed.",
  input: z.strictObject({
    ...element,
    doubleClick: z.boolean().optional(),
    delay: z.number().min(0).max(LIMITS.holdMs).optional().describe('Ms to hold'),
    button: z.enum(['left', 'right', 'middle']).optional(),
    modifiers: z
      .array(z.enum(['Alt', 'Control', 'ControlOrMeta', 'Meta', 'Shift']))
      .max(5)
      .optional(),
  }),
});

export const hover = defineTool({
  name: 'browser_hover',
  description: 'Hover over an element.',
  input: z.strictObject(element),
});

export const drag = defineTool({
  name: 'browser_drag',
  description: 'Drag one element onto another. Offsets are px from the top left corner (default: centre).',
  input: z.strictObject({
    startTarget: target,
    endTarget: target,
    startElement: elementNote,
    endElement: elementNote,
    startOffset: offset.optional(),
    endOffset: offset.optional(),
  }),
});

export const wheel = defineTool({
  name: 'browser_mouse_wheel',
  description: 'Scroll by pixels, over `target` or where the pointer is.',
  input: z.strictObject({
    deltaX: z.number().min(-1e7).max(1e7).default(0),
    deltaY: z.number().min(-1e7).max(1e7).default(0),
    target: target.optional(),
  }),
});
