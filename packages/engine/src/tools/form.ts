import { SiteloreError, toSiteloreError } from '@sitelore/protocol';
import { isInterruption, type PageAction } from '../action/action.js';
import { choiceIntent, fillIntent } from '../guard/intents.js';
import { parseKey } from '../input/keys.js';
import { poll } from '../time.js';
import { acting, defineTool } from './define.js';
import { choose } from './dropdown.js';
import { type Field, fieldAt, setValue } from './field.js';
import { pressOnFocused } from './keyboard.js';
import { clickOn } from './pointer.js';
import { typeInto } from './typing.js';

const TOGGLE_MS = 1_000;
const MAX_SLIDER_STEPS = 200;

async function setToggle(action: PageAction, field: Field, value: string): Promise<void> {
  const wanted = /^(true|on|yes|checked|1)$/i.test(value.trim());
  if (!wanted && !/^(false|off|no|unchecked|0)$/i.test(value.trim())) {
    throw new SiteloreError(
      'invalid_arguments',
      `${field.label} takes "true" or "false".`,
      'For a radio group, give "true" to the button that you want.',
    );
  }
  if (field.checked === wanted) return;
  if (!wanted && field.facts.role === 'radio')
    throw new SiteloreError('value_rejected', 'A radio button cannot be turned off.', 'Turn on another of its group.');
  await clickOn(action, field);
  const holds = await poll(async () => {
    const { checked = wanted } = await field.frame
      .ask('readToggle', { id: field.id })
      .catch((error) => (isInterruption(error) ? { checked: wanted } : Promise.reject(error)));
    return checked === wanted || undefined;
  }, TOGGLE_MS);
  if (!holds)
    throw new SiteloreError(
      'value_rejected',
      `The page did not let ${field.label} change.`,
      'See what the page shows now.',
    );
}

/** Presses an arrow key until the slider is at `goal`, is past it, or goes no further. Resolves with where it is. */
async function slide(
  action: PageAction,
  { frame, id }: Field,
  from: number,
  goal: number,
): Promise<number | undefined> {
  const direction = Math.sign(goal - from);
  let now: number | undefined = from;
  for (let step = 0; now !== undefined && (goal - now) * direction > 0 && step < MAX_SLIDER_STEPS; step++) {
    await pressOnFocused(action, parseKey(direction > 0 ? 'ArrowRight' : 'ArrowLeft', false));
    await frame.ask('readToggle', { id });
    const before: number = now;
    now = (await frame.ask('inspect', {})).number;
    if (now === before) break;
  }
  return now;
}

/** A slider made of ARIA has no value to set, only arrow keys. */
async function setSlider(action: PageAction, field: Field, value: string): Promise<void> {
  const { frame, id, name, number: start } = field;
  const wanted = value.trim() === '' ? Number.NaN : Number(value);
  const refusal = (what: string): SiteloreError =>
    new SiteloreError('value_rejected', `${name} ${what}`, 'Give a number that it can reach, or drag it.');
  if (start === undefined) throw refusal('does not say what its value is, and was not moved.');
  // A last step that is cut short by an end cannot be retraced.
  const { min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY } = field.ends ?? {};
  if (!(wanted >= min && wanted <= max))
    throw refusal(`has no ${JSON.stringify(value)} in its range, and is still at ${start}.`);
  await frame.ask('focus', { id }, name);
  const reached = await slide(action, field, start, wanted);
  if (reached === wanted) return;
  if (reached === undefined) throw refusal(`was moved from ${start}, and no longer says what its value is.`);
  if (reached === start) throw refusal(`did not move from ${start}.`);
  const now = await slide(action, field, reached, start);
  const fate =
    now === start ? `It was put back at ${start}.` : `It could not be put back at ${start}, and is at ${now}.`;
  throw refusal(`stopped at ${reached}, not ${JSON.stringify(value)}. ${fate}`);
}

export const selectOption = defineTool('browser_select_option', {
  foresee: async (ahead, { target, values }) => ahead.add(choiceIntent(await ahead.inspect(target), values)),
  run: acting(async (action, { target, values }) => {
    const chosen = await choose(action, await fieldAt(action, target), values);
    action.call.say(chosen.length > 0 ? 'Selected. Now chosen:' : 'Selected.');
    action.call.quote(chosen.join(' | '));
  }),
});

export const fillForm = defineTool('browser_fill_form', {
  takesSecrets: ['fields'],
  async foresee(ahead, { fields }) {
    for (const { target, value } of fields) ahead.add(fillIntent(ahead.call, await ahead.inspect(target), value));
  },
  run: acting(async (action, { fields }) => {
    for (const [index, { target, value, type }] of fields.entries()) {
      try {
        action.call.targetsDone = index;
        const isLast = index === fields.length - 1;
        const field = await (type === 'combobox'
          ? fieldAt(action, target)
          : typeInto(action, await action.resolve(target), value, { isLast }));
        if (field.kind === 'text' && type !== 'combobox') continue;
        if (field.kind === 'toggle') await setToggle(action, field, value);
        else if (field.kind === 'picker') await setValue(action, field, [value]);
        else if (field.kind === 'slider') await setSlider(action, field, value);
        else if (field.kind === 'text' && field.hasSuggestions) await typeInto(action, field, value);
        else await choose(action, field, [value]);
      } catch (error) {
        if (fields.length === 1) throw error;
        const { code, what, nextStep, pageText } = toSiteloreError(error);
        throw new SiteloreError(
          code,
          `Field ${index + 1}: ${what} ${index} of ${fields.length} fields were filled.`,
          nextStep,
          pageText,
        );
      }
    }
    action.call.say('Filled.');
  }),
});
