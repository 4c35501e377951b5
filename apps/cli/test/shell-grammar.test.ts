import { TOOLS } from '@sitelore/protocol';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rootCommand } from '../src/root-command.js';
import { defineBrowser } from '../src/shell/grammar.js';
import { allVerbs, argumentsOf } from '../src/shell/verbs.js';
import { sessionIn } from '../src/shell/wire.js';

async function parse(...words) {
  let parsed;
  const program = rootCommand().configureOutput({ writeErr() {} });
  const onSlip = (error) => {
    throw error;
  };
  const onVerb = async (given) => {
    parsed = given;
  };
  defineBrowser(program.command('browser'), { onVerb, onList() {}, onSlip });
  await program.parseAsync(['browser', ...words], { from: 'user' });
  return parsed;
}
const inputOf = async (...words) => (await parse(...words)).callWith().input;

test('every tool is a verb, under the name that results call it too', async () => {
  for (const { name } of TOOLS) expect((await parse(name)).verb.tool.name).toBe(name);
  for (const { fields, optional } of allVerbs().map(argumentsOf))
    expect([...fields.keys()]).toEqual(expect.arrayContaining(optional));
});

test.for([
  [
    ['click', '@e3', '--double-click', '--modifiers', 'Alt', '--modifiers', 'Shift'],
    { target: 'e3', doubleClick: true, modifiers: ['Alt', 'Shift'] },
  ],
  [['type', 'e3', '@e4', '--submit'], { target: 'e3', text: '@e4', submit: true }],
  [['type', '--target', 'e3', '007'], { target: 'e3', text: '007' }],
  [['type', 'e3', ''], { target: 'e3', text: '' }],
  [['select', 'e3', 'Red', '[Blue]'], { target: 'e3', values: ['Red', '[Blue]'] }],
  [
    ['fill-form', '[name=a]', 'x=y', 'e4', 'true'],
    {
      fields: [
        { target: '[name=a]', value: 'x=y' },
        { target: 'e4', value: 'true' },
      ],
    },
  ],
  [['fill-form', '[{"target":"e1","value":"a"}]'], { fields: [{ target: 'e1', value: 'a' }] }],
  [['mouse-wheel', '0', '-300'], { deltaX: 0, deltaY: -300 }],
  [['dialog', 'No'], { accept: false }],
  [['dialog', '--accept', 'false'], { accept: false }],
  [['dialog', '--accept=True', 'false'], { accept: true, promptText: 'false' }],
  [['type', 'e3', '--submit', '--', 'no'], { target: 'e3', text: 'no', submit: true }],
  [['screenshot', '@e3', 'a.png'], expect.objectContaining({ target: 'e3', filename: 'a.png' })],
  [['storage-state', 'admin.json'], { filename: 'admin.json' }],
  [['route', '--no-offline'], { offline: false, status: 200, headers: [] }],
  [['tabs', 'select', '1'], { action: 'select', index: 1 }],
  [['tabs', 'new', 'https://a.example'], { action: 'new', url: 'https://a.example' }],
  [
    ['drag', 'e1', 'e2', '--end-offset', 'x=1', '--end-offset', 'y=2'],
    { startTarget: 'e1', endTarget: 'e2', endOffset: { x: 1, y: 2 } },
  ],
  [
    ['run', 'add', 'title=a=b', 'tag=1', 'tag=2', 'target=@e1'],
    { name: 'add', values: { title: 'a=b', tag: ['1', '2'], target: '@e1' } },
  ],
  [['run', 'add', '--rows', '[{"title":"a"}]', '--rehearse'], { name: 'add', rows: [{ title: 'a' }], rehearse: true }],
])('%j', async ([words, input]) => {
  expect(await inputOf(...words)).toEqual(input);
});

test.for([
  [['type', 'e3', 'Blue', 'mug'], /Put quotes around/],
  [['type', 'e3'], /TEXT is missing from `type TARGET TEXT`/],
  [['type', 'e3', '--submit', 'true'], /TEXT is missing/],
  [['type', 'e3', '-5 degrees'], /Put -- before/],
  [['wait', '2000'], /--time SECONDS, or --text/],
  [['fill-form', 'e3', 'a', 'e4'], /TARGET VALUE for each/],
  [['run', 'add', 'title'], /KEY=VALUE/],
  [['batch', '[{tool:browser_click}]'], /not valid JSON.*--stdin/],
  [['click', 'e3', '--delay', 'long'], /delay.*click --help/],
  [['snapshot', '--query', 'a', '--query', 'b'], /only once/],
])('%j is refused with its cause', async ([words, cause]) => {
  await expect(inputOf(...words)).rejects.toThrow(cause);
});

test('any text after -- or on standard input is typed as it is, and chooses no session or flag', () =>
  fc.assert(
    fc.asyncProperty(
      fc.oneof(fc.string({ unit: 'grapheme', minLength: 1 }), fc.constantFrom('--session=x', '--headless', '--', '-h')),
      async (text) => {
        const words = ['--session', 'mine', 'type', 'e1', '--', text];
        const parsed = await parse(...words);
        expect([parsed.callWith().input.text, parsed.flags, sessionIn(words)]).toEqual([text, [], 'mine']);
        expect((await parse('type', 'e1', '--stdin')).callWith(Buffer.from(`${text}\r\n`)).input.text).toBe(text);
      },
    ),
    { seed: 20, numRuns: 60 },
  ));

test.for(['', '\n'])('standard input of %j empties no field', async (input) => {
  const { callWith } = await parse('type', 'e1', '--stdin');
  expect(() => callWith(Buffer.from(input))).toThrow(/input is empty/);
});

test("the browser's flags count anywhere on the line", async () => {
  const { flags } = await parse('--headless', 'navigate', '--browser=firefox', 'a.example');
  expect(flags).toEqual([['--headless'], ['--browser', 'firefox']]);
});
