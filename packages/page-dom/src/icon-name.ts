import { attr, findAllIn } from './dom.js';

const ICON_CLASS =
  /(?:^|\s)(?:fa[srlb]?|bi|mdi|icon|glyphicon|octicon|lucide|codicon|ti|ri|pi|ion|feather|[a-z]+-(?:icon|image))[-_]+([a-z][\w-]*)/gi;
const NOT_A_PICTURE =
  /^(solid|regular|light|brands|fw|lg|sm|xs|xl|spin|small|large|only|button|btn|wrapper|container|left|right|stack)$/;
const FILLER = new Set('btn button ui js icon svg wrapper container el o'.split(' '));

/** `deleteRow_btn` becomes "delete row". Generated names, which mix digits into words, give nothing. */
function readable(identifier: string): string {
  if (/[a-z]\d+[a-z]|\d{3}|[:.]|^(css|sc|jsx)-/i.test(identifier)) return '';
  const words = identifier
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z0-9]+/);
  // In `acme-ui-zoom-in`, all up to "ui" is a namespace.
  const kept = words.slice(words[1] === 'ui' ? 2 : 0).filter((word) => word && !FILLER.has(word));
  return kept.some((word) => word.length > 2) ? kept.slice(-3).join(' ') : '';
}

export function pictureName(element: Element): string {
  for (const [, name = ''] of (attr(element, 'class') ?? '').matchAll(ICON_CLASS)) {
    if (!NOT_A_PICTURE.test(name)) return name.replace(/[-_]+o$/, '').replace(/[-_]+/g, ' ');
  }
  const source =
    attr(element, 'data-icon') ??
    attr(element, 'src') ??
    (element instanceof SVGElement ? (attr(element, 'href') ?? attr(element, 'xlink:href')) : null);
  if (!source || source.startsWith('data:')) return '';
  return readable(/([\w-]+)(\.\w+)?(\?.*)?$/.exec(source.slice(-200))?.[1] ?? '');
}

/** A name for a control that has none, from its id, its icon or its class. */
export function iconName(element: Element): string {
  const own = readable(attr(element, 'id') ?? '') || readable(attr(element, 'data-testid') ?? '');
  if (own) return own;
  for (const part of [element, ...findAllIn(element, 'i,span,svg,use,img').slice(0, 6)]) {
    const name = pictureName(part);
    if (name) return name;
  }
  const classes = (attr(element, 'class') ?? '')
    .split(/\s+/)
    .filter((name) => !/active|selected|hover|focus|disabled|open/.test(name));
  const longest = classes.sort((a, b) => b.length - a.length)[0] ?? '';
  // A wrapper's class may be the more telling one: `port-output` around `port`.
  const refined =
    longest &&
    element.parentElement &&
    attr(element.parentElement, 'class')
      ?.split(/\s+/)
      .find((name) => name.startsWith(`${longest}-`));
  return readable(attr(element, 'name') ?? '') || readable(refined || longest);
}
