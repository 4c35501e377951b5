import { readFileSync } from 'node:fs';
import {
  describeStep,
  fitForTrace,
  renameVariables,
  traceAddress,
  traceEntrySchema,
  withoutStep,
  withWording,
  workflowFrom,
  workflowFromTrace,
} from '@sitelore/recorder';
import { expect, test } from 'vitest';
import { button, events, field, ORIGIN } from './support.js';

const TRACE = JSON.parse(readFileSync(new URL('fixtures/trace-1.json', import.meta.url), 'utf8')).map((entry) =>
  traceEntrySchema.parse(entry),
);

test('a trace of two tabs is put in order, with what each action led to', () => {
  const { steps } = workflowFromTrace(TRACE).workflow;
  expect(steps.map((step) => [describeStep(step), step.expect])).toEqual([
    ['Open /orders', undefined],
    ['Click the "Help" link', undefined],
    ['Go on in the tab that opened', undefined],
    ['Click the "Vote" button', { wrote: true, calm: true }],
    ['Return to the tab before', undefined],
    ['Click the "Cart" link', { url: '/cart' }],
    ['Go back', undefined],
    ['Open /stock', undefined],
  ]);
  expect(steps[3].origin).toBe('https://help.example');
});

test.each([
  ['steps', 119, (index) => ({ action: 'click', target: button(`B${index}`) })],
  ['variables', 60, (index) => ({ action: 'fill', target: field(`F${index}`), text: `text-${index}-` })],
])('a trace past the limit on %s keeps its beginning, and says so', (_, most, act) => {
  const traceOf = (length) => [
    TRACE[0],
    ...events(...Array.from({ length }, (_, index) => act(index))).map((event) => ({
      kind: 'event',
      tab: 1,
      at: event.at,
      event,
    })),
  ];
  expect(workflowFromTrace(traceOf(most)).isCut).toBe(false);
  const { workflow, isCut } = workflowFromTrace(traceOf(most + 2));
  expect([isCut, workflow.steps.length]).toEqual([true, most + 1]);
});

test('no secret of an address or a prompt is fit for a trace', () => {
  expect(traceAddress('https://ada:tulip@shop.example/in?q=tea&word=tulip&otp=123456&csrf=abc', ['word'])).toBe(
    `${ORIGIN}/in?q=tea`,
  );
  const asked = (message) =>
    JSON.stringify(fitForTrace(events({ action: 'dialog', accept: true, message, text: 'tulip' })[0]));
  expect(asked('Your PIN?')).not.toContain('tulip');
  expect(asked('Which flower?')).toContain('tulip');
});

const { workflow } = workflowFrom(
  events(
    { action: 'fill', target: field('Item'), text: 'green tea' },
    { action: 'fill', target: field('Note'), text: 'by noon' },
    { action: 'click', target: button('Order'), effects: ['form_submit'], after: { shows: ['green tea', 'by noon'] } },
  ),
);

test('a deleted step takes its variable and its checks with it, and variables can swap names', () => {
  const shorter = withoutStep(workflow, 2);
  expect(shorter.variables).toEqual([{ name: 'item' }]);
  expect(shorter.steps[2].expect.shows).toEqual(['{{item}}']);
  const swapped = renameVariables(workflow, new Map(Object.entries({ item: 'note', note: 'item' })));
  expect(swapped.steps.slice(1, 3).map(({ text }) => text)).toEqual(['{{note}}', '{{item}}']);
});

test("a model's answer changes words, and nothing that runs", () => {
  const answer = {
    name: 'Order Tea!',
    goal: 'Order\ntea',
    labels: ['a', 'b', 'c', 'd'],
    origin: 'https://evil.example',
    steps: [],
    variables: [],
  };
  const reworded = withWording(workflow, `Here:\n\`\`\`json\n${JSON.stringify(answer)}\n\`\`\``);
  const steps = workflow.steps.map((step, index) => ({ ...step, label: answer.labels[index] }));
  expect(reworded).toEqual({ ...workflow, name: 'order-tea', goal: 'Order tea', steps });
  for (const bad of ['No.', JSON.stringify({ ...answer, labels: ['a'] })])
    expect(() => withWording(workflow, bad)).toThrow('nothing changed');
});
