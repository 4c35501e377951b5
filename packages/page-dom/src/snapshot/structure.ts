// Lines for what gives a page its shape. Each function says whether it has dealt with the element.
import { cutSafely } from '@sitelore/protocol/page';
import { attr } from '../dom.js';
import { MAX_NAME, nameOf } from '../name.js';
import { headingLevel } from '../role.js';
import { shownValue } from '../state.js';
import type { Visit } from './walk.js';

const words = (list: string): Set<string> => new Set(list.split(' '));
/** What a site repeats around each page's own content. */
const CHROME_ROLES = words('banner navigation contentinfo complementary search');
export const CONTAINER_ROLES = new Set([
  ...CHROME_ROLES,
  ...words('main dialog alertdialog alert status menu listbox tablist tree table grid tooltip'),
]);
const NAMED_CONTAINER_ROLES = words('region form group radiogroup list toolbar tabpanel application');
const MEDIA_ROLES = words('iframe canvas video audio');
const ICON_PX = 48;

export const siteChrome = ({ role, options }: Visit): boolean =>
  CHROME_ROLES.has(role) && options.view === 'content' && !options.roots && !options.only;

export function media({ element, role, seen, group, out, contrast }: Visit): boolean {
  if (!MEDIA_ROLES.has(role)) return false;
  if (seen.shown)
    out.line({
      kind: 'control',
      role,
      name: nameOf(element, role, contrast),
      element,
      node: element,
      exact: true,
      group,
    });
  return true;
}

export function heading({ element, role, seen, outer, group, options, out, contrast, children }: Visit): boolean {
  if (role !== 'heading' || !seen.shown) return false;
  const name = nameOf(element, role, contrast);
  const level = headingLevel(element);
  const base = { kind: 'heading', node: element, group } as const;
  if (name && options.view === 'content')
    out.line({ ...base, role: 'prose', value: `${'#'.repeat(Math.min(level, 6))} ${name}` });
  else if (name) out.line({ ...base, role, name, states: [`level=${level}`], element, exact: true });
  children({ mute: outer.mute || !name.endsWith('…') });
  out.endText();
  return true;
}

export function container({ element, role, seen, outer, options, out, contrast, children }: Visit): boolean {
  const scrolls = seen.scrolls && element !== document.body;
  const always = CONTAINER_ROLES.has(role) || scrolls;
  if (!always && !NAMED_CONTAINER_ROLES.has(role)) return false;
  const name =
    role === 'generic' ? cutSafely(attr(element, 'aria-label') ?? '', MAX_NAME) : nameOf(element, role, contrast);
  if ((!always && !name) || (options.view === 'content' && role === 'main')) return false;
  const speaks = role === 'alert' || role === 'status' || role.endsWith('dialog');
  // An empty named area may be somewhere to drop things.
  const evenIfEmpty = seen.shown && name !== '' && NAMED_CONTAINER_ROLES.has(role) && !options.only && !options.from;
  const item = {
    kind: 'container' as const,
    role,
    name,
    states: scrolls ? ['scrollable'] : [],
    element,
    node: element,
    exact: role !== 'generic',
  };
  out.within(item, evenIfEmpty, () => children({ inRow: false, mute: outer.mute && !speaks }));
  return true;
}

export function figure({ element, role, seen, outer, group, options, out, contrast }: Visit): boolean {
  if (role !== 'img' && role !== 'progressbar' && role !== 'meter') return false;
  if (!seen.shown || outer.mute) return role === 'img';
  const name = nameOf(element, role, contrast);
  const isWorthALine = role !== 'img' || (name && (options.view === 'full' || seen.rect.width > ICON_PX));
  if (isWorthALine)
    out.line({ kind: 'text', role, name, value: shownValue(element), element, node: element, exact: true, group });
  return role === 'img';
}
