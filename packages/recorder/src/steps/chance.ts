// A quantity of 1 is also found in "Order 1". Bound to that row, another quantity would act on another order; left
// unbound where it was meant, it would act on the recorded one. So a value in doubt is no variable at all.
import type { Step } from '../format/workflow.js';
import { namesIn, placeholderOf, targetsOf, withoutPlaceholders, withVariables } from './template.js';

/** Two characters are a whole name in Chinese, Japanese and Korean. */
export const isShort = (value: string): boolean =>
  value.trim().length < 3 && !/[\p{sc=Han}\p{sc=Hangul}]{2}/u.test(value);

/** Whether a page is likely to show this value by chance. */
export const isCommonplace = (value: string): boolean =>
  isShort(value) || /^-?\d{1,3}(?:[.,]\d{1,2})?$/.test(value.trim());

const countIn = (name: string, ...texts: (string | undefined)[]): number =>
  namesIn(texts.join(' ')).filter((each) => each === name).length;

const enters = (step: Step, name: string): boolean =>
  step.action === 'select'
    ? countIn(name, ...step.values) > 0
    : step.action !== 'wait' && 'text' in step && countIn(name, step.text) > 0;

/** How often the variable stands in each text by which a step chooses its page, row or place in a text. */
function choicesOf(step: Step, name: string): [text: string, count: number][] {
  const place = step.action === 'navigate' ? step.to : step.action === 'edit' ? step.find : undefined;
  const texts = targetsOf(step).map(({ record = [], name: label, aliases = [], apart = [] }) =>
    [record.filter(Boolean).join('\n'), label, ...aliases, ...apart].find((text) => countIn(name, text) > 0),
  );
  return [place, ...texts].flatMap((text) => (text && countIn(name, text) > 0 ? [[text, countIn(name, text)]] : []));
}

/** "Pay 50" repeats what was typed, if the button is that field's own or stands in no list. */
function repeatsEntry(step: Step, entry: Step, name: string): boolean {
  const [target] = targetsOf(step);
  if (step.action !== 'click' || target?.role !== 'button' || countIn(name, ...(target.record ?? [])) > 0) return false;
  const isOfItsForm = target.request !== undefined && target.request === targetsOf(entry)[0]?.request;
  const hasWords = /\p{L}/u.test(withoutPlaceholders(target.name ?? ''));
  return hasWords && countIn(name, target.name) === 1 && (isOfItsForm || !target.record);
}

/** A short text that the person typed is bound nowhere else, though it may be the very name of what they then chose. */
function isCalled(step: Step, name: string, value: string): boolean {
  return targetsOf(withVariables(step, { [name]: value })).some(
    (target) =>
      countIn(name, ...(target.key ?? [])) > 0 || [target.name, ...(target.record ?? [])].includes(placeholderOf(name)),
  );
}

/** The first step whose page or element this variable may choose by chance, or -1. `recorded` has no variables. */
export function chanceChoice(steps: Step[], recorded: Step[], name: string, value: string): number {
  if (!isCommonplace(value)) return -1;
  const enteredAt = steps.findIndex((step) => enters(step, name));
  const entry = steps[enteredAt];
  if (entry)
    return steps.findIndex((step, at) => {
      const original = recorded[at] ?? step;
      const leadsThere = targetsOf(step).some(({ href, request }) => countIn(name, href, request) > 0);
      if (leadsThere) return true;
      if (at <= enteredAt) return choicesOf(step, name).length > 0;
      if (repeatsEntry(withVariables(original, { [name]: value }), entry, name)) return false;
      return choicesOf(step, name).length > 0 || isCalled(original, name, value);
    });

  // It is typed nowhere, so it was named in order to choose. That is evidence for one place, and not for two.
  const seen = new Set<string>();
  return steps.findIndex((step) => choicesOf(step, name).some(([text, count]) => count > 1 || seen.add(text).size > 1));
}
