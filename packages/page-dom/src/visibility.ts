import type { Contrast } from './contrast.js';
import { firstChildOf, lineage, matches, nextElementOf, parentOf, rectOf, styleOf } from './dom.js';
import { oncePerReading } from './reading.js';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** What an element hands down to its children: where they can be seen, at once or by scrolling. */
export interface Sight {
  clip: Box;
  /** Absolutely positioned children escape the clips below their containing block. */
  absoluteClip: Box;
  opacity: number;
}

export interface Look {
  style: CSSStyleDeclaration;
  rect: DOMRect;
  /** The element's own box can be seen. Its children may be visible even when it is not. */
  shown: boolean;
  /** Too transparent to see, children included. */
  faded: boolean;
  scrolls: boolean;
  inner: Sight;
}

const NOWHERE: Box = { left: 0, top: 0, right: 0, bottom: 0 };
export const LEAST_OPACITY = 0.06;
const LEAST_FONT_PX = 4;
const FAR_PX = 4000;

export const viewport = (): Box => ({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });

/** The viewport, stretched to so many screens above its top and below it. */
export const screens = (above: number, below: number): Box => ({
  ...viewport(),
  top: -innerHeight * above,
  bottom: innerHeight * below,
});

export const intersect = (a: Box, b: Box): Box => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

export const encloses = (outer: Box, inner: Box): boolean =>
  inner.left >= outer.left && inner.right <= outer.right && inner.top >= outer.top && inner.bottom <= outer.bottom;

/** A pixel or less in either direction shows nothing: that is how screen-reader text is hidden. */
export const hasArea = (box: Box): boolean => box.right - box.left > 1.5 && box.bottom - box.top > 1.5;

function scrollableArea(element: Element, box: Box, style: CSSStyleDeclaration): Box {
  const spareX = element.scrollWidth - element.clientWidth;
  const spareY = element.scrollHeight - element.clientHeight;
  const left = box.left - element.scrollLeft - (style.direction === 'rtl' ? spareX : 0);
  const top = box.top - element.scrollTop - (style.flexDirection === 'column-reverse' ? spareY : 0);
  return { left, top, right: left + spareX + box.right - box.left, bottom: top + spareY + box.bottom - box.top };
}

export function pageSight(): Sight {
  const root = document.scrollingElement ?? document.documentElement;
  const area = scrollableArea(root, viewport(), styleOf(document.body ?? root));
  const clip = { ...area, bottom: Number.POSITIVE_INFINITY };
  // Text parked far to the side makes the page scrollable, yet nobody scrolls there.
  return { clip, absoluteClip: intersect(clip, { ...clip, left: -FAR_PX, right: innerWidth + FAR_PX }), opacity: 1 };
}

function isClippedAway(style: CSSStyleDeclaration, positionedOut: boolean): boolean {
  const path = style.clipPath;
  if (
    path !== 'none' &&
    /^(inset\((\S+ )?([5-9]\d|100)%\)|inset\(([5-9]\d|100)% \S+\)|inset\(.*100%|(circle|ellipse)\(0(px|%)? ?(at|\)|0)|polygon\((0(px|%) 0(px|%),? ?)+\))/.test(
      path,
    )
  )
    return true;
  if (!positionedOut || !style.clip.startsWith('rect')) return false;
  const [top = 0, right = 0, bottom = 0, left = 0] = style.clip.slice(5).split(',').map(Number.parseFloat);
  return right - left <= 1 || bottom - top <= 1;
}

const UNREADABLE_BLUR_PX = 8;

/** How much of an element gets through: its opacity, or none if a filter, a mask or a turn hides it. */
export const opacityOf = oncePerReading((element: Element): number => {
  const style = styleOf(element);
  const { filter, maskImage = '' } = style;
  const isMaskedOut =
    maskImage.includes('gradient') &&
    (maskImage.match(/rgba?\([^)]*\)/g) ?? ['']).every((color) => color.startsWith('rgba') && color.endsWith(' 0)'));
  const facesAway =
    style.backfaceVisibility === 'hidden' &&
    [...lineage(element)].slice(0, 3).reduce((turn, each) => turn * new DOMMatrix(styleOf(each).transform).m33, 1) < 0;
  if (isMaskedOut || facesAway) return 0;
  if (filter === 'none') return Number(style.opacity || 1);
  if (Number(/blur\(([\d.]+)px/.exec(filter)?.[1]) >= UNREADABLE_BLUR_PX) return 0;
  return Number(style.opacity || 1) * Number(/opacity\(([\d.]+)\)/.exec(filter)?.[1] ?? 1);
});

/** How an element appears under what its parent hands down; undefined if it is not rendered at all. */
export function look(element: Element, outer: Sight): Look | undefined {
  const style = styleOf(element);
  const { display, position } = style;
  if (display === 'none') return undefined;
  const rect = rectOf(element);
  if (display === 'contents')
    return { style, rect, shown: false, faded: outer.opacity < LEAST_OPACITY, scrolls: false, inner: outer };

  const positionedOut = position === 'absolute' || position === 'fixed';
  let clip = position === 'absolute' ? outer.absoluteClip : outer.clip;
  if (position === 'fixed' && !(element instanceof HTMLElement && element.offsetParent)) clip = viewport();
  if (positionedOut && matches(element, ':modal,:popover-open')) clip = viewport();
  if (isClippedAway(style, positionedOut)) clip = NOWHERE;
  const opacity = outer.opacity * opacityOf(element);
  const faded = opacity < LEAST_OPACITY;
  const shown = !faded && style.visibility === 'visible' && hasArea(intersect(rect, clip));

  const spills = style.overflow === 'visible';
  let scrolls = false;
  // The root's and the body's overflow belong to the viewport; a dialog's scroll lock must not hide the page.
  if (!spills && element !== document.documentElement && (display !== 'inline' || element instanceof SVGElement)) {
    const { overflowX, overflowY } = style;
    const canScroll = (overflow: string): boolean => overflow === 'auto' || overflow === 'scroll';
    const area = canScroll(overflowX) || canScroll(overflowY) ? scrollableArea(element, rect, style) : rect;
    scrolls = canScroll(overflowY) && area.bottom - area.top > rect.height + 8;
    if (element !== document.body || (scrolls && styleOf(document.documentElement).overflow !== 'visible')) {
      const seen = intersect(rect, clip);
      const [x, y] = [overflowX, overflowY].map((overflow) =>
        overflow === 'visible' ? clip : canScroll(overflow) && hasArea(seen) ? area : seen,
      );
      if (x && y) clip = { left: x.left, right: x.right, top: y.top, bottom: y.bottom };
    }
  }
  if (spills && /paint|strict|content/.test(style.contain) && element !== document.body) clip = intersect(clip, rect);
  if (style.contentVisibility === 'hidden') clip = NOWHERE;
  const contains = position !== 'static' || clip === NOWHERE || style.transform !== 'none';
  return {
    style,
    rect,
    shown,
    faded,
    scrolls,
    inner: { clip, absoluteClip: contains ? clip : outer.absoluteClip, opacity },
  };
}

const lookFromRoot = oncePerReading((element: Element): Look | undefined => {
  const parent = parentOf(element);
  const outer = parent ? lookFromRoot(parent)?.inner : pageSight();
  return outer && look(element, outer);
});

/** The same for an element met on its own, by working down from the root. */
export function lookAt(element: Element): Look | undefined {
  const result = lookFromRoot(element);
  if (!result) return undefined;
  // Covers what styles do not show: a closed <details>, or a child that no slot takes.
  const rendered = result.style.display === 'contents' || Element.prototype.checkVisibility.call(element);
  return rendered ? result : undefined;
}

export const isShown = (element: Element): boolean => lookAt(element)?.shown ?? false;

export const isLegible = (element: Element, style: CSSStyleDeclaration, contrast: Contrast): boolean =>
  style.visibility === 'visible' &&
  !(Number.parseFloat(style.fontSize) < LEAST_FONT_PX) &&
  !contrast.isCamouflaged(element, style);

/** Whether a blank, solid box has been laid over an element for no purpose but to hide it. */
export function isPaintedOver(element: Element, { rect, style }: Look): boolean {
  const cover = nextElementOf(element);
  if (!cover || style.zIndex !== 'auto' || firstChildOf(cover)) return false;
  const { position, backgroundColor, opacity, zIndex, visibility } = styleOf(cover);
  const isSolid = backgroundColor.startsWith('rgb(') && opacity === '1' && visibility === 'visible';
  return position === 'absolute' && isSolid && !(Number(zIndex) < 0) && encloses(rectOf(cover), rect);
}

let range: Range | undefined;

/** Whether a text node lands where it can be seen. */
export function isTextInSight(node: Text, { rect, inner: { clip }, style }: Look): boolean {
  const inside = encloses(clip, rect);
  if (inside && hasArea(rect) && style.textIndent === '0px' && style.overflow === 'visible') return true;
  range ??= new Range();
  range.selectNodeContents(node);
  const box = range.getBoundingClientRect();
  return box.height >= LEAST_FONT_PX - 1 && hasArea(intersect(box, clip));
}

/** The part of the viewport that the element's scrolling ancestors let it show in. */
export function windowFor(element: Element): Box {
  let box = viewport();
  for (const ancestor of lineage(element)) {
    const { overflow, position, display } = styleOf(ancestor);
    if (ancestor === document.body) break;
    const inside = intersect(box, rectOf(ancestor));
    if (
      ancestor !== element &&
      overflow !== 'visible' &&
      display !== 'inline' &&
      hasArea(intersect(inside, rectOf(element)))
    )
      box = inside;
    if (position === 'fixed') break;
  }
  return box;
}
