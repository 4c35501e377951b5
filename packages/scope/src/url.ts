export const SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;

export function parseWebUrl(url: string): URL | undefined {
  try {
    const parsed = new URL(url);
    return parsed.protocol === 'http:' || parsed.protocol === 'https:' ? parsed : undefined;
  } catch {
    return undefined;
  }
}

/** `example.com.` is the same host as `example.com`. */
export function hostOf({ hostname }: URL): string {
  let end = hostname.length;
  while (hostname[end - 1] === '.') end--;
  return hostname.slice(0, end);
}

/** Decodes each run of escapes on its own, so that one malformed escape cannot shield the others. */
export function decodeEscapes(text: string): string {
  return text.replace(/(?:%[\da-f]{2})+/gi, (run) =>
    new TextDecoder().decode(Uint8Array.from(run.slice(1).split('%'), (hex) => Number.parseInt(hex, 16))),
  );
}

/** A path as a server is likely to read it: decoded, with no empty or dot segments and no final slash. */
export function normalPath(pathname: string): string {
  const segments: string[] = [];
  for (const segment of decodeEscapes(pathname).split('/')) {
    if (segment === '..') segments.pop();
    else if (segment !== '' && segment !== '.') segments.push(segment);
  }
  return segments.map((segment) => `/${segment}`).join('');
}
