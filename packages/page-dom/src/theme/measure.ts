import type { PageReply } from '@sitelore/protocol';
import type { PageRequest } from '@sitelore/protocol/page';
import { Contrast, over, parseColor, type Rgba } from '../contrast.js';
import { allRoots, elementAt, parentOf, tagOf } from '../dom.js';
import { clip, collapse, hasWords } from '../text.js';
import { isLegible, isPaintedOver, isTextInSight, lookAt } from '../visibility.js';

const MAX_VISITS = 20_000;
const GRID = 12;
const PALETTE_COLORS = 8;
const WORST = 20;
/** The luminance against which black and white text do equally well. */
const MIDDLE = 0.18;

export const INVERSION = 'invert(1) hue-rotate(180deg)';

export const hex = (color: Rgba): string =>
  `#${color
    .slice(0, 3)
    .map((channel) => Math.round(channel).toString(16).padStart(2, '0'))
    .join('')}`;

function luminanceOf(color: Rgba): number {
  const [r = 0, g = 0, b = 0] = color.map((channel) => {
    const part = channel / 255;
    return part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function ratioOf(ink: Rgba, paper: Rgba): number {
  const [a, b] = [luminanceOf(ink) + 0.05, luminanceOf(paper) + 0.05];
  return Math.max(a, b) / Math.min(a, b);
}

/** A colour as it shows through `INVERSION`: a half turn of hue mirrors each channel about the grey. */
function inverted([r, g, b]: Rgba): Rgba {
  const grey = 255 - (0.213 * r + 0.715 * g + 0.072 * b);
  const turn = (channel: number): number => Math.min(255, Math.max(0, 2 * grey - (255 - channel)));
  return [turn(r), turn(g), turn(b), 1];
}

const lens = (): ((color: Rgba) => Rgba) =>
  getComputedStyle(document.documentElement).filter === INVERSION ? inverted : (color) => color;

interface Sample {
  /** Empty if a person cannot read it: such text is kept from agents everywhere. */
  text: string;
  tag: string;
  length: number;
  isLarge: boolean;
  /** Absent for text on a picture. */
  colors?: { ink: Rgba; paper: Rgba };
}

function* textSamples(): Generator<Sample> {
  const [contrast, seen, shown] = [new Contrast(), new Set<Element>(), lens()];
  let visits = 0;
  for (const root of allRoots()) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node instanceof Text && visits < MAX_VISITS; node = walker.nextNode()) {
      const element = hasWords(node.data) ? parentOf(node) : null;
      if (!(element instanceof HTMLElement) || seen.has(element)) continue;
      visits++;
      seen.add(element);
      const look = lookAt(element);
      // WCAG asks nothing of a disabled control.
      if (!look?.shown || !isTextInSight(node, look) || Element.prototype.closest.call(element, ':disabled')) continue;
      const { style } = look;
      const [r, g, b, alpha] = parseColor(style.webkitTextFillColor || style.color);
      if (alpha === 0) continue;
      const paper = contrast.backgroundOf(element);
      const px = Number.parseFloat(style.fontSize);
      const isReadable = isLegible(element, style, contrast) && !isPaintedOver(element, look);
      yield {
        text: isReadable ? clip(collapse(node.data), 300) : '',
        tag: tagOf(element).slice(0, 30),
        length: node.length,
        isLarge: px >= 24 || (px >= 18.66 && Number(style.fontWeight) >= 700),
        colors: paper
          ? { ink: shown(over([r, g, b, alpha * look.inner.opacity], paper)), paper: shown(paper) }
          : undefined,
      };
    }
  }
}

function sampleText(most: number): Sample[] {
  const samples: Sample[] = [];
  for (const sample of textSamples()) if (samples.push(sample) >= most) break;
  return samples;
}

export function auditContrast({ level, samples: most }: PageRequest<'auditContrast'>): PageReply<'auditContrast'> {
  const found = sampleText(most + 1);
  const samples = found.slice(0, most);
  const [usual, large] = level === 'AAA' ? [7, 4.5] : [4.5, 3];
  const judged = samples.flatMap(({ text, tag, isLarge, colors }) => {
    if (!colors) return [];
    const { ink, paper } = colors;
    return { text, tag, ratio: ratioOf(ink, paper), needed: isLarge ? large : usual, ink: hex(ink), paper: hex(paper) };
  });
  const failures = judged.filter(({ ratio, needed }) => ratio < needed).sort((a, b) => a.ratio - b.ratio);
  return {
    checked: judged.length,
    failed: failures.length,
    onPictures: samples.length - judged.length,
    isCut: found.length > most,
    worst: failures.slice(0, WORST),
  };
}

/** The background at evenly spread points of the viewport. */
function sampleBackgrounds(): Rgba[] {
  const [contrast, shown] = [new Contrast(), lens()];
  return Array.from({ length: GRID * GRID }, (_, i) => {
    const under = elementAt(
      (innerWidth * ((i % GRID) + 0.5)) / GRID,
      (innerHeight * (Math.floor(i / GRID) + 0.5)) / GRID,
    );
    // The body's background also fills the canvas around it.
    return contrast.backgroundOf(under && under !== document.documentElement ? under : document.body);
  }).flatMap((color) => (color ? [shown(color)] : []));
}

export type Brightness = PageReply<'applyTheme'>['before'];

export function measureBrightness(): Brightness {
  const levels = sampleBackgrounds()
    .map(luminanceOf)
    .sort((a, b) => a - b);
  const luminance = levels[Math.floor(levels.length / 2)] ?? 1;
  const { checked, failed } = auditContrast({ level: 'AA', samples: 150 });
  return { luminance, isDark: luminance < MIDDLE, passing: checked === 0 ? 1 : 1 - failed / checked };
}

function paletteOf(weighted: [Rgba, number][]): PageReply<'readTheme'>['inks'] {
  const weights = new Map<string, number>();
  for (const [color, weight] of weighted) weights.set(hex(color), (weights.get(hex(color)) ?? 0) + weight);
  const total = weighted.reduce((sum, [, weight]) => sum + weight, 0);
  return [...weights]
    .sort(([, a], [, b]) => b - a)
    .slice(0, PALETTE_COLORS)
    .map(([color, weight]) => ({ color, share: weight / total }));
}

export const measurePalettes = (): Pick<PageReply<'readTheme'>, 'backgrounds' | 'inks'> => ({
  backgrounds: paletteOf(sampleBackgrounds().map((color) => [color, 1])),
  inks: paletteOf(sampleText(1_000).flatMap(({ colors, length }) => (colors ? [[colors.ink, length]] : []))),
});
