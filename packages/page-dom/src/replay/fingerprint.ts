import { areKindred, type Fingerprint, plain, traitsOf, withoutSecrets } from '@sitelore/recorder';
import { allRoots, attr, contains, matches, parentOf, rootOf, tagOf, textOf } from '../dom.js';
import { faceOf } from '../editors/find.js';
import { labelsOf } from '../name.js';
import { CONTROL_SELECTOR, roleOf } from '../role.js';
import { secretsNear } from '../secrets/nearby.js';
import { isShown } from '../visibility.js';
import { columnOfField, columnOfKey } from './column.js';
import { doTheSame, isForm, isSecondarySubmit, standsAmongAlike } from './controls.js';
import { Printer, selectorOf } from './print.js';

/** Enough to learn which of a row's words are its own. */
const MAX_TWINS = 12;
const MAX_LOOKED_AT = 3_000;

/** A styled box or file input hides behind its label, or lies unseen over its face. */
export function isOffered(element: Element): boolean {
  const face = matches(element, '[type=file],[type=checkbox],[type=radio]')
    ? parentOf(element)
    : (faceOf(element) ?? null);
  const isDrawn = element.checkVisibility() && (isShown(element) || (face !== null && isShown(face)));
  return isDrawn || labelsOf(element).some(isShown);
}

/** Others that go by the same name. The markup is compared first, since a name takes layout to work out. */
function twinsOf(element: Element, { name = '', role }: Fingerprint, printer: Printer): Element[] {
  const markupOf = (each: Element): string => plain(textOf(each).slice(0, 200));
  const markup = markupOf(element);
  const [className] = (attr(element, 'class') ?? '').trim().split(/\s+/);
  const kin = `${CSS.escape(tagOf(element))}${className ? `.${CSS.escape(className)}` : ''}`;
  const roots = rootOf(element) === document ? [document] : allRoots();
  const all = roots.flatMap((root) => [...root.querySelectorAll(`${CONTROL_SELECTOR},${kin}`)]);
  const from = Math.max(0, all.indexOf(element) - MAX_LOOKED_AT / 2);
  const twins: Element[] = [];
  for (const other of all.slice(from, from + MAX_LOOKED_AT)) {
    if (twins.length === MAX_TWINS) break;
    if (other === element || markupOf(other) !== markup || !areKindred(role, roleOf(other))) continue;
    if (contains(other, element) || contains(element, other) || !isOffered(other) || doTheSame(element, other))
      continue;
    if (plain(printer.nameOf(other)) === plain(name)) twins.push(other);
  }
  return twins;
}

/** The row's first words of its own. A bare small number is likely its place in the list, so it comes last. */
function keyOf({ record = [], name = '' }: Fingerprint, twins: Fingerprint[]): string[] {
  const words = record.filter((text) => plain(text) !== plain(name) && /[\p{L}\p{N}]/u.test(text));
  const own = words.filter((text) => !twins.some((twin) => twin.record?.includes(text)));
  const [best] = [...own.filter((text) => !/^\d{1,2}\.?$/.test(text)), ...own];
  return best ? [best] : words.slice(0, 4);
}

/** What a workflow keeps of an element. Take it before the element is acted on. It holds nothing typed into it. */
export function takeFingerprint(element: Element): Fingerprint {
  // A shorter value, or a plain word, would be found in texts that have nothing to do with it.
  const secrets = secretsNear([element]).flatMap(({ value }) => (/^(?:.{0,5}|[a-z]{0,9})$/i.test(value) ? [] : value));
  const isField = matches(element, 'input:not([type=submit],[type=button]),select,textarea');
  const print = {
    ...describe(element),
    under: columnOfField(element),
    alike: (!isField && standsAmongAlike(element)) || undefined,
    secondary: isSecondarySubmit(element) || undefined,
  };
  return secrets.length > 0 ? withoutSecrets(print, secrets) : print;
}

function describe(element: Element): Fingerprint {
  const printer = new Printer();
  const alone = printer.print(element);
  // What such a row shows is only what has been typed into it, and the numbers in its names shift.
  if (alone.newRow) return { ...alone, record: undefined, field: alone.field?.replace(/\d+/g, '*') };
  const others = twinsOf(element, alone, printer);
  const box = printer.surroundings.recordOf(element);
  if (others.length === 0 && box && isForm(box)) return { ...alone, record: undefined, selector: selectorOf(element) };
  const inRow = (each: Element): Fingerprint => ({
    ...printer.print(each),
    record: printer.recordOf(each, [element, ...others]),
  });
  const own = others.length > 0 ? inRow(element) : alone;
  const nextDoor = own.record?.some((text) => printer.surroundings.isNextDoor(element, text)) || undefined;
  const print = { ...own, nextDoor, selector: selectorOf(element) };
  const twins = others.map(inRow).filter((twin) => print.href === undefined || twin.href !== print.href);
  const unlike = (rivals: Fingerprint[]): string[] => {
    const shared = new Set(rivals.flatMap(traitsOf));
    return traitsOf(print).filter((trait) => !shared.has(trait));
  };
  // What its author named it by outlasts the words around it.
  const named =
    twins.length > 0 ? unlike(twins).filter((trait) => /^(?:testId|id|field|request|href)=\D+$/.test(trait)) : [];
  if (named.length > 0)
    return { ...print, apart: [...named, ...unlike(twins).filter((trait) => trait.startsWith('heading='))] };

  // Two icons side by side look like a list's rows, until their names are worked out.
  const standsAlone = twins.length === 0 && (print.href || !box || /^(?:menuitem|option|tab)/.test(print.role ?? ''));
  const key = standsAlone ? [] : keyOf(print, twins);
  const rivals = twins.filter((twin) => key.every((text) => twin.record?.includes(text)));
  return {
    ...print,
    ...(key.length > 0 && { key, column: columnOfKey(element, key).column }),
    ...(rivals.length > 0 && { apart: unlike(rivals).slice(0, 12) }),
  };
}
