import type { ButtonFacts, ControlFacts, FieldFacts, FormFacts } from '../facts.js';
import type { Category } from '../rules.js';
import { mentions, normalize, says, splitIdentifiers } from '../words/match.js';
import { type Context, followEffects } from './navigation.js';
import { sensitivityOf } from './typing.js';
import { addressEffects, labelEffects, questionEffects, wordsOf } from './wording.js';

const QUERY_NAME =
  /^(?:q|s|k|kw|wd|qs|term|terms|keywords?|page|per page|page size|limit|offset|order ?by|tags?|category)$|\b(?:search|query|filters?|sort)/;
const CHOICES = new Set(['select', 'checkbox', 'radio', 'range']);

export function isSearchField({ type, name = '', label = '' }: FieldFacts): boolean {
  if (type === 'search') return true;
  return (
    says(normalize(label), 'search') || (type !== 'textarea' && QUERY_NAME.test(normalize(splitIdentifiers(name))))
  );
}

/** A search, a filter, a sort order or a pager. Scripted forms are GET by default, so the method alone proves nothing. */
function onlyQueries(form: FormFacts, button: ButtonFacts | undefined): boolean {
  const { fields, method } = form;
  if (method !== 'get' && method !== 'post') return false;
  if (fields.some((field) => sensitivityOf(field) || field.type === 'file')) return false;
  if (fields.some((field) => field.type === 'textarea' && !isSearchField(field))) return false;

  const label = normalize(button ? wordsOf(button) : '');
  const neutral = !button || says(label, 'neutral');
  if (says(label, 'commit') && !neutral) return false;
  if (says(label, 'search')) return true;
  if (
    says(label, 'paging') &&
    (method === 'get' ? fields.every((f) => CHOICES.has(f.type)) : mentions(label, 'page'))
  ) {
    return true;
  }
  const declared = form.search || says(normalize(splitIdentifiers(form.hints ?? '')), 'search');
  const searchAction = /\/(?:search|find|filter|results)(?:\.\w+|\/)?(?:\?|$)/i.test(form.action ?? '');
  if (method === 'post') return neutral && (declared || searchAction) && fields.some(isSearchField);
  const typed = fields.filter((field) => !CHOICES.has(field.type));
  const queryFields = fields.some(isSearchField) && (neutral || typed.every(isSearchField));
  return Boolean(declared) || searchAction || (queryFields && !typed.some((field) => field.type === 'email'));
}

/** What sending these fields does, whatever the button says. */
export function fieldEffects(fields: readonly FieldFacts[], heading = ''): Category[] {
  if (fields.some((field) => sensitivityOf(field) === 'card')) return ['payment'];
  const passwords = fields.filter((field) => sensitivityOf(field) === 'password');
  const described = passwords.map(({ name = '', label = '' }) => normalize(`${splitIdentifiers(name)} ${label}`));
  // A sign-up also sets a password, but changes no account.
  const replaces =
    passwords.length > 2 ||
    (passwords.length === 2 && passwords[0]?.autocomplete === 'current-password') ||
    (passwords.length === fields.length &&
      (described.some((words) => says(words, 'newPassword')) ||
        (passwords.length > 1 && says(normalize(heading), 'security'))));
  return replaces || (passwords.length > 1 && described.some((words) => /\b(?:old|current)\b/.test(words)))
    ? ['security']
    : [];
}

/** A button that only agrees takes its meaning from the question: its dialog's, else the heading above it. */
export function agreementEffects(label: string, { dialog, heading }: ControlFacts): Category[] {
  if (!says(normalize(label), 'agree')) return [];
  if (!dialog) return heading && /[?？]$/.test(heading) ? questionEffects(heading) : [];
  const questions = dialog.text.match(/[^.!?。？]+[?？]/g)?.join(' ') ?? '';
  const asked = [...labelEffects(dialog.title), ...questionEffects(questions)];
  // A long dialog, such as a cookie notice, mentions many things that it does not do.
  return asked.length > 0 || dialog.text.length > 300 ? asked : questionEffects(dialog.text);
}

/** Submitting `form` from `control`, through `button`. */
export function submitEffects(
  control: ControlFacts,
  form: FormFacts,
  button: ButtonFacts | undefined,
  context: Context,
): Category[] {
  const label = button ? wordsOf(button) : '';
  const consequences = [
    ...labelEffects(label),
    ...(form.method === 'delete' ? (['delete'] as const) : []),
    ...(says(normalize(label), 'decline') ? [] : addressEffects(form.action)),
    ...questionEffects(control.confirmText ?? ''),
  ];
  const leaving = followEffects(form.action, context);
  if (consequences.length === 0 && onlyQueries(form, button)) return leaving;
  return [
    'form_submit',
    ...consequences,
    ...agreementEffects(label || 'ok', control),
    ...fieldEffects(form.fields, control.heading),
    ...leaving,
  ];
}
