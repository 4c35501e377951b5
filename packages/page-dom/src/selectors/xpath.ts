import { isElement, matches } from '../dom.js';
import { isSensitiveField } from '../effect/sensitive.js';
import type { SeenText } from './seen-text.js';

/** An inert copy of the page without its hidden text and its secrets, and which element is which in both directions. */
function copyAsSeen(seen: SeenText): { copy: Document; twins: Map<Node, Element> } {
  const copy = new Document().implementation.createHTMLDocument();
  copy.documentElement.replaceWith(copy.importNode(document.documentElement, true));
  const twins = new Map<Node, Element>();
  const hidden: CharacterData[] = [];
  const [pages, copies] = [document, copy].map((each) =>
    Document.prototype.createTreeWalker.call(each, each.documentElement),
  );
  for (
    let node = pages?.currentNode ?? null, twin = copies?.currentNode ?? null;
    node && twin;
    node = pages?.nextNode() ?? null, twin = copies?.nextNode() ?? null
  ) {
    if (isElement(node) && isElement(twin)) {
      twins.set(node, twin).set(twin, node);
      if (matches(node, 'input[value]') && isSensitiveField(node)) twin.removeAttribute('value');
    } else if (twin instanceof CharacterData && !(node instanceof Text && (!node.data.trim() || seen.reads(node))))
      hidden.push(twin);
  }
  for (const node of hidden) node.remove();
  return { copy, twins };
}

/** As in the browser, XPath does not enter shadow roots. From `scopes`, a path that starts with `//` looks inside each. */
export function byXPath(path: string, scopes: Element[] | undefined, seen: SeenText): Element[] {
  const expression = new XPathEvaluator().createExpression(scopes ? path.replace(/^(\(*)\//, '$1./') : path);
  const { copy, twins } = copyAsSeen(seen);
  return (scopes?.flatMap((scope) => twins.get(scope) ?? []) ?? [copy]).flatMap((start) => {
    const found = expression.evaluate(start, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
    return Array.from({ length: found.snapshotLength }, (_, index) => found.snapshotItem(index)).flatMap(
      (node) => (node && twins.get(node)) ?? [],
    );
  });
}
