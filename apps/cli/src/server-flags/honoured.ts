import { engineSchema, TOOL_GROUPS } from '@sitelore/protocol';
import * as z from 'zod';
import { type HonouredFlag, listOf, text, toggle, wholeNumber } from './flag.js';
import { headers } from './headers.js';

const group = z.enum([...TOOL_GROUPS, 'all'], {
  error: ({ input }) => `There is no group "${input}". Choose from ${TOOL_GROUPS.join(', ')} or all`,
});

/** The flags that take effect. `choice.ts` says what each comes to. */
export const HONOURED = {
  headless: {
    usage: '--headless',
    help: 'use a managed browser with no window',
    schema: toggle,
    config: ['browser.launchOptions.headless'],
  },
  browser: {
    usage: '--browser <name>',
    help: 'use a managed browser, never your own',
    schema: engineSchema,
    config: ['browser.browserName', 'browser.launchOptions.channel'],
  },
  tools: {
    usage: '--tools <groups>',
    help: `add tool groups: ${TOOL_GROUPS.join(', ')} or all`,
    schema: listOf(',').pipe(z.array(z.string().toLowerCase().pipe(group))),
  },
  cdpEndpoint: {
    usage: '--cdp-endpoint <url>',
    help: 'use the running Chromium behind this DevTools endpoint',
    schema: text.pipe(z.url({ protocol: /^(?:https?|wss?)$/, error: 'Give an address such as http://127.0.0.1:9222' })),
    config: ['browser.cdpEndpoint'],
  },
  cdpHeader: {
    usage: '--cdp-header <headers...>',
    help: 'send "Name: value" when connecting to it',
    schema: headers,
    config: ['browser.cdpHeaders'],
    variable: 'CDP_HEADERS',
  },
  cdpTimeout: {
    usage: '--cdp-timeout <ms>',
    help: 'how long to try to connect to it; 30000 by default, and 0 for no limit',
    schema: wholeNumber.max(3_600_000),
    config: ['browser.cdpTimeout'],
  },
  port: {
    usage: '--port <number>',
    help: 'serve Streamable HTTP on this loopback port, with a token',
    schema: wholeNumber.max(65_535, 'Give a port up to 65535'),
    config: ['server.port'],
  },
  host: {
    usage: '--host <address>',
    help: 'with --port: localhost, 127.0.0.1 or ::1',
    schema: z.enum(
      ['localhost', '127.0.0.1', '::1'],
      'Only loopback is served. From another machine, use an SSH tunnel',
    ),
    config: ['server.host'],
  },
} satisfies Record<string, HonouredFlag>;

export type Settings = { [Name in keyof typeof HONOURED]?: z.output<(typeof HONOURED)[Name]['schema']> };
