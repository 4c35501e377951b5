import { type Inspection, SiteloreError } from '@sitelore/protocol';
import { notLanded, type PageAction } from '../action/action.js';
import type { Call } from '../action/call.js';
import { gate } from '../action/gate.js';
import type { Foresight } from '../action/plug-ins.js';
import { rememberIfSecret } from '../guard/field-secrets.js';
import { keyIntent } from '../guard/intents.js';
import { type Keystroke, parseKey } from '../input/keys.js';
import { withCommandKey } from '../input/mac-keys.js';
import { Frame, type Handle } from '../page/frame.js';
import { acting, defineTool } from './define.js';
import type { Field } from './field.js';

async function focused(frame: Frame): Promise<Field> {
  const inspection = await frame.ask('inspect', {});
  if (inspection.kind !== 'frame') return { frame, name: 'the focused element', ...inspection };
  const child = (await frame.children([inspection.id]))[0];
  if (!child)
    throw new SiteloreError(
      'not_editable',
      'The focus is in a frame that cannot be read.',
      'Click the element that should get the key.',
    );
  return focused(child);
}

/** In a terminal, Control is Control on every system. */
const strokeFor = ({ runtime }: Call, field: Inspection, stroke: Keystroke): Keystroke =>
  runtime.browser.isMac && !field.isTerminal ? withCommandKey(stroke) : stroke;

/** With `meantFor`, the key goes to that field or nowhere, wherever the page has moved the focus. */
export async function pressOnFocused(action: PageAction, given: Keystroke, meantFor?: Handle): Promise<void> {
  const look = async (): Promise<Field> =>
    meantFor
      ? { ...meantFor, ...(await meantFor.frame.ask('focus', { id: meantFor.id }, meantFor.name)) }
      : focused(new Frame(action.tab));
  const { seen, categories } = await gate(action.call, look, (field) =>
    keyIntent(field, strokeFor(action.call, field, given)),
  );
  const stroke = strokeFor(action.call, seen, given);
  if (action.call.plan[0]?.tool === 'browser_press_key') action.call.noteTarget(seen, false);
  // A shortcut may copy the field, to be pasted where its value would show.
  if (stroke.modifiers.length > 0 && !stroke.text) rememberIfSecret(action.call, seen);
  const landing = await action.sendGuarded(seen, 'keys', categories.length === 0, () =>
    action.device.press(seen.frame, stroke),
  );
  if (landing !== 'landed') throw notLanded(seen.name, landing);
}

export function foreseeKey(ahead: Foresight<Call>, field: Inspection, key: string): void {
  ahead.add(keyIntent(field, strokeFor(ahead.call, field, parseKey(key, ahead.call.runtime.browser.isMac))));
  ahead.mayHaveLeft ||= key === 'Enter';
}

export const pressKey = defineTool('browser_press_key', {
  async foresee(ahead, { key }) {
    const { focused } = ahead;
    ahead.focused = undefined;
    if (focused) foreseeKey(ahead, focused, key);
  },
  run: acting(async (action, { key }) => {
    await pressOnFocused(action, parseKey(key, action.call.runtime.browser.isMac), action.call.keyTarget);
    action.call.say('Pressed.');
  }),
});
