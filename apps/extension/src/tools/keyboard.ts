import { hasCode, type Inspection, LIMITS, messageOf, SiteloreError } from '@sitelore/protocol';
import { siteOf } from '@sitelore/scope';
import { isInterruption, notLanded, type PageAction } from '../action/action.js';
import { gate, intentOn } from '../action/gate.js';
import { characterKey, type Keystroke, parseKey } from '../input/keys.js';
import { Frame, type Handle } from '../page/frame.js';
import { platform } from '../platform/index.js';
import { acting } from './types.js';

/** A target as the field that it stands for. */
export type Field = Handle & Inspection;

export async function fieldAt(action: PageAction, target: string): Promise<Field> {
  const { frame, id, name } = await action.resolve(target);
  return { frame, name, ...(await frame.ask('inspect', { id }, name)) };
}

async function focused(frame: Frame): Promise<Field> {
  const inspection = await frame.ask('inspect', {});
  if (inspection.kind !== 'frame') return { frame, name: 'the focused element', ...inspection };
  const child = await frame.child(inspection.id);
  if (!child)
    throw new SiteloreError(
      'not_editable',
      'The focus is in a frame that cannot be read.',
      'Click the element that should get the key.',
    );
  return focused(child);
}

export async function pressOnFocused(action: PageAction, stroke: Keystroke): Promise<void> {
  const { key, modifiers } = stroke;
  const { seen, categories } = await gate(
    action.call,
    () => focused(new Frame(action.tab)),
    (field) =>
      intentOn(field, `Press ${stroke.text && key.length === 1 ? 'a key' : [...modifiers, key].join('+')} in`, {
        kind: 'key',
        key,
        modifiers,
        control: field.facts,
      }),
  );
  const landing = await action.sendGuarded(seen, 'keys', categories.length === 0, () =>
    action.device.press(seen.frame, stroke),
  );
  if (landing !== 'landed') throw notLanded(seen.name, landing);
}

export const pressKey = acting<'browser_press_key'>(async (action, { key }) => {
  await pressOnFocused(action, parseKey(key, platform.isMac));
  action.call.say('Pressed.');
});

function unseal(action: PageAction, text: string): string {
  try {
    return action.call.browser.sealer.unseal(text).text;
  } catch (error) {
    throw new SiteloreError('secret_misplaced', 'Nothing was typed.', messageOf(error));
  }
}

async function typeKeyByKey({ device }: PageAction, frame: Frame, text: string): Promise<void> {
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    // As keys, a line break or a tab would submit the form or leave the field.
    if (segment.length === 1 && segment >= ' ') await device.press(frame, characterKey(segment));
    else await device.insertText(frame, segment);
  }
}

export async function typeInto(
  action: PageAction,
  field: Field,
  given: string,
  { slowly = false, replace }: { slowly?: boolean; replace?: string } = {},
): Promise<void> {
  const { call } = action;
  const { frame, id, name, facts } = field;
  const text = unseal(action, given).replace(/\r\n?/g, '\n');
  if (text.includes('\n') && facts.tag === 'input')
    throw new SiteloreError(
      'invalid_arguments',
      `${name} holds one line, and the text has a line break.`,
      'Remove it; `submit` presses Enter.',
    );
  if (slowly && text.length > LIMITS.slowTextChars)
    throw new SiteloreError(
      'too_large',
      `slowly takes at most ${LIMITS.slowTextChars} characters.`,
      'Type without it.',
    );

  const sealedSecret = call.browser.sealer.hasHandle(given);
  await gate(
    call,
    () => frame.ask('aim', { id, purpose: 'type' }, name),
    (aim) => intentOn(aim, 'Type into', { kind: 'type', control: aim.facts, sealedSecret }),
  );
  if (facts.sensitive && text) call.browser.sealer.remember(text, siteOf(field.url) ?? '');
  const part = replace && unseal(action, replace).replace(/\r\n?/g, '\n');
  await Promise.all([
    action.watch(frame),
    frame.ask('focus', { id, selection: part ? 'part' : slowly ? 'end' : 'all', part }, name),
  ]);
  const landing = await action.sendGuarded(field, 'keys', false, () =>
    slowly && text ? typeKeyByKey(action, frame, text) : action.device.insertText(frame, text),
  );
  if (landing === 'blocked') throw notLanded(name, landing);

  const check = await frame
    .ask('checkText', { id, text }, name)
    .catch((error) => (isInterruption(error) || hasCode(error, 'stale_ref') ? undefined : Promise.reject(error)));
  if (check?.outcome === 'undone') {
    const nextStep = slowly
      ? 'Check what the field accepts.'
      : 'It may take key presses only: try browser_type with slowly.';
    throw new SiteloreError(
      'value_rejected',
      `The page did not keep the text in ${name}.`,
      nextStep,
      check.shows === undefined ? undefined : `It holds: ${JSON.stringify(check.shows)}`,
    );
  }
  if (check?.outcome === 'exact') action.expected.add(`${frame.frameId}:${id}`);
}

/** Chooses in a native list, or sets a date, colour or range. */
export async function setValue(action: PageAction, field: Field, values: string[]): Promise<void> {
  const { frame, id, name } = field;
  await gate(
    action.call,
    () => frame.ask('aim', { id, purpose: 'type' }, name),
    (aim) =>
      intentOn(aim, `Choose ${JSON.stringify(values.join(', '))} in`, {
        kind: 'select',
        control: aim.facts,
        labels: values,
      }),
  );
  await action.watch(frame);
  action.touched = true;
  await frame
    .ask('setValue', { id, values }, name)
    .catch((error) => (isInterruption(error) ? undefined : Promise.reject(error)));
}

export const type = acting<'browser_type'>(async (action, { target, text, submit, slowly, replace }) => {
  const field = await fieldAt(action, target);
  if (field.kind === 'text') await typeInto(action, field, text, { slowly, replace });
  else if (field.kind === 'picker') await setValue(action, field, [text]);
  else
    throw new SiteloreError(
      'not_editable',
      `${field.label} (${field.name}) does not take text.`,
      'Give the ref of a text field; for a dropdown, use browser_select_option.',
    );
  action.call.say('Typed.');
  if (!submit) return;
  await field.frame.ask('focus', { id: field.id, selection: 'keep' }, field.name);
  await pressOnFocused(action, parseKey('Enter', false));
  action.call.say('Pressed Enter.');
});
