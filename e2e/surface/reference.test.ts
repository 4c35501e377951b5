// The reference pages are made from the declarations, so a change to a tool or a command shows in review.
// `npm run reference` writes them again.
import { TOOL_GROUPS, toolsFor } from '@sitelore/protocol';
import { expect, test } from 'vitest';
import { createProgram } from '../../apps/cli/src/program.js';

const code = (text) => `\`${text}\``;
const cell = (text) =>
  String(text ?? '')
    .replaceAll('|', '\\|')
    .replaceAll('\n', ' ');
const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n');
const page = (title, intro, parts) =>
  `# ${title}\n\n<!-- Written by \`npm run reference\`. Edit the declarations, not this page. -->\n\n${[intro, ...parts].join('\n\n')}\n`;

function range(least, most, unit = '') {
  const [from, to] = [least, most].map((bound) => (Math.abs(bound) < 1e15 ? bound.toLocaleString('en') : undefined));
  if (to) return from && !(unit && least <= 1) ? ` (${from} to ${to}${unit})` : ` (up to ${to}${unit})`;
  return from && !unit ? ` (from ${from})` : '';
}

function typeOf(schema) {
  const choices = schema.enum ?? ('const' in schema ? [schema.const] : undefined);
  if (choices) return choices.map(code).join(', ');
  if (schema.anyOf ?? schema.oneOf) return (schema.anyOf ?? schema.oneOf).map(typeOf).join(', or ');
  if (schema.type === 'array')
    return `list${range(schema.minItems, schema.maxItems, ' items')} of ${typeOf(schema.items ?? {})}`;
  if (schema.type === 'string') return `text${range(schema.minLength, schema.maxLength, ' characters')}`;
  return `${schema.type ?? 'any'}${range(schema.minimum, schema.maximum)}`;
}

const argumentRows = ({ properties = {}, required = [] }, prefix = '') =>
  Object.entries(properties).flatMap(([name, schema]) => [
    [
      code(prefix + name),
      typeOf(schema),
      required.includes(name) ? 'required' : 'default' in schema ? code(JSON.stringify(schema.default)) : '',
      schema.description,
    ],
    ...argumentRows(schema.items ?? schema, `${prefix}${name}${schema.items ? '[]' : ''}.`),
  ]);

function describeTool(tool) {
  const rows = argumentRows(tool.input.toJSONSchema({ io: 'input' }));
  const about = `### ${code(tool.name)}\n\n${tool.description}${tool.readOnly ? ' Marked read-only.' : ''}`;
  return rows.length > 0 ? `${about}\n\n${table(['Argument', 'Type', 'Default', 'Meaning'], rows)}` : about;
}

test('the tool reference lists every tool and argument as it is declared', async () => {
  const parts = [undefined, ...TOOL_GROUPS].flatMap((group) => [
    `## ${group ? `With \`--tools ${group}\`` : 'The default list'}`,
    ...toolsFor(TOOL_GROUPS)
      .filter((tool) => tool.group === group)
      .map(describeTool),
  ]);
  const intro = 'What `sitelore mcp` offers. [Page tools](tools.md) says how snapshots, refs and actions behave.';
  await expect(page('Tool reference', intro, parts)).toMatchFileSnapshot('../../docs/tool-reference.md');
});

function commandRows(command, before = []) {
  const help = command.createHelp();
  const words = [...before, command.name()];
  const takes = command.registeredArguments.map((argument) => {
    const name = argument.name().toUpperCase() + (argument.variadic ? '…' : '');
    return argument.required ? name : `[${name}]`;
  });
  const options = help.visibleOptions(command).filter(({ long }) => long !== '--help');
  const described = options.map((option) =>
    option.long === '--json' ? code('--json') : `${code(option.flags)}: ${help.optionDescription(option)}`,
  );
  // The verbs of `browser` are the tools, which have a reference of their own.
  const children = help.visibleCommands(command).filter((child) => child.name() !== 'help' && words[1] !== 'browser');
  return [
    [code([...words, ...takes].join(' ')), command.description(), described.join('<br>')],
    ...children.flatMap((child) => commandRows(child, words)),
  ];
}

test('the command reference lists every command and flag as it is declared', async () => {
  const intro =
    'Exit status is 0 for success, 1 for failure and 2 for wrong usage. `--json` prints the result as JSON.';
  const commands = table(['Command', 'What it does', 'Flags'], commandRows(createProgram()));
  await expect(page('The command', intro, [commands])).toMatchFileSnapshot('../../docs/command.md');
});
