import { LIMITS, messageOf, SiteloreError } from '@sitelore/protocol';
import { siteOf } from '@sitelore/scope';
import { ignoreInterruption, notLanded, type PageAction } from '../action/action.js';
import { gate } from '../action/gate.js';
import { fillIntent, typeIntent } from '../guard/intents.js';
import { characterKey, parseKey } from '../input/keys.js';
import type { Frame, Handle } from '../page/frame.js';
import { acting, defineTool } from './define.js';
import { type Field, setValue } from './field.js';
import { foreseeKey, pressOnFocused } from './keyboard.js';

const MAX_CODE_CHARS = 40;

interface Manner {
  slowly?: boolean;
  replace?: string;
  /** No more input follows, so a page that stays quiet needs no further look. */
  isLast?: boolean;
}

function plainText(action: PageAction, text: string): string {
  try {
    return action.call.runtime.sealer.unseal(text).text.replace(/\r\n?/g, '\n');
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

/** Types into a target if it is a text field. Resolves with what it is, so that the caller can deal with the rest. */
export async function typeInto(
  action: PageAction,
  target: Handle,
  given: string,
  { slowly = false, replace, isLast = false }: Manner = {},
): Promise<Field> {
  const { call } = action;
  const { frame, name } = target;
  const text = plainText(action, given);
  const part = replace && plainText(action, replace);
  if (slowly && text.length > LIMITS.slowTextChars)
    throw new SiteloreError(
      'too_large',
      `slowly takes at most ${LIMITS.slowTextChars} characters.`,
      'Type without it.',
    );
  const sealedSecret = call.runtime.sealer.hasHandle(given);

  const begin = async (arm: 'always' | 'ordinary' | 'never') => {
    const watch = action.watched.has(frame.frameId) ? undefined : call.client;
    const reply = await frame.ask(
      'beginTyping',
      { id: target.id, selection: part ? 'part' : slowly ? 'end' : 'all', part, arm, watch },
      name,
    );
    if (reply.armed) action.watched.set(frame.frameId, frame);
    return reply;
  };
  // An ordinary field is focused in the same trip that describes it; nothing is typed before the gate has spoken.
  const first = await begin(sealedSecret ? 'never' : 'ordinary');
  const field = { ...first, frame, name };
  if (field.kind !== 'text') return field;

  try {
    if (text.includes('\n') && field.facts.tag === 'input') {
      throw new SiteloreError(
        'invalid_arguments',
        `${name} holds one line, and the text has a line break.`,
        'Remove it; `submit` presses Enter.',
      );
    }
    let looks = 0;
    const { seen } = await gate(
      call,
      async () => (looks++ === 0 ? first : begin('never')),
      (look) => typeIntent(call, look, given),
    );
    if (field.facts.sensitive && text) call.runtime.sealer.remember(text, siteOf(field.url) ?? '');
    if (!seen.armed) await begin('always');
    await action.guardAncestors(frame, 'keys');
    call.signal.throwIfAborted();
    action.touched = action.mayChangeNothing = true;
    // A code that is longer than its box is meant to run on into the next boxes, which takes keys.
    const runsOn = field.maxLength !== undefined && field.maxLength < text.length && text.length <= MAX_CODE_CHARS;
    const left = first.isEditor ? (await frame.ask('enterText', { text }, name).catch(ignoreInterruption))?.left : text;
    if (left !== undefined)
      await ((slowly || runsOn) && text && left === text
        ? typeKeyByKey(action, frame, text)
        : action.device.insertText(frame, left)
      ).catch(ignoreInterruption);
  } catch (error) {
    frame.ask('release', {}).catch(() => undefined);
    throw error;
  } finally {
    action.releaseAncestors(frame);
  }

  const check = await frame
    .ask('endTyping', { text, reader: isLast && action.watched.size === 1 ? call.client : undefined }, name)
    .catch(ignoreInterruption);
  if (check?.landing === 'blocked') throw notLanded(name, check.landing);
  if (check?.outcome === 'undone') {
    const nextStep =
      slowly || first.isEditor
        ? 'Check what the field accepts.'
        : 'It may take key presses only: try browser_type with slowly.';
    throw new SiteloreError(
      'value_rejected',
      `The page did not keep the text in ${name}.`,
      nextStep,
      check.shows === undefined ? undefined : `It holds: ${JSON.stringify(check.shows)}`,
    );
  }
  if (check?.outcome === 'unseen') call.say(`The text was sent, but ${name} does not show it, so it is not checked.`);
  action.isQuiet = check?.quiet ?? false;
  return field;
}

export const type = defineTool('browser_type', {
  takesSecrets: ['text', 'replace'],
  async foresee(ahead, { target, text, submit }) {
    const field = await ahead.inspect(target);
    ahead.add(fillIntent(ahead.call, field, text));
    if (submit) foreseeKey(ahead, field, 'Enter');
  },
  run: acting(async (action, { target, text, submit, slowly, replace }) => {
    const field = await typeInto(action, await action.resolve(target), text, { slowly, replace, isLast: !submit });
    if (field.kind === 'picker') await setValue(action, field, [text]);
    else if (field.kind !== 'text') {
      throw new SiteloreError(
        'not_editable',
        `${field.label} (${field.name}) does not take text.`,
        'Give the ref of a text field; for a dropdown, use browser_select_option.',
      );
    }
    action.call.say('Typed.');
    if (!submit) return;
    await pressOnFocused(action, parseKey('Enter', false), field);
    action.mayChangeNothing = false;
    action.call.say('Pressed Enter.');
  }),
});
