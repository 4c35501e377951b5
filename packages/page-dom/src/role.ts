import { attr, closest, parentOf, tagOf } from './dom.js';

const words = (list: string): Set<string> => new Set(list.split(' '));

/** Roles whose value is typed or picked: they are named by a label, never by their content. */
export const FIELD_ROLES = words('textbox searchbox combobox spinbutton slider');
export const CONTROL_ROLES = new Set([
  ...FIELD_ROLES,
  ...words('button link checkbox radio switch tab option treeitem menuitem menuitemcheckbox menuitemradio'),
]);
export const CONTROL_SELECTOR = [
  'a[href],button,input:not([type=hidden]),select,textarea,summary,iframe,[contenteditable]',
  ...[...CONTROL_ROLES].map((role) => `[role=${role}]`),
].join(',');

const ROLE_BY_TAG = new Map(
  Object.entries({
    button: 'button',
    summary: 'button',
    textarea: 'textbox',
    option: 'option',
    nav: 'navigation',
    main: 'main',
    aside: 'complementary',
    section: 'region',
    form: 'form',
    search: 'search',
    dialog: 'dialog',
    fieldset: 'group',
    article: 'article',
    table: 'table',
    tr: 'row',
    td: 'cell',
    th: 'columnheader',
    ul: 'list',
    ol: 'list',
    li: 'listitem',
    img: 'img',
    canvas: 'canvas',
    video: 'video',
    audio: 'audio',
    iframe: 'iframe',
    frame: 'iframe',
    output: 'status',
    progress: 'progressbar',
    meter: 'meter',
    h1: 'heading',
    h2: 'heading',
    h3: 'heading',
    h4: 'heading',
    h5: 'heading',
    h6: 'heading',
  }),
);
const ROLE_BY_INPUT_TYPE = new Map(
  Object.entries({
    button: 'button',
    submit: 'button',
    reset: 'button',
    image: 'button',
    file: 'button',
    checkbox: 'checkbox',
    radio: 'radio',
    range: 'slider',
    number: 'spinbutton',
    search: 'searchbox',
  }),
);

export const isEditingHost = (element: Element): boolean =>
  attr(element, 'contenteditable') !== null
    ? attr(element, 'contenteditable') !== 'false' && !element.parentElement?.isContentEditable
    : element === document.body && document.designMode === 'on';

function nativeRole(element: Element): string {
  if (element instanceof HTMLInputElement) {
    return ROLE_BY_INPUT_TYPE.get(element.type) ?? (element.list ? 'combobox' : 'textbox');
  }
  if (element instanceof HTMLSelectElement) return element.multiple || element.size > 1 ? 'listbox' : 'combobox';
  if (isEditingHost(element)) return 'textbox';
  const tag = tagOf(element);
  if (tag === 'a' || tag === 'area')
    return (attr(element, 'href') ?? attr(element, 'xlink:href')) === null ? 'generic' : 'link';
  if (tag === 'header' || tag === 'footer') {
    if (closest(parentOf(element), 'article,aside,main,nav,section,dialog')) return 'generic';
    return tag === 'header' ? 'banner' : 'contentinfo';
  }
  return ROLE_BY_TAG.get(tag) ?? 'generic';
}

/** The ARIA role, or `generic`. Frames, canvases and media, which ARIA leaves out, go by their tags. */
export function roleOf(element: Element): string {
  const native = nativeRole(element);
  const declared = /^\s*([a-z-]{3,20})(\s|$)/i.exec(attr(element, 'role') ?? '')?.[1]?.toLowerCase();
  if (!declared || native === 'iframe') return native;
  // A role cannot take away what a control does.
  if (CONTROL_ROLES.has(native) && !CONTROL_ROLES.has(declared)) return native;
  return declared === 'none' || declared === 'presentation' ? 'generic' : declared;
}

export const headingLevel = (element: Element): number =>
  Number(attr(element, 'aria-level')) || Number(/^h([1-6])$/.exec(tagOf(element))?.[1]) || 2;
