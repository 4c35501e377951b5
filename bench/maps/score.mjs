// Whether a map's text holds an address. It shares no code with the crawl.

/** All that a placeholder may stand for: the records and search words that the questions themselves name. */
const GIVEN = new Set('tester demo 2 export release timeout sqlite3 3.11 team:handbook'.split(' '));

function fits(part, wanted) {
  const [, ending] = /^:\w+(\.\w+)?$/.exec(part) ?? [part, null];
  if (ending === null) return part === wanted;
  return wanted.endsWith(ending ?? '') && GIVEN.has(wanted.slice(0, wanted.length - (ending ?? '').length));
}

function leadsTo(template, url) {
  const [have, want] = [template, url].map((each) => new URL(each, 'http://site.invalid'));
  const [parts, wanted] = [have, want].map(({ pathname }) => pathname.split('/'));
  return (
    parts.length === wanted.length &&
    parts.every((part, at) => fits(part, wanted[at])) &&
    [...want.searchParams].every(([key, value]) => fits(have.searchParams.get(key) ?? '', value)) &&
    [...have.searchParams].every(([key, value]) => want.searchParams.has(key) || value.startsWith(':'))
  );
}

export const holds = (text, url) =>
  [...text.matchAll(/^(?:> )?- (\/\S*)/gm)].some(([, template]) => leadsTo(template, url));
