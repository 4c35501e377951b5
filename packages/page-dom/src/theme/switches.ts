// The ways to change its theme that a page's own style sheets provide.
import { cutSafely } from '@sitelore/protocol/page';
import { readRules } from '../style-rules.js';

export type Mode = 'dark' | 'light';
export type Undo = () => void;
export interface Switch {
  name: string;
  flip(): Undo;
}

const MAX_SWITCHES = 6;
const MAX_TOKENS = 40;
const CLASS = /\.((?:[a-z]+-)?(dark|light)(?:-(?:mode|theme))?)(?![\w-])/g;
const ATTRIBUTE = /\[(data-[a-z-]{1,30})="?(dark|light)"?\]/g;

const roots = (): Element[] => [document.documentElement, document.body].filter(Boolean);

function attributeSwitch(name: string, value: string): Switch {
  const flip = (): Undo => {
    const before = roots().map((root) => [root, root.getAttribute(name)] as const);
    for (const root of roots()) root.setAttribute(name, value);
    return () => {
      for (const [root, was] of before) was === null ? root.removeAttribute(name) : root.setAttribute(name, was);
    };
  };
  return { name: `[${name}=${value}]`, flip };
}

function classSwitch(name: string, isOn: boolean): Switch {
  const flip = (): Undo => {
    const changed = roots().filter((root) => root.classList.contains(name) !== isOn);
    for (const root of changed) root.classList.toggle(name, isOn);
    return () => {
      for (const root of changed) root.classList.toggle(name, !isOn);
    };
  };
  return { name: isOn ? `.${name}` : `:not(.${name})`, flip };
}

function mediaSwitch(rules: CSSMediaRule[], mode: Mode): Switch {
  const flip = (): Undo => {
    const before = rules.map(({ media }) => [media, media.mediaText] as const);
    for (const [media, text] of before)
      media.mediaText = text.replace(/\(prefers-color-scheme: (\w+)\)/g, (_, wanted) =>
        wanted === mode ? '(min-width: 0px)' : '(max-width: 0px)',
      );
    return () => {
      for (const [media, text] of before) media.mediaText = text;
    };
  };
  return { name: '@media (prefers-color-scheme)', flip };
}

/** What might turn the page to `mode`, most used first. Only trying one shows whether it does. */
export function findSwitches(mode: Mode): Switch[] {
  const rules = readRules();
  const found = new Map<string, { each: Switch; uses: number }>();
  const count = (each: Switch): unknown => found.set(each.name, { each, uses: (found.get(each.name)?.uses ?? 0) + 1 });
  for (const rule of rules) {
    if (!(rule instanceof CSSStyleRule)) continue;
    for (const [, name = ''] of rule.selectorText.matchAll(ATTRIBUTE)) count(attributeSwitch(name, mode));
    for (const [, name = '', its] of rule.selectorText.matchAll(CLASS)) {
      const isSet = roots().some((root) => root.classList.contains(name));
      const namesATheme = /^(dark|light)|^(theme|mode|is)-/.test(name);
      if (namesATheme && (its === mode || isSet)) count(classSwitch(name, its === mode));
    }
  }
  const byMedia = rules.filter(
    (rule): rule is CSSMediaRule => rule instanceof CSSMediaRule && rule.conditionText.includes('prefers-color-scheme'),
  );
  const ranked = [...found.values()].sort((a, b) => b.uses - a.uses).map(({ each }) => each);
  return [...ranked.slice(0, MAX_SWITCHES), ...(byMedia.length > 0 ? [mediaSwitch(byMedia, mode)] : [])];
}

export const isColor = (value: string): boolean =>
  /^[\w\s#%.,/()-]+$/.test(value) && !/var\(|url\(/i.test(value) && CSS.supports('color', value);

/** The root's custom properties that hold a colour. */
export function findTokens(): string[] {
  const names = readRules().flatMap((rule) =>
    rule instanceof CSSStyleRule ? [...rule.style].filter((name) => name.startsWith('--')) : [],
  );
  const style = getComputedStyle(document.documentElement);
  return [...new Set(names)]
    .filter((name) => isColor(style.getPropertyValue(name)))
    .slice(0, MAX_TOKENS)
    .map((name) => `${name.slice(0, 100)}: ${cutSafely(style.getPropertyValue(name), 100)}`);
}
