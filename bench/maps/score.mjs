// Whether a map's text holds an address. It shares no code with the crawl.

function fits(part, wanted, given) {
  const [, ending] = /^:\w+(\.\w+)?$/.exec(part) ?? [part, null];
  if (ending === null) return part === wanted;
  return (
    wanted.endsWith(ending ?? '') && given.split(' ').includes(wanted.slice(0, wanted.length - (ending ?? '').length))
  );
}

function leadsTo(template, url, given) {
  const [have, want] = [template, url].map((each) => new URL(each, 'http://site.invalid'));
  const [parts, wanted] = [have, want].map(({ pathname }) => pathname.split('/'));
  return (
    parts.length === wanted.length &&
    parts.every((part, at) => fits(part, wanted[at], given)) &&
    [...want.searchParams].every(([key, value]) => fits(have.searchParams.get(key) ?? '', value, given)) &&
    [...have.searchParams].every(([key, value]) => want.searchParams.has(key) || value.startsWith(':'))
  );
}

/** `given` is all that a placeholder may stand for: the records and search words that the questions name. */
export const holds = (text, url, given) =>
  [...text.matchAll(/^(?:> )?- (\/\S*)/gm)].some(([, template]) => leadsTo(template, url, given));
