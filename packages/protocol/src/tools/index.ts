import * as z from 'zod';
import { SiteloreError } from '../errors.js';
import type { Tool, ToolGroup } from './define.js';
import * as input from './input.js';
import * as memory from './memory.js';
import * as navigation from './navigation.js';
import * as person from './person.js';
import * as pointer from './pointer.js';
import * as reading from './reading.js';
import * as sessions from './sessions.js';
import { storageTools } from './storage.js';
import { timer } from './timer.js';
import { watchingTools } from './watching.js';

export { TOOL_GROUPS, type Tool, type ToolGroup } from './define.js';

export const TOOLS = [
  navigation.navigate,
  navigation.navigateBack,
  reading.snapshot,
  reading.query,
  reading.extract,
  pointer.click,
  input.type,
  input.fillForm,
  input.selectOption,
  input.pressKey,
  pointer.hover,
  pointer.drag,
  pointer.wheel,
  input.fileUpload,
  input.drop,
  input.handleDialog,
  navigation.waitFor,
  input.batch,
  navigation.tabs,
  reading.screenshot,
  reading.evaluate,
  navigation.close,
  navigation.status,
  memory.recall,
  memory.propose,
  memory.run,
  reading.find,
  reading.collect,
  navigation.reload,
  person.handoff,
  person.clickAtPoint,
  timer,
  ...watchingTools,
  sessions.session,
  ...storageTools,
] as const;

type AnyTool = (typeof TOOLS)[number];
export type ToolName = AnyTool['name'];
export type ToolInput<Name extends ToolName> = z.output<Extract<AnyTool, { name: Name }>['input']>;
export type ToolCall<Name extends ToolName = ToolName> = {
  [N in Name]: { tool: N; input: ToolInput<N>; why?: string };
}[Name];

let toolsWithWhy: Tool[] | undefined;

export function toolsFor(groups: readonly ToolGroup[]): Tool[] {
  const isOffered = ({ group }: Tool): boolean => !group || groups.includes(group);
  if (!groups.includes('sessions')) return TOOLS.filter(isOffered);
  toolsWithWhy ??= TOOLS.map((tool: Tool) => ({ ...tool, input: tool.input.safeExtend({ why: sessions.why }) }));
  return toolsWithWhy.filter(isOffered);
}

/** One line for what zod refused, naming each argument. */
export const describeIssues = (error: z.ZodError): string =>
  error.issues
    .slice(0, 5)
    .map(({ path, message }) => `${path.length > 0 ? `${path.join('.')}: ` : ''}${message.slice(0, 200)}`)
    .join('; ');

export function parseToolCall(name: string, args: unknown, offered: readonly Tool[] = TOOLS): ToolCall {
  const tool = offered.find((candidate) => candidate.name === name);
  if (!tool) {
    const group = TOOLS.find((candidate) => candidate.name === name)?.group;
    const nextStep = group ? `Start the server with --tools ${group}.` : 'Use one from the tool list.';
    throw new SiteloreError('unknown_tool', `There is no tool ${JSON.stringify(name.slice(0, 60))} here.`, nextStep);
  }
  // Models often send null for an argument that they mean to leave out.
  const given =
    args && typeof args === 'object'
      ? Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null))
      : (args ?? {});
  const parsed = tool.input.safeParse(given);
  if (!parsed.success) {
    const takes = Object.keys(tool.input.shape).join(', ') || 'no arguments';
    throw new SiteloreError('invalid_arguments', `${describeIssues(parsed.error)}.`, `${name} takes ${takes}.`);
  }
  const { why, ...input } = parsed.data;
  // The input was parsed by the schema of this very name, which the compiler cannot follow.
  return { tool: name, input, why } as ToolCall;
}

/** The JSON Schema that a model reads. Bounds are enforced and named in errors, and left out here to save tokens. */
export function inputSchemaOf(tool: Tool): { type: 'object'; [keyword: string]: unknown } {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(tool.input, {
    io: 'input',
    override({ jsonSchema }) {
      for (const keyword of ['minLength', 'maxLength', 'minItems', 'propertyNames'] as const)
        delete jsonSchema[keyword];
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
      if ((jsonSchema.maximum ?? 0) > 1e6) delete jsonSchema.maximum;
      if ((jsonSchema.minimum ?? 0) <= 1) delete jsonSchema.minimum;
    },
  });
  return { ...schema, type: 'object' };
}
