import { attr, closest, isElement, lineage, matches, textOf } from '../dom.js';
import { activatorOf, controlFor, formOf, submits } from './activation.js';
import { defaultButtonOf, elementsOf } from './fields.js';
import { absolute, hrefOf, requestOf } from './markup.js';
import { DIALOG_LIKE, dialogOf, FIELD, textIn, walk } from './walk.js';

const NEARBY_LEVELS = 6;
const NEARBY_NODES = 3000;
const CURRENCY = String.raw`(?:\p{Sc}|\b(?:USD|EUR|GBP|JPY|CNY|CHF|CAD|AUD|INR|BRL|PLN|RUB|BTC|ETH|kr)\b|zł|руб|[円元원])`;
const NUMBER = String.raw`\d(?:[\d.,' ]{0,20}\d)?`;
const AMOUNT = new RegExp(
  String.raw`${CURRENCY} ?-?${NUMBER}|${NUMBER} ?${CURRENCY}|\b(?:amount|total|price|sum|quantity|qty)\b\D{0,12}${NUMBER}`,
  'giu',
);
/** Clocks and countdowns change by themselves, and would void every approval. */
const TICKING = /\d+:\d\d(?::\d\d)?|\b\d+ ?(?:s|secs?|seconds?|m|mins?|minutes?)\b/gi;

function fieldValue(field: Element): unknown[] {
  const identity = [attr(field, 'name') ?? attr(field, 'id'), matches(field, ':disabled')];
  if (field instanceof HTMLSelectElement) return [...identity, [...field.selectedOptions].map(({ value }) => value)];
  if (field instanceof HTMLTextAreaElement) return [...identity, field.value];
  if (!(field instanceof HTMLInputElement)) return [...identity, textOf(field)];
  const files = [...(field.files ?? [])].map((file) => [file.name, file.size, file.lastModified]);
  return [...identity, field.value, field.checked, files];
}

function fieldsUnder(container: Element, budget: number): { fields: Element[]; complete: boolean } {
  const fields: Element[] = [];
  const complete = walk(container, budget, (node) => {
    if (!isElement(node)) return false;
    if (!matches(node, FIELD)) return true;
    fields.push(node);
    return false;
  });
  return { fields, complete };
}

/** The control's ancestors, as far as its dialog or the budget allows. */
function* surroundings(control: Element): Generator<{ container: Element; fields: Element[] }> {
  let level = 0;
  for (const container of lineage(control)) {
    const { fields, complete } = fieldsUnder(container, NEARBY_NODES);
    const isDialog = matches(container, DIALOG_LIKE);
    if (complete || isDialog) yield { container, fields };
    if (!complete || isDialog || level++ >= NEARBY_LEVELS) return;
  }
}

const amountsIn = (container: Element): string[] => textIn(container, 20_000, NEARBY_NODES).match(AMOUNT) ?? [];

/**
 * All that an approval of an action on this element is bound to, as one canonical string.
 * It holds passwords and hidden tokens: hash it, and never show or store it.
 */
export function formValues(element: Element): string {
  const control = controlFor(element);
  const activator = activatorOf(control) ?? control;
  const form = formOf(activator);
  const around = [...surroundings(control)];
  // Components and editors keep fields that are not among a form's `elements`.
  const fields = form
    ? [...[...elementsOf(form)].filter((field) => matches(field, FIELD)), ...fieldsUnder(form, NEARBY_NODES).fields]
    : (around.at(-1)?.fields ?? []);
  const button = form && !submits(activator) ? defaultButtonOf(form) : activator;
  const setting = (name: string): string | null =>
    (button && attr(button, `form${name}`)) ?? (form && attr(form, name));
  // The row or the question says which thing a Delete or an OK is about.
  const subject = closest(control, 'tr,li,[role=row],[role=listitem]') ?? dialogOf(control);
  const nearestAmounts = around
    .slice(1)
    .map(({ container }) => amountsIn(container))
    .find((found) => found.length > 0);

  return JSON.stringify({
    target: [hrefOf(activator), requestOf(control), button && attr(button, 'name'), button && attr(button, 'value')],
    form: form && [absolute(setting('action') ?? ''), setting('method'), setting('enctype'), setting('target')],
    fields: [...new Set([...fields, ...(matches(control, FIELD) ? [control] : [])])].map(fieldValue),
    amounts: [nearestAmounts, form && amountsIn(form)],
    subject: subject && textIn(subject, 1000).replace(TICKING, ''),
  });
}
