import * as z from 'zod';
import { LIMITS } from '../limits.js';
import { defineTool, url } from './define.js';

export const navigate = defineTool({
  name: 'browser_navigate',
  description:
    'Open a URL. Returns the page in brief with refs, and what is remembered about the site. A #fragment returns that section.',
  input: z.strictObject({ url }),
});

export const navigateBack = defineTool({
  name: 'browser_navigate_back',
  description: 'Go back.',
  input: z.strictObject({}),
});

export const reload = defineTool({
  name: 'browser_reload',
  description: 'Reload the page. A form is sent again only if the person agrees.',
  input: z.strictObject({}),
  group: 'page',
});

export const tabs = defineTool({
  name: 'browser_tabs',
  description: 'List, open, select or close tabs. `index` is from the latest list; close defaults to the current tab.',
  input: z.strictObject({
    action: z.enum(['list', 'new', 'close', 'select']),
    index: z.int().min(0).optional(),
    url: url.optional(),
  }),
});

export const close = defineTool({
  name: 'browser_close',
  description: 'Close the tabs that you opened.',
  input: z.strictObject({}),
});

export const waitFor = defineTool({
  name: 'browser_wait_for',
  description: `Wait for text to appear or go (${LIMITS.waitSeconds} s at most; \`time\` sets the limit), or for \`time\` seconds. Actions already wait for the page.`,
  input: z.strictObject({
    text: z.string().trim().min(1).max(500).optional(),
    textGone: z.string().trim().min(1).max(500).optional(),
    time: z.number().min(0).max(LIMITS.waitSeconds).optional(),
  }),
  readOnly: true,
});

export const status = defineTool({
  name: 'browser_status',
  description: 'Browsers, tabs, policy, and how to fix what is missing.',
  input: z.strictObject({}),
  readOnly: true,
});
