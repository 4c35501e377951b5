import type { ButtonFacts, ControlFacts } from '../facts.js';
import type { Category } from '../rules.js';
import { begins, isExactly, normalize, says, splitIdentifiers } from '../words/match.js';
import { agreementEffects, fieldEffects, isSearchField, submitEffects } from './form.js';
import { type Context, followEffects } from './navigation.js';
import { addressEffects, labelEffects, questionEffects, wordsOf } from './wording.js';

const TOGGLES = new Set(['checkbox', 'switch', 'menuitemcheckbox']);
/** A click on these places the caret, picks or reveals. */
const INERT = new Set('textbox searchbox combobox listbox spinbutton slider radio tab heading columnheader'.split(' '));
const PRESSABLE = new Set(['button', 'link', 'menuitem']);
const ANTI_FORGERY = /[?&](?:[\w-]*(?:csrf|xsrf|nonce)[\w-]*|sectok|sesskey|authenticity_token)=[^&]/i;
const SAVED_FILE =
  /^[^?#]*\.(?:zip|t?gz|bz2|xz|7z|rar|tar|exe|msi|dmg|pkg|deb|rpm|apk|iso|csv|xlsx?|docx?|pptx?|epub)(?:[?#]|$)/i;

/** A link mostly opens a page, so its words count only when its address agrees with them. */
function linkEffects(control: ControlFacts, href: string, context: Context): Category[] {
  if (control.download) return ['download', ...(/^https?:/.test(href) ? followEffects(href, context) : [])];
  const label = wordsOf(control);
  const said = labelEffects(label);
  const addressed = addressEffects(href);
  const acts = ANTI_FORGERY.test(href) || control.role === 'button';
  const bareVerb = isExactly(normalize(label), 'delete') && !/\.html?(?:$|[#?])|#.|\/wiki\//.test(href);
  const effects = said.filter(
    (effect) => ANTI_FORGERY.test(href) || (effect !== 'security' && addressed.includes(effect)),
  );
  if (said.includes('delete') && (bareVerb || acts)) effects.push('delete');
  if (ANTI_FORGERY.test(href)) effects.push(...addressed);
  if (SAVED_FILE.test(href) && !/\/(?:blob|src|tree)\//.test(href)) effects.push('download');
  return [...effects, ...followEffects(href, context)];
}

/** Pressing a button that a script handles. One that commits the fields around it is a form in all but markup. */
export function scriptEffects(button: ButtonFacts, control: ControlFacts): Category[] {
  const label = wordsOf(button);
  const words = normalize(label);
  const fields = (control.form ?? control.group)?.fields ?? [];
  const effects = [...labelEffects(label), ...agreementEffects(label, control)];
  if (says(words, 'harmless')) return effects;
  if (says(words, 'download')) return [...effects, 'download'];
  const entered = fields.some((field) => !isSearchField(field));
  const commits = says(words, 'save') || (entered && (says(words, 'commit') || says(words, 'agree')));
  if (commits) effects.push('form_submit');
  if (effects.length > 0) effects.push(...fieldEffects(fields, control.heading));
  return effects;
}

function requestEffects({ request }: ControlFacts): Category[] {
  if (!request || request.method === 'get') return [];
  const addressed = addressEffects(request.url);
  return request.method === 'delete' ? ['delete'] : addressed.length > 0 ? addressed : ['form_submit'];
}

export function clickEffects(control: ControlFacts, context: Context): Category[] {
  const { role, form, href, opens } = control;
  if (control.submits && form && form.method !== 'dialog') return submitEffects(control, form, control, context);
  if (control.editable || control.inputType === 'file') return [];

  const declared = [...requestEffects(control), ...questionEffects(control.confirmText ?? '')];
  if (href !== undefined) {
    return [
      ...declared,
      ...(declared.length > 0 ? labelEffects(wordsOf(control)) : []),
      ...linkEffects(control, href, context),
    ];
  }
  if (opens === 'menu' || opens === 'dialog' || control.tag === 'summary') return opens === 'dialog' ? [] : declared;
  if (INERT.has(role) || control.inputType === 'reset') return declared;

  const label = normalize(wordsOf(control));
  // In a form, a tick waits for the submit. On its own, it takes effect at once.
  if (TOGGLES.has(role)) return !form && says(label, 'protection') ? ['security'] : declared;
  // Plain text, a row or an option counts as a command only if it is short and starts like one.
  if (!PRESSABLE.has(role)) {
    const isCommand = label.split(' ').length <= 4 || !control.name;
    const hinted = normalize(splitIdentifiers(control.name));
    if (!isCommand && !begins(hinted, 'agree')) return declared;
  }
  const effects = scriptEffects(control, control);
  // `aria-expanded` is too common, and too easily wrong, to excuse a deletion or a payment.
  return [...declared, ...effects.filter((effect) => !opens || effect === 'delete' || effect === 'payment')];
}
