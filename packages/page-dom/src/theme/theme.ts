import type { PageReply } from '@sitelore/protocol';
import { type PageRequest, SiteloreError } from '@sitelore/protocol/page';
import { type Brightness, INVERSION, measureBrightness, measurePalettes } from './measure.js';
import { findSwitches, findTokens, isColor, type Mode, type Switch, type Undo } from './switches.js';

const MAX_TOKENS = 100;
/** A switch that darkens the paper and leaves the ink is no theme. */
const TOLERATED_LOSS = 0.15;

function addStyle(css: string): Undo {
  const style = document.createElement('style');
  style.textContent = css;
  document.documentElement.append(style);
  return () => style.remove();
}

const byStyle = (name: string, css: string): Switch => ({ name, flip: () => addStyle(css) });

const FILTER = byStyle(
  'an inverting filter (fixed elements may shift)',
  `:root, img, video, canvas, embed { filter: ${INVERSION} !important }`,
);

function tokenRules(tokens: Record<string, string>): string {
  const entries = Object.entries(tokens);
  const wrong = entries.find(([name, value]) => !/^--[\w-]+$/.test(name) || !isColor(value));
  if (wrong || entries.length > MAX_TOKENS)
    throw new SiteloreError(
      'invalid_arguments',
      wrong
        ? `${JSON.stringify(wrong.join(': '))} is not a custom property with a colour.`
        : 'There are too many tokens.',
      `Give up to ${MAX_TOKENS}, such as {"--accent": "#17594f"}.`,
    );
  return entries.map(([name, value]) => `${name}: ${value} !important;`).join(' ');
}

/** The one theme that Sitelore has put on this document. */
export class Theme {
  private undos: Undo[] = [];

  read(): PageReply<'readTheme'> {
    const brightness = measureBrightness();
    const switches = findSwitches(brightness.isDark ? 'light' : 'dark').map(({ name }) => name);
    return { ...brightness, ...measurePalettes(), tokens: findTokens(), switches };
  }

  apply({ mode, tokens }: PageRequest<'applyTheme'>): PageReply<'applyTheme'> {
    const rules = tokenRules(tokens);
    // A colour that is still fading would be measured as it was.
    const allowTransitions = addStyle('*, ::before, ::after { transition: none !important }');
    try {
      const before = measureBrightness();
      const reverted = this.undos.length > 0;
      for (const undo of this.undos.splice(0).reverse()) undo();
      const means: string[] = [];
      if (rules) {
        this.undos.push(addStyle(`:root, body { ${rules} }`));
        means.push('token overrides');
      }
      const plain = measureBrightness();
      if (mode && plain.isDark !== (mode === 'dark')) means.push(this.turn(mode, plain));
      return { before, after: measureBrightness(), means, reverted };
    } finally {
      allowTransitions();
    }
  }

  /** Keeps the gentlest means that works, and names it. */
  private turn(mode: Mode, plain: Brightness): string {
    const own = findSwitches(mode).map(({ name, flip }) => ({ name: `the page's own ${name}`, flip }));
    for (const { name, flip } of [...own, byStyle('color-scheme', `:root { color-scheme: ${mode} !important }`)]) {
      const undo = flip();
      const { isDark, passing } = measureBrightness();
      if (isDark !== plain.isDark && passing >= plain.passing - TOLERATED_LOSS) {
        this.undos.push(undo);
        return name;
      }
      undo();
    }
    this.undos.push(FILTER.flip());
    return FILTER.name;
  }
}
