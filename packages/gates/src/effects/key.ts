import type { Action } from '../action.js';
import type { ButtonFacts, ControlFacts, FieldFacts, FormFacts } from '../facts.js';
import type { Category } from '../rules.js';
import { normalize, says, splitIdentifiers } from '../words/match.js';
import { clickEffects, scriptEffects } from './click.js';
import { agreementEffects, fieldEffects, submitEffects } from './form.js';
import type { Context } from './navigation.js';
import { selectEffects } from './pick.js';
import { isSearchField, isTyped } from './query.js';
import { sensitivityOf, typingEffects } from './typing.js';
import { wordsOf } from './wording.js';

const ENTER = new Set(['enter', 'numpadenter', 'return', '\n', '\r']);
const SPACE = new Set([' ', 'space', 'spacebar']);
const MOVES_IN_LIST = /^(?:(?:arrow)?(?:up|down|left|right)|page(?:up|down)|home|end|\S|key.|digit\d)$/;
const ITEMS = new Set(['row', 'gridcell', 'option', 'treeitem', 'listitem', 'listbox', 'grid', 'tree']);
const BUTTON_INPUTS = new Set(['submit', 'button', 'image', 'reset', 'file']);

const describedAs = (control: ControlFacts, meaning: 'chat' | 'composer'): boolean =>
  says(normalize(control.name), meaning) || says(normalize(splitIdentifiers(control.hints ?? '')), meaning);

const buttonsBy = ({ form, group }: ControlFacts): ButtonFacts[] =>
  form?.defaultButton ? [form.defaultButton] : (group?.buttons ?? []);

const hasSendButton = (control: ControlFacts): boolean =>
  buttonsBy(control).some((button) => says(normalize(wordsOf(button)), 'send'));

/** A box that sends on Enter. The message box of a longer form does not. */
function isChat(control: ControlFacts): boolean {
  const typed = (control.form ?? control.group)?.fields.filter(({ type }) => type !== 'file' && type !== 'checkbox');
  if (control.form && typed && typed.length > 1) return false;
  return describedAs(control, 'chat') || hasSendButton(control) || (!control.form && describedAs(control, 'composer'));
}

const isSearch = (control: ControlFacts): boolean =>
  !sensitivityOf(control) &&
  (control.inSearch ||
    control.role === 'searchbox' ||
    isSearchField({ type: control.inputType ?? 'text', name: control.hints ?? '', label: control.name }));

const hasSeveralPlainFields = (fields: readonly FieldFacts[]): boolean =>
  !fields.some(sensitivityOf) && fields.filter((field) => isTyped(field) && field.type !== 'textarea').length > 1;

/** Enter in a field, or the shortcut that submits from one. */
function commitEffects(control: ControlFacts, context: Context): Category[] {
  const { form, group } = control;
  if (form && form.method !== 'dialog') return submitEffects(control, form, form.defaultButton, context);
  if (isSearch(control)) return [];
  const pressed = buttonsBy(control).map((button) => scriptEffects(button, control));
  // Of the buttons around a field, Enter stands for the one that commits it, not for a Delete beside that.
  const likeliest = pressed.find((effects) => effects.includes('form_submit')) ?? pressed.find((e) => e.length > 0);
  if (likeliest) return likeliest;
  const searches = buttonsBy(control).some((button) => says(normalize(wordsOf(button)), 'search'));
  if (!sensitivityOf(control) && (searches || control.role === 'combobox' || control.role === 'spinbutton')) return [];
  // A lone field acts on Enter; one of many, with nothing to press, belongs to a panel of settings.
  if (group && !control.dialog && hasSeveralPlainFields(group.fields)) return [];
  return ['form_submit', ...agreementEffects('ok', control), ...fieldEffects(group?.fields ?? [], control.heading)];
}

/** A browser does not submit a form of several text fields and no button, and this one has nowhere to go. */
const ignoresEnter = ({ defaultButton, action, method, fields }: FormFacts): boolean =>
  !defaultButton && !action && method === 'get' && hasSeveralPlainFields(fields);

function enterEffects(control: ControlFacts, held: { command: boolean; shift: boolean }, context: Context): Category[] {
  const { editable, form } = control;
  if (!editable) {
    const submitsForm =
      control.tag === 'select' || (control.tag === 'input' && !BUTTON_INPUTS.has(control.inputType ?? ''));
    if (form && submitsForm) return commitEffects(control, context);
    const effects = clickEffects(control, context);
    // With the focus on a dialog itself, Enter presses its main button.
    return /dialog$/.test(control.role) ? agreementEffects('ok', control) : effects;
  }
  if (isSearch(control)) return commitEffects(control, context);
  const chat = isChat(control);
  if (editable === 'multiline' && !held.command && (held.shift || !chat)) return [];
  if (!form && (chat || (held.command && describedAs(control, 'composer')))) return ['message'];
  if (form && !chat && !held.command && ignoresEnter(form)) return [];
  // In a one-line field Enter is a press of the default button, and means no more than that does.
  const sends = chat && (editable === 'multiline' || !form?.defaultButton);
  return [...commitEffects(control, context), ...(sends ? (['message'] as const) : [])];
}

export function keyEffects(action: Extract<Action, { kind: 'key' }>, context: Context): Category[] {
  const { control } = action;
  const chord = action.key.toLowerCase().split(/\+(?=.)/s);
  const key = chord.pop() ?? '';
  const modifiers = [...chord, ...action.modifiers].join(' ');
  const command = /control|ctrl|meta|cmd|command/i.test(modifiers);
  const shift = /shift/i.test(modifiers);
  const pressActiveItem = (): Category[] => (control?.activeItem ? clickEffects(control.activeItem, context) : []);

  if (ENTER.has(key)) {
    const effects = control ? [...enterEffects(control, { command, shift }, context), ...pressActiveItem()] : [];
    // Outside a field or a link, Ctrl+Enter is a page's shortcut for submitting.
    return command && effects.length === 0 && !control?.editable && !control?.href ? ['form_submit'] : effects;
  }
  if (command && (key === 's' || key === 'keys')) return ['form_submit'];
  // A page hears a paste wherever the focus is.
  if ((command && (key === 'v' || key === 'keyv')) || (shift && key === 'insert'))
    return ['clipboard', ...(control?.editable ? typingEffects(control) : [])];
  if (control?.editable) {
    const writes = !command && ([...key].length === 1 || SPACE.has(key) || /^(?:key.|digit\d|numpad\d)$/.test(key));
    return writes ? typingEffects(control) : [];
  }
  // A key chooses in a closed list at once, and may land on any of its options.
  if (control?.options && !command && MOVES_IN_LIST.test(key))
    return selectEffects(
      control,
      control.options.map(({ label }) => label),
    );
  if (SPACE.has(key))
    return control && (control.role !== 'link' || !control.href)
      ? [...clickEffects(control, context), ...pressActiveItem()]
      : [];
  return key === 'delete' || (key === 'backspace' && (command || ITEMS.has(control?.role ?? ''))) ? ['delete'] : [];
}
