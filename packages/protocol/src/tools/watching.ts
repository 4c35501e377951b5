import * as z from 'zod';
import { defineTool, filename as name, target, url } from './define.js';

export const WATCH_LIMITS = {
  monitors: 3,
  monitorSeconds: 30 * 60,
  maxMonitorSeconds: 4 * 3600,
  stallSeconds: 120,
  /** Some agents drop a call after a minute. */
  awaitSeconds: 50,
  maxAwaitSeconds: 600,
  diagnostics: 2,
  diagnosticsSeconds: 5 * 60,
  maxDiagnosticsSeconds: 30 * 60,
  routes: 20,
  pageToolSeconds: 60,
  downloadBytes: 100 * 1024 * 1024,
} as const;

const words = z.string().trim().min(1).max(500).optional();
const filename = name.optional();
const all = z.boolean().default(false).describe('Also from before the last navigation');

const monitor = defineTool({
  name: 'browser_monitor',
  group: 'watch',
  description:
    'Watch the current tab until one condition holds, even after you leave; the person is notified. start gives an id; await waits for it and can be repeated; status with no id lists all.',
  input: z.strictObject({
    action: z.enum(['start', 'await', 'status', 'stop']),
    id: z.string().trim().max(40).optional(),
    text: words.describe('Until this text appears'),
    textGone: words,
    regex: words.describe("Until the page's text matches (RE2)"),
    title: words.describe('Until the title has this text'),
    target: target.optional().describe('Until this selector shows; with percent, the bar'),
    targetGone: target.optional(),
    percent: z.number().min(0).max(100).optional().describe('Until the progress bar reaches this'),
    seconds: z
      .number()
      .min(1)
      .max(WATCH_LIMITS.maxMonitorSeconds)
      .optional()
      .describe(
        `start: give up after (default ${WATCH_LIMITS.monitorSeconds}); await: default ${WATCH_LIMITS.awaitSeconds}, at most ${WATCH_LIMITS.maxAwaitSeconds}`,
      ),
    stallSeconds: z.number().min(1).default(WATCH_LIMITS.stallSeconds).describe('Warn after this long with no change'),
  }),
  readOnly: true,
});

const diagnostics = defineTool({
  name: 'browser_diagnostics',
  group: 'debug',
  description: "Record the current tab's console and requests. Start it before the action that you want to see.",
  input: z.strictObject({
    action: z.enum(['start', 'stop', 'status']),
    seconds: z.number().min(1).max(WATCH_LIMITS.maxDiagnosticsSeconds).default(WATCH_LIMITS.diagnosticsSeconds),
  }),
  readOnly: true,
});

const consoleMessages = defineTool({
  name: 'browser_console_messages',
  group: 'debug',
  description: "The newest of the tab's console messages and uncaught errors. Starts diagnostics if need be.",
  input: z.strictObject({
    level: z.enum(['error', 'warning', 'info', 'debug']).default('info').describe('This and graver'),
    all,
    filename: filename.describe('Save all that are kept under this name instead'),
  }),
  readOnly: true,
});

const networkRequests = defineTool({
  name: 'browser_network_requests',
  group: 'debug',
  description: "The newest of the tab's requests, numbered. Starts diagnostics if need be.",
  input: z.strictObject({
    static: z.boolean().default(false).describe('Also pictures, fonts, scripts and styles that loaded'),
    filter: words.describe('Regex for the URL'),
    all,
    filename: filename.describe('Save them under this name instead; as HAR if it ends in .har'),
  }),
  readOnly: true,
});

const networkRequest = defineTool({
  name: 'browser_network_request',
  group: 'debug',
  description: "One request by its number, with its headers. A body needs the person's approval.",
  input: z.strictObject({
    index: z.int().min(1),
    part: z.enum(['request-headers', 'request-body', 'response-headers', 'response-body']).optional(),
    filename: filename.describe('Save it under this name instead'),
  }),
  readOnly: true,
});

const header = z
  .string()
  .max(2_000)
  .regex(/^[\w-]+:[^\r\n\0]*$/, 'must be "Name: value" on one line');

const route = defineTool({
  name: 'browser_route',
  group: 'debug',
  description:
    "Answer this site's matching requests in this tab with a mock, or go offline; the page shows a sign. A body or header needs the person's approval. With no arguments, lists the mocks.",
  input: z.strictObject({
    pattern: words.describe('URL glob, such as **/api/users'),
    status: z.int().min(200).max(599).default(200),
    body: z.string().max(50_000).optional(),
    contentType: z
      .string()
      .max(200)
      .regex(/^[ -~]+$/, 'must be a media type')
      .optional(),
    headers: z.array(header).max(20).default([]).describe('"Name: value"'),
    abort: z.boolean().optional().describe('Fail the request instead'),
    remove: z.boolean().optional().describe("Remove this pattern's mock; with no pattern, all"),
    offline: z.boolean().optional(),
  }),
});

const side = z.int().min(0).max(8_192);

const resize = defineTool({
  name: 'browser_resize',
  group: 'debug',
  description: "Set this tab's viewport in CSS pixels; 0 and 0 restore it.",
  input: z.strictObject({ width: side, height: side }),
});

const emulateMedia = defineTool({
  name: 'browser_emulate_media',
  group: 'debug',
  description: "Emulate media features in this tab. Those left out return to the browser's own.",
  input: z.strictObject({
    media: z.enum(['screen', 'print']).optional(),
    colorScheme: z.enum(['light', 'dark']).optional(),
    reducedMotion: z.enum(['reduce', 'no-preference']).optional(),
    forcedColors: z.enum(['active', 'none']).optional(),
    contrast: z.enum(['more', 'no-preference']).optional(),
  }),
});

const pdfSave = defineTool({
  name: 'browser_pdf_save',
  group: 'debug',
  description: 'Save the page as a PDF.',
  input: z.strictObject({ filename, landscape: z.boolean().optional() }),
  readOnly: true,
});

const pageTool = defineTool({
  name: 'browser_page_tool',
  group: 'page',
  description:
    "Call a tool that the page offers (WebMCP), as listed in its snapshot. Needs the person's approval. With no name, lists them with their arguments.",
  input: z.strictObject({
    name: z.string().trim().min(1).max(200).optional(),
    arguments: z.record(z.string(), z.unknown()).default({}),
    page: url.optional().describe('The URL where you saw it; refused if the tab has left'),
    seconds: z.number().min(1).max(WATCH_LIMITS.pageToolSeconds).default(WATCH_LIMITS.pageToolSeconds),
  }),
});

const theme = defineTool({
  name: 'browser_theme',
  group: 'page',
  description:
    "read the page's colours, apply dark or light (until revert or a reload), or audit its text for WCAG contrast.",
  input: z.strictObject({
    action: z.enum(['read', 'apply', 'revert', 'audit']),
    mode: z.enum(['dark', 'light']).optional(),
    tokens: z.record(z.string().max(100), z.string().max(100)).optional().describe('apply: {"--name": "colour"}'),
    level: z.enum(['AA', 'AAA']).default('AA'),
    samples: z.int().min(1).max(2_000).default(400),
  }),
});

const downloads = defineTool({
  name: 'browser_downloads',
  group: 'page',
  description:
    "List downloaded files, or save a URL with the browser's cookies. browser_file_upload takes a download's id as a path.",
  input: z.strictObject({ url: url.optional() }),
});

export const watchingTools = [
  monitor,
  diagnostics,
  consoleMessages,
  networkRequests,
  networkRequest,
  route,
  resize,
  emulateMedia,
  pdfSave,
  pageTool,
  theme,
  downloads,
] as const;
