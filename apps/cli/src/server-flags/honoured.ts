import { engineSchema, TOOL_GROUPS } from '@sitelore/protocol';
import * as z from 'zod';
import { type HonouredFlag, listOf, toggle } from './flag.js';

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
} satisfies Record<string, HonouredFlag>;

export type Settings = { [Name in keyof typeof HONOURED]?: z.output<(typeof HONOURED)[Name]['schema']> };
