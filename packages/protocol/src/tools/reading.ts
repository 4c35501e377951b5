import * as z from 'zod';
import { LIMITS } from '../limits.js';
import { VIEWS } from '../page/requests.js';
import { defineTool, element, filename, maxChars, target, url } from './define.js';

const searchText = z.string().trim().min(1).max(500);

export const snapshot = defineTool({
  name: 'browser_snapshot',
  description:
    'What a person sees on the page, with refs. A long page gives its outline and the part in view. Any `target` takes a ref (e14), a unique CSS selector, text=Save, or button "Save".',
  input: z.strictObject({
    view: z
      .enum(VIEWS)
      .optional()
      .describe('interactive: controls; balanced (default); content: prose; full: adds link URLs'),
    query: searchText.optional().describe('Only what has this text, from the whole page'),
    target: target.optional().describe("One section as text, or a field's exact value"),
    since: z.boolean().optional().describe('Only changes since your last snapshot'),
    cursor: z.string().max(40).optional().describe('Continue a cut result'),
    maxChars: maxChars.optional().describe(`Default ${LIMITS.snapshotChars}`),
    depth: z.int().min(1).optional(),
    boxes: z.boolean().optional().describe('Add [box=x,y,w,h]'),
    filename: filename.optional(),
  }),
  readOnly: true,
});

export const query = defineTool({
  name: 'browser_query',
  description: 'Count the matches of a CSS selector, and list the visible ones with refs and named attributes.',
  input: z.strictObject({
    selector: target,
    attributes: z.array(z.string().min(1).max(100)).max(10).optional(),
    limit: z.int().min(1).max(200).default(20),
  }),
  readOnly: true,
});

export const extract = defineTool({
  name: 'browser_extract',
  description: "A table or list (default: the page's main one) as rows.",
  input: z.strictObject({
    target: target.optional(),
    query: searchText.optional().describe('Only rows with this text'),
    next: z.boolean().optional().describe('Follow its pages or scroll'),
    limit: z.int().min(1).max(LIMITS.maxExtractRows).optional().describe(`Default ${LIMITS.extractRows}`),
    cursor: z.string().max(40).optional(),
  }),
  readOnly: true,
});

export const screenshot = defineTool({
  name: 'browser_take_screenshot',
  description: 'A picture of the viewport, one element or the whole page.',
  input: z.strictObject({
    target: target.optional(),
    element: element.element,
    fullPage: z.boolean().optional(),
    type: z.enum(['png', 'jpeg', 'webp']).optional().describe('Default: by filename, else jpeg'),
    scale: z.enum(['css', 'device']).default('css'),
    filename: filename.optional(),
  }),
  readOnly: true,
});

export const evaluate = defineTool({
  name: 'browser_evaluate',
  description: "Run JavaScript in the page. Needs the person's approval: prefer the other tools.",
  input: z.strictObject({
    function: z.string().min(1).max(LIMITS.codeChars).describe('() => …, or (element) => … with `target`'),
    target: target.optional(),
    element: element.element,
    filename: filename.optional(),
  }),
});

export const find = defineTool({
  name: 'browser_find',
  group: 'read',
  description:
    'Find text or a regular expression (RE2 syntax; /…/i ignores case) anywhere on the page. Returns each match in its row, with refs.',
  input: z.strictObject({
    text: searchText.optional(),
    regex: searchText.optional(),
    maxResults: z.int().min(1).max(200).default(20),
    filename: filename.optional().describe('Save them under this name instead'),
  }),
  readOnly: true,
});

export const collect = defineTool({
  name: 'browser_collect',
  group: 'read',
  description: `Read up to ${LIMITS.collectTabs} pages in one call and one budget: open tabs by index, or URLs, which are opened and closed again.`,
  input: z.strictObject({
    tabs: z.array(z.int().min(0)).max(LIMITS.collectTabs).optional(),
    urls: z.array(url).max(LIMITS.collectTabs).optional(),
    view: z.enum(VIEWS).default('content'),
    query: searchText.optional(),
    maxChars: maxChars.default(LIMITS.snapshotChars),
  }),
});
