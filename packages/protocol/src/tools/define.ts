import * as z from 'zod';
import { LIMITS } from '../limits.js';

export const TOOL_GROUPS = ['read', 'debug', 'watch', 'page', 'sessions', 'storage'] as const;
export type ToolGroup = (typeof TOOL_GROUPS)[number];

export interface Tool<Name extends string = string, Input extends z.ZodObject = z.ZodObject> {
  name: Name;
  description: string;
  input: Input;
  /** A tool with no group is in the default list. */
  group?: ToolGroup;
  /** It changes nothing on any site. */
  readOnly?: boolean;
}

export const defineTool = <const Name extends string, Input extends z.ZodObject>(
  tool: Tool<Name, Input>,
): Tool<Name, Input> => tool;

export const target = z.string().trim().min(1).max(LIMITS.targetChars);
export const elementNote = z.string().max(500).optional();
export const url = z.string().trim().min(1).max(LIMITS.urlChars);
export const filename = z.string().trim().min(1).max(500);
export const offset = z.strictObject({ x: z.number(), y: z.number() });
export const maxChars = z.int().min(500).max(LIMITS.maxSnapshotChars);

/** The element that a tool acts on, and optionally what the caller takes it to be. */
export const element = { target: target.describe('Ref or selector'), element: elementNote };
