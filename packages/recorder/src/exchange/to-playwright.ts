// Writes a workflow as a test for @playwright/test. Every text enters the code as a JSON string, never as it is.
import { RecorderError } from '../errors.js';
import type { Fingerprint } from '../format/fingerprint.js';
import type { Step, Workflow } from '../format/workflow.js';
import { escapePattern } from '../match/spelling.js';
import { questionPattern, stepsFor } from '../replay/prepare.js';
import type { Values } from '../steps/template.js';
import { valuesFor } from '../steps/values.js';
import { describeStep } from '../steps/words.js';
import { type Exported, locatorOf } from './locate.js';

const js = JSON.stringify;
const GLANCE_MS = 2_000;

const PRELUDE = `import { expect, test } from '@playwright/test';

/** The one visible match, in whichever frame it is. */
async function find(page, locate, timeout = 10_000) {
  let found = [];
  await expect(async () => {
    const inFrames = page.frames().map((frame) => locate(frame).filter({ visible: true }).all());
    found = (await Promise.all(inFrames)).flat();
    expect(found, String(locate)).toHaveLength(1);
  }).toPass({ timeout });
  return found[0];
}

function secret(name) {
  expect(process.env[name], \`the environment variable \${name}\`).toBeTruthy();
  return process.env[name];
}
`;

function locate(target: Fingerprint): string {
  const by = locatorOf(target);
  if ('xpath' in by) return `(it) => it.locator(${js(`xpath=${by.xpath}`)})`;
  if ('css' in by) return `(it) => it.locator(${js(`css=${by.css}`)})`;
  if ('text' in by) return `(it) => it.getByText(${js(by.text)}, { exact: true })`;
  const name = js(by.name);
  return by.role
    ? `(it) => it.getByRole(${js(by.role)}, { name: ${name}, exact: true })`
    : `(it) => it.getByLabel(${name}, { exact: true }).or(it.getByRole('button', { name: ${name}, exact: true })).or(it.getByRole('link', { name: ${name}, exact: true }))`;
}

const found = (target: Fingerprint): string => `(await find(page, ${locate(target)}))`;
const shows = (target: Fingerprint): string =>
  `await find(page, ${locate(target)}, ${GLANCE_MS}).then(() => true, () => false)`;
const options = (given: object): string => js(given).replace(/^\{\}$/, '');
const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

const questionOf = ({ message }: { message: string }): string =>
  `new RegExp(${js(questionPattern(message).source)}, 'is')`;

/** Undefined if a test cannot do it. */
function linesOf(step: Step, nextSecret: (field: Fingerprint) => string): string[] | undefined {
  const on = 'target' in step && step.target ? found(step.target) : undefined;
  switch (step.action) {
    case 'navigate':
      return [`await page.goto(${js(step.to)});`];
    case 'back':
      return ['await page.goBack();'];
    case 'click':
      return [
        `await ${on}.${step.double ? 'dblclick' : 'click'}(${options({ button: step.button, modifiers: step.modifiers, delay: step.delay })});`,
      ];
    case 'hover':
      return [`await ${on}.hover();`];
    case 'fill':
      return [`await ${on}.fill(${js(step.text)});`];
    case 'edit':
      return [
        `const field = await find(page, ${locate(step.target)});`,
        'const text = await field.evaluate((element) => element.value ?? element.innerText);',
        ...(step.find ? [`expect(text.split(${js(step.find)})).toHaveLength(2);`] : []),
        `await field.fill(${step.find ? `text.split(${js(step.find)}).join(${js(step.text)})` : `text + ${js(step.text)}`});`,
      ];
    case 'select':
      return step.target.tag === 'select'
        ? [`await ${on}.selectOption(${js(step.values)});`]
        : [`await ${on}.click();`, ...step.values.map((name) => `await ${found({ role: 'option', name })}.click();`)];
    case 'check':
      return [`await ${on}.setChecked(${step.checked});`];
    case 'upload':
      return [
        on ? `await ${on}.drop(${js({ files: step.paths })});` : `await (await chooser).setFiles(${js(step.paths)});`,
      ];
    case 'key':
      return [`await ${on ?? 'page.keyboard'}.press(${js(step.key)});`];
    case 'drag':
      return [
        `await ${on}.dragTo(${found(step.onto)}, ${js({ sourcePosition: step.from, targetPosition: step.to })});`,
      ];
    case 'scroll':
      return [...(on ? [`await ${on}.hover();`] : []), `await page.mouse.wheel(${step.x}, ${step.y});`];
    case 'dialog':
      return [`await expect.poll(() => questions).toContainEqual(expect.stringMatching(${questionOf(step)}));`];
    case 'tab':
      return step.to === 'opener'
        ? ['page = openers.pop() ?? page;']
        : ['await expect.poll(() => opened.length).toBeGreaterThan(0);', 'openers.push(page);', 'page = opened.pop();'];
    case 'wait':
      return [`await expect(page.getByText(${js(step.text)}).first()).${step.gone ? 'toBeHidden' : 'toBeVisible'}();`];
    case 'read':
      return [`console.log(await ${on ?? "page.locator('body')"}.innerText());`];
    case 'handoff':
      return step.fields.length > 0
        ? step.fields.map((field) => `await ${found(field)}.fill(secret(${js(nextSecret(field))}));`)
        : undefined;
  }
}

/** A dialog or a file chooser is answered from within the action that opens it, so that is arranged first. */
function answerTo(next: Step | undefined): string[] {
  if (next?.action === 'upload' && !next.target) return ["chooser = page.waitForEvent('filechooser');"];
  if (next?.action !== 'dialog') return [];
  const answer = next.accept ? `dialog.accept(${next.text ? js(next.text) : ''})` : 'dialog.dismiss()';
  return [
    "page.once('dialog', (dialog) => {",
    '  questions.push(dialog.message());',
    `  return ${questionOf(next)}.test(dialog.message()) ? ${answer} : dialog.dismiss();`,
    '});',
  ];
}

function checksOf({ expect = {} }: Step, origin: string): string[] {
  const { url, shows = [] } = expect;
  const page = url && URL.canParse(url, origin) ? new URL(url, origin) : undefined;
  const pattern = page && `^${escapePattern(page.origin + page.pathname).replaceAll('\\*', '[^/]+')}/?($|[?#])`;
  return [
    ...(pattern ? [`await expect(page).toHaveURL(new RegExp(${js(pattern)}, 'i'));`] : []),
    ...shows.map((text) => `await expect(page.locator('body')).toContainText(${js(text.split('\n', 1)[0])});`),
  ];
}

/** The values are written in. What a person would be asked to type comes from the environment. */
export function toPlaywright(workflow: Workflow, values: Values = {}): Exported {
  const steps = stepsFor(workflow, valuesFor(workflow, values));
  const secrets: string[] = [];
  function nextSecret({ sensitive = 'password' }: Fingerprint): string {
    const stem = `WORKFLOW_${sensitive.toUpperCase()}`;
    const earlier = secrets.filter((name) => name.startsWith(stem)).length;
    const name = earlier > 0 ? `${stem}_${earlier + 1}` : stem;
    secrets.push(name);
    return name;
  }
  const signIn = steps.find((step) => step.optional === 'sign-in' && step.action === 'handoff');
  const body = steps.flatMap((step, index) => {
    if (step.action === 'read' && (step.into || step.rows?.next))
      throw new RecorderError(
        'invalid_workflow',
        `Step ${index + 1} reads ${step.into ? 'a value for a later step' : 'every page of a list'}, which an export cannot.`,
        'Run it with Sitelore.',
      );
    const own = linesOf(step, nextSecret);
    if (!own) {
      const what = `Step ${index + 1} hands the tab to a person, which a test cannot.`;
      throw new RecorderError('invalid_workflow', what, 'Delete that step, then export.');
    }
    const lines = [...answerTo(steps[index + 1]), ...own, ...checksOf(step, workflow.origin)];
    const [password] = signIn?.action === 'handoff' ? signIn.fields : [];
    const isSignIn = step.optional === 'sign-in' && password !== undefined;
    const condition = isSignIn ? 'signsIn' : step.optional && 'target' in step && step.target && shows(step.target);
    return [
      ...(isSignIn && steps[index - 1]?.optional !== 'sign-in' ? [`signsIn = ${shows(password)};`] : []),
      `await test.step(${js(describeStep(step))}, async () => {`,
      ...indented([...(condition ? [`if (!(${condition})) return;`] : []), ...lines]),
      '});',
    ];
  });
  const uses = (action: Step['action']): boolean => steps.some((step) => step.action === action);
  const state = [
    ...(uses('tab')
      ? ['const [opened, openers] = [[], []];', "page.context().on('page', (tab) => opened.push(tab));"]
      : []),
    ...(uses('dialog') ? ['const questions = [];'] : []),
    ...(uses('upload') ? ['let chooser;'] : []),
    ...(signIn ? ['let signsIn = false;'] : []),
  ];
  const test = [`test(${js(workflow.goal)}, async ({ page }) => {`, ...indented([...state, ...body]), '});'];
  return {
    text: `${secrets.length > 0 ? PRELUDE : PRELUDE.replace(/\nfunction secret.*/s, '')}\n${test.join('\n')}\n`,
    warnings: secrets.length > 0 ? [`The test reads ${secrets.join(', ')} from the environment.`] : [],
  };
}
