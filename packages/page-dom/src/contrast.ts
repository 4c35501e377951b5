import { contains, eachChild, isElement, lineage, matches, parentOf, rectOf, styleOf } from './dom.js';

export type Rgba = readonly [number, number, number, number];

const WHITE: Rgba = [255, 255, 255, 1];
const DARK_CANVAS: Rgba = [18, 18, 18, 1];
/** Below this difference in every channel, a person sees no letters. */
const LEAST_VISIBLE_DIFFERENCE = 14;
const PICTURES = 'img,picture,video,canvas,svg,iframe';

const parsed = new Map<string, Rgba>();

function paint(color: string): Rgba {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  if (!context) return [0, 0, 0, 1];
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  const [r = 0, g = 0, b = 0, a = 255] = context.getImageData(0, 0, 1, 1).data;
  return [r, g, b, a / 255];
}

export function parseColor(color: string): Rgba {
  let rgba = parsed.get(color);
  if (!rgba) {
    const [r = 0, g = 0, b = 0, a = 1] = color.match(/[\d.]+/g)?.map(Number) ?? [];
    // oklch() and its kin stay as written in computed styles; a canvas converts them.
    rgba = color === '' || color.startsWith('rgb') ? [r, g, b, color === '' ? 0 : a] : paint(color);
    parsed.set(color, rgba);
  }
  return rgba;
}

export function over(top: Rgba, bottom: Rgba): Rgba {
  const mix = (i: 0 | 1 | 2): number => top[i] * top[3] + bottom[i] * (1 - top[3]);
  return [mix(0), mix(1), mix(2), 1];
}

const blendsInto = (ink: Rgba, paper: Rgba): boolean =>
  over(ink, paper).every((channel, i) => Math.abs(channel - (paper[i] ?? 0)) < LEAST_VISIBLE_DIFFERENCE);

function canvasColor(): Rgba {
  const scheme =
    styleOf(document.documentElement).colorScheme ||
    (document.querySelector('meta[name=color-scheme]')?.getAttribute('content') ?? '');
  const dark =
    scheme.includes('dark') && (!scheme.includes('light') || matchMedia('(prefers-color-scheme: dark)').matches);
  return dark ? DARK_CANVAS : WHITE;
}

/** Judges text against what is behind it. It remembers backgrounds, so use one for one look at the page. */
export class Contrast {
  /** `null` stands for a picture, against which any colour may show. */
  private readonly backgrounds = new Map<Element, Rgba | null>();

  isCamouflaged(element: Element, style: CSSStyleDeclaration): boolean {
    const isDrawn = element instanceof SVGElement;
    if (isDrawn && (style.stroke !== 'none' || style.fill.startsWith('url'))) return false;
    const ink = parseColor(
      isDrawn ? style.fill.replace('none', '') : style.webkitTextFillColor || style.color || 'rgb(0, 0, 0)',
    );
    const paper = this.backgroundOf(element);
    if (ink[3] < 0.05) return !paintsThroughText(element, style, paper ?? WHITE);
    if (!paper || !blendsInto(ink, paper)) return false;
    return !paintsThroughText(element, style, paper) && !hasBackdrop(element, ink);
  }

  backgroundOf(element: Element | null): Rgba | null {
    if (!element) return canvasColor();
    let color = this.backgrounds.get(element);
    if (color === undefined) {
      const style = styleOf(element);
      const flat = flatGradient(style.backgroundImage);
      const own = parseColor(flat ?? style.backgroundColor);
      if (hasImage(style) && !flat) color = null;
      else if (own[3] === 1) color = own;
      else {
        const behind = this.backgroundOf(parentOf(element));
        color = behind && over(own, behind);
      }
      this.backgrounds.set(element, color);
    }
    return color;
  }
}

const colorsIn = (value: string): string[] => value.match(/(rgba?|oklch|oklab|color)\([^)]*\)/g) ?? [];

/** A gradient from one solid colour to the same is that colour. */
function flatGradient(image: string): string | undefined {
  const [only, ...others] = new Set(image.includes('url(') ? [] : colorsIn(image));
  return others.length === 0 && only?.startsWith('rgb(') ? only : undefined;
}

const hasImage = (style: CSSStyleDeclaration): boolean => style.backgroundImage.includes('(');

const paintsThroughText = (element: Element, style: CSSStyleDeclaration, paper: Rgba): boolean =>
  colorsIn(style.textShadow).some((color) => !blendsInto(parseColor(color), paper)) ||
  Number.parseFloat(style.webkitTextStrokeWidth) > 0 ||
  [...lineage(element)].some((ancestor) => styleOf(ancestor).backgroundClip === 'text');

/** Whether something other than an ancestor's background lies under the text, as a photo does under a white title. */
function hasBackdrop(element: Element, ink: Rgba): boolean {
  const { left, top, width, height } = rectOf(element);
  const x = left + width / 2;
  const y = top + height / 2;
  const shows = (style: CSSStyleDeclaration): boolean => {
    const color = parseColor(style.backgroundColor);
    return hasImage(style) || (color[3] > 0.2 && !blendsInto(ink, color));
  };
  const underlies = (other: Node, depth: number): boolean => {
    if (!isElement(other) || contains(other, element)) return false;
    const box = rectOf(other);
    const coversPoint = box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
    if (coversPoint && (matches(other, PICTURES) || other instanceof SVGGeometryElement || shows(styleOf(other))))
      return true;
    return depth > 0 && (coversPoint || box.height === 0) && someChild(other, (child) => underlies(child, depth - 1));
  };
  for (const ancestor of lineage(element)) {
    const decorations = ['::before', '::after'].map((pseudo) => getComputedStyle(ancestor, pseudo));
    if (decorations.some((style) => style.content !== 'none' && shows(style))) return true;
    if (someChild(ancestor, (child) => underlies(child, 4))) return true;
    if (parseColor(styleOf(ancestor).backgroundColor)[3] === 1) break;
  }
  return false;
}

function someChild(element: Element, test: (child: Node) => boolean): boolean {
  let found = false;
  let left = 200;
  eachChild(element, (child) => {
    found = test(child);
    return !found && --left > 0;
  });
  return found;
}
