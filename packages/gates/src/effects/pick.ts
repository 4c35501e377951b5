import type { ControlFacts } from '../facts.js';
import type { Category } from '../rules.js';
import { begins, normalize, says } from '../words/match.js';
import { clickEffects } from './click.js';
import type { Context } from './navigation.js';
import { typingEffects } from './typing.js';
import { labelEffects, wordsOf } from './wording.js';

/** A list of commands may act as soon as one is chosen. A list of values, or a filter, does not. */
export function selectEffects(control: ControlFacts, labels: readonly string[]): Category[] {
  if (says(normalize(control.name), 'search')) return [];
  const commands = labels.filter((label) => begins(normalize(label), 'delete') || !control.form?.defaultButton);
  const effects = commands.flatMap(labelEffects);
  const listsCommands = says(normalize(wordsOf(control)), 'actions');
  return [...typingEffects(control), ...effects.filter((effect) => listsCommands || effect === 'delete')];
}

export function dropEffects(control: ControlFacts, onto: ControlFacts, context: Context): Category[] {
  // Pressing and releasing on one element is a click on it.
  if (JSON.stringify(control) === JSON.stringify(onto)) return clickEffects(control, context);
  const target = wordsOf(onto);
  const slid = /^(?:slide|swipe|drag) to /i.test(control.name)
    ? labelEffects(control.name.replace(/^\w+ to /, ''))
    : [];
  const discards = says(normalize(target), 'bin') || labelEffects(target).includes('delete');
  return discards ? ['delete', ...slid] : slid;
}
