import type { PageReply } from '@sitelore/protocol';
import type { PageRequest } from '@sitelore/protocol/page';
import { fieldOf, kindOf } from '../act/fields.js';
import { sleep } from '../act/timing.js';
import { isConnected, matches, tagOf, textOf } from '../dom.js';
import { isPartial } from '../editors/drawn.js';
import { faceOf } from '../editors/find.js';
import { isTerminal, wholeText } from '../editors/whole.js';
import { isSensitiveField } from '../effect/sensitive.js';
import type { Registry } from '../refs/registry.js';
import { fieldText } from '../state.js';
import { isShown } from '../visibility.js';
import { areaOf, asksPassword, keepsTexts, showsTexts, sizeOf } from './aftermath.js';
import { itemMeantBy, stateOf } from './controls.js';
import { takeFingerprint } from './fingerprint.js';
import { fieldsSentBy } from './form-fields.js';
import { notices } from './notices.js';
import { searchFor } from './search.js';
import { waysTo } from './ways.js';

const PARSING_MS = 3_000;

/** Serves the requests by which workflows are recorded and replayed. */
export class Recall {
  private dropArea: { element: Element; size: number } | undefined;

  constructor(private readonly registry: Registry) {}

  fingerprint({ id, dropOn, withForm, withText }: PageRequest<'fingerprint'>): PageReply<'fingerprint'> {
    const given = this.registry.resolve(id);
    const field = fieldOf(given);
    const element = kindOf(field) === 'text' || kindOf(field) === 'toggle' ? field : itemMeantBy(given);
    if (dropOn) this.dropArea = { element: areaOf(element), size: sizeOf(areaOf(element)) };
    const holdsLines = kindOf(element) === 'text' && tagOf(element) !== 'input' && !isSensitiveField(element);
    const print = takeFingerprint(element);
    const whole = withText ? wholeText(element) : undefined;
    return {
      print,
      kind: kindOf(field),
      text: holdsLines && !isTerminal(element) ? (whole ?? fieldText(element) ?? '') : undefined,
      shown: shownBy(element),
      ...stateOf(element),
      partial: whole === undefined && (isPartial(element) || faceOf(element) !== undefined),
      options: matches(field, 'select') && field instanceof HTMLSelectElement ? optionsOf(field) : undefined,
      form: withForm ? fieldsSentBy(element) : undefined,
    };
  }

  search({ wanted }: PageRequest<'search'>): Omit<PageReply<'search'>, 'frames'> {
    const { candidates, more } = searchFor(wanted);
    const ids = this.registry.identify(candidates);
    return { more, candidates: candidates.map(({ element, ...rest }) => ({ ...rest, id: ids.get(element) ?? 0 })) };
  }

  ways({ wanted }: PageRequest<'ways'>): PageReply<'ways'> {
    return { ways: waysTo(wanted).map(({ element, ...way }) => ({ ...way, id: this.registry.idOf(element) })) };
  }

  isGone({ id }: PageRequest<'isGone'>): PageReply<'isGone'> {
    const target = this.registry.peek(id);
    return { gone: !target || !isShown(target) };
  }

  async aftermath({ texts, typed = [] }: PageRequest<'aftermath'>): Promise<Omit<PageReply<'aftermath'>, 'frames'>> {
    if (document.readyState === 'loading')
      await Promise.race([new Promise((parsed) => addEventListener('DOMContentLoaded', parsed)), sleep(PARSING_MS)]);
    const area = this.dropArea;
    const told = notices();
    return {
      shows: showsTexts(
        texts,
        told.flatMap(({ tone, text }) => (tone === 'success' || tone === 'plain' ? [] : text)),
      ),
      notices: told,
      kept: typed.length > 0 ? keepsTexts(typed) : undefined,
      asksPassword: asksPassword(),
      reshaped: area && (!isConnected(area.element) || sizeOf(area.element) !== area.size),
    };
  }
}

const SHORT_TEXT = 500;

function shownBy(element: Element): string | undefined {
  if (isSensitiveField(element) || textOf(element).length > 4 * SHORT_TEXT) return undefined;
  const text = (fieldText(element) ?? (element instanceof HTMLElement ? element.innerText : '')).trim();
  return text !== '' && text.length <= SHORT_TEXT ? text : undefined;
}

const optionsOf = ({ options }: HTMLSelectElement): { label: string; value: string }[] =>
  [...options].slice(0, 1_000).map(({ label, value }) => ({ label, value }));
