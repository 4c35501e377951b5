import { RE2JS } from 're2js';

const PIECE = /\*\*+|\*|\{[^{}]*\}|[^*{]+|\{/g;

function sourceOf(piece: string): string {
  if (piece.startsWith('*')) return piece === '*' ? '[^/]*' : '.*';
  const choices = /^\{(.*)\}$/s.exec(piece)?.[1]?.split(',') ?? [piece];
  return `(?:${choices.map((choice) => RE2JS.quote(choice)).join('|')})`;
}

/**
 * Matches URLs in linear time. `*` stays within a path segment, `**` does not, and `{a,b}` is either. A pattern that
 * begins with `/` is a path on any host, and one with no `?` takes any query.
 */
export function globMatcher(glob: string): (url: string) => boolean {
  const host = glob.startsWith('/') ? 'https?://[^/]+' : '';
  const pattern = RE2JS.compile(host + (glob.match(PIECE) ?? []).map(sourceOf).join(''));
  return (url) => pattern.matches(url) || (!glob.includes('?') && pattern.matches(url.split('?', 1)[0] ?? ''));
}
