// Submissions that only show something: a search, a filter, a sort order, a page of results, a preview.
import type { ButtonFacts, ControlFacts, FieldFacts, FormFacts } from '../facts.js';
import { begins, mentions, normalize, says, splitIdentifiers } from '../words/match.js';
import { sensitivityOf } from './typing.js';
import { wordsOf } from './wording.js';

const QUERY_NAME =
  /^(?:q|s|k|kw|wd|qs|term|terms|keywords?|page|per page|page size|order ?by)$|\b(?:search|query|filters?|sort)/;
const SEARCH_ADDRESS = /\/(?:search|find|filter|results)(?:\.\w+|\/)?(?:\?|$)/i;
const CHOICES = new Set(['select', 'checkbox', 'radio', 'range', 'color', 'file']);

export const isTyped = (field: FieldFacts): boolean => !CHOICES.has(field.type);

export const isSearchField = ({ type, name = '', label = '' }: FieldFacts): boolean =>
  type === 'search' ||
  says(normalize(label), 'search') ||
  (type !== 'textarea' && QUERY_NAME.test(normalize(splitIdentifiers(name))));

/** A wizard has Previous and Next too, but no First or Last, and it has fields to fill in. */
function turnsPage(label: string, form: FormFacts, neighbours: readonly string[]): boolean {
  if ([label, ...neighbours.map(normalize)].some((name) => says(name, 'pagerEnd'))) return label.split(' ').length <= 2;
  if (/^\d+$/.test(label)) return form.fields.length === 0 && form.method === 'get';
  if (!says(label, 'paging')) return false;
  return mentions(label, 'page') || (form.method === 'get' && !form.fields.some(isTyped));
}

/** The Cancel beside a Save. A Cancel with nothing to fill in may well cancel an order. */
const backsOut = (label: string, form: FormFacts): boolean =>
  says(label, 'backOut') && form.fields.some(isTyped) && normalize(form.defaultButton?.name ?? label) !== label;

export function onlyShows(control: ControlFacts, form: FormFacts, button: ButtonFacts | undefined): boolean {
  const { fields, method, action } = form;
  const label = normalize(button ? wordsOf(button) : '');
  if (method !== 'get' && method !== 'post') return false;
  if (fields.some((field) => sensitivityOf(field) || field.type === 'file')) return false;

  const neutral = !button || says(label, 'neutral');
  if (says(label, 'commit') && !neutral && !begins(label, 'search')) return false;
  if (says(label, 'view') || backsOut(label, form) || (fields.length === 0 && says(label, 'edit'))) return true;
  if (fields.some((field) => field.type === 'textarea' && !isSearchField(field))) return false;
  if (says(label, 'search') || turnsPage(label, form, control.neighbours ?? [])) return true;

  const declared =
    form.search || says(normalize(splitIdentifiers(form.hints ?? '')), 'search') || SEARCH_ADDRESS.test(action ?? '');
  const typed = fields.filter(isTyped);
  const onlySorts = fields.length > 0 && fields.every((field) => field.type === 'select' && isSearchField(field));
  if (onlySorts && (neutral || label === '')) return true;
  if (method === 'post') return neutral && declared && fields.some(isSearchField) && typed.every(isSearchField);
  // A form that a script sends is GET by default, so the method alone proves nothing.
  if (declared) return true;
  if (!fields.some(isSearchField) || typed.some((field) => field.type === 'email')) return false;
  return typed.every(isSearchField) || (neutral && action !== undefined);
}
