import * as z from 'zod';
import { defineTool, elementNote, target } from './define.js';

export const handoff = defineTool({
  name: 'browser_handoff',
  description:
    'Have the person sign in, or pass a CAPTCHA, passkey or 2FA. With fields, they type the values in a window that you cannot see; without, they take over the tab and hand it back.',
  input: z.strictObject({
    reason: z.string().trim().min(1).max(300).describe('What you need from them, in a sentence'),
    fields: z.array(target).max(6).default([]).describe('Refs of the fields of one form'),
    submit: z.boolean().optional().describe('Then press Enter in the last field'),
  }),
  group: 'page',
});

export const clickAtPoint = defineTool({
  name: 'browser_mouse_click_xy',
  description:
    'Click a point of your latest viewport screenshot, in its pixels. Only for what has no ref, such as a canvas.',
  input: z.strictObject({
    x: z.number().min(0),
    y: z.number().min(0),
    element: elementNote,
    button: z.enum(['left', 'right', 'middle']).optional(),
    clickCount: z.int().min(1).max(3).optional(),
  }),
  group: 'page',
});
