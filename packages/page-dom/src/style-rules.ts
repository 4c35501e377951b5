// The rules of a page's style sheets, as far as a content script may read them.
const MAX_RULES = 50_000;

type Root = Document | ShadowRoot;

/** Firefox keeps these from a content script. */
function adoptedSheets(root: Root): CSSStyleSheet[] {
  try {
    return [...root.adoptedStyleSheets];
  } catch {
    return [];
  }
}

/** Nested and imported rules too. */
export function readRules(roots: Root[] = [document]): CSSRule[] {
  const rules: CSSRule[] = [];
  const add = (list: () => CSSRuleList | undefined): void => {
    try {
      for (const rule of list() ?? []) if (rules.length < MAX_RULES) rules.push(rule);
    } catch {
      // Another origin's sheet cannot be read.
    }
  };
  for (const sheet of roots.flatMap((root) => [...root.styleSheets, ...adoptedSheets(root)])) add(() => sheet.cssRules);
  for (const rule of rules) {
    if (rule instanceof CSSGroupingRule) add(() => rule.cssRules);
    if (rule instanceof CSSImportRule) add(() => rule.styleSheet?.cssRules);
  }
  return rules;
}
