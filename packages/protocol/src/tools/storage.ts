import * as z from 'zod';
import { defineTool, filename } from './define.js';

export const STORAGE_LIMITS = {
  cookieChars: 4_096,
  valueChars: 200_000,
  /** What the handles of one browser stand for. The oldest lapse first. */
  sealedValues: 2_000,
  sealedChars: 20_000_000,
} as const;

const group = 'storage';
const nothing = z.strictObject({});
const name = z.string().min(1).max(STORAGE_LIMITS.cookieChars);
const key = z.string().max(STORAGE_LIMITS.cookieChars);
const SEALED = 'Text, or a sealed value of this site';
const domain = z.string().trim().min(1).max(300).optional().describe("Default: this page's");
const path = z.string().max(1_024).startsWith('/').optional();

const cookieTools = [
  defineTool({
    name: 'browser_cookie_list',
    group,
    description: "This site's cookies, or with the person's approval another's. Values are sealed.",
    input: z.strictObject({ domain, path }),
    readOnly: true,
  }),
  defineTool({
    name: 'browser_cookie_get',
    group,
    description: "One of this site's cookies, with its value sealed.",
    input: z.strictObject({ name }),
    readOnly: true,
  }),
  defineTool({
    name: 'browser_cookie_set',
    group,
    description: 'Set a cookie.',
    input: z.strictObject({
      name,
      value: z.string().max(STORAGE_LIMITS.cookieChars).describe(SEALED),
      domain,
      path,
      expires: z.number().min(-1).max(253_402_300_799).optional().describe('Seconds since 1970'),
      httpOnly: z.boolean().optional(),
      secure: z.boolean().optional(),
      sameSite: z.enum(['Strict', 'Lax', 'None']).optional(),
    }),
  }),
  defineTool({
    name: 'browser_cookie_delete',
    group,
    description: 'Delete a cookie.',
    input: z.strictObject({ name, domain, path }),
  }),
  defineTool({
    name: 'browser_cookie_clear',
    group,
    description: "Delete all cookies; in the person's own browser, only this site's.",
    input: nothing,
  }),
] as const;

const toolsOf = <Area extends 'local' | 'session'>(area: Area) =>
  [
    defineTool({
      name: `browser_${area}storage_list`,
      group,
      description: `This page's ${area}Storage. Values are sealed.`,
      input: nothing,
      readOnly: true,
    }),
    defineTool({
      name: `browser_${area}storage_get`,
      group,
      description: `One ${area}Storage item, sealed.`,
      input: z.strictObject({ key }),
      readOnly: true,
    }),
    defineTool({
      name: `browser_${area}storage_set`,
      group,
      description: `Set a ${area}Storage item.`,
      input: z.strictObject({ key, value: z.string().max(STORAGE_LIMITS.valueChars).describe(SEALED) }),
    }),
    defineTool({
      name: `browser_${area}storage_delete`,
      group,
      description: `Delete a ${area}Storage item.`,
      input: z.strictObject({ key }),
    }),
    defineTool({
      name: `browser_${area}storage_clear`,
      group,
      description: `Empty this page's ${area}Storage.`,
      input: nothing,
    }),
  ] as const;

const saveState = defineTool({
  name: 'browser_storage_state',
  group,
  description:
    "Save cookies and your tabs' localStorage to a file, to stay signed in later. Needs the person's approval.",
  input: z.strictObject({ filename: filename.optional() }),
});

const loadState = defineTool({
  name: 'browser_set_storage_state',
  group,
  description: "Replace cookies and localStorage with those of a saved file. Needs the person's approval.",
  input: z.strictObject({ filename }),
});

export const storageTools = [...cookieTools, ...toolsOf('local'), ...toolsOf('session'), saveState, loadState] as const;
