import type { Link } from '../survey.js';
import { onOrigin } from './text.js';

const MAX_LINKS = 200;
const LISTED_LINK = /^[ \t]{0,8}[-*+][ \t]{1,8}\[([^\]\n]{1,200})\]\(([^\s)]{1,2000})\)/gm;

/** The pages on `origin` that an llms.txt lists, less its "Optional" section. `page.md` stands for the page itself. */
export function readLlmsTxt(text: string, origin: string): Link[] {
  const wanted = text.split(/^(?=## )/m).filter((section) => !/^## +optional\b/i.test(section));
  return [...wanted.join('\n').matchAll(LISTED_LINK)].slice(0, MAX_LINKS).flatMap(([, label = '', address = '']) => {
    const url = onOrigin(address.replace(/\.md$/, ''), `${origin}/`);
    return url ? [{ url, label, place: 'menu' as const }] : [];
  });
}
