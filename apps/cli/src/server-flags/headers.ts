import * as z from 'zod';

const WRONG = 'Give each header as "Name: value"';
const MAX_HEADERS = 50;

const byName = z
  .record(z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/), z.string().regex(/^[\t -~]{0,8192}$/, WRONG), WRONG)
  .refine((all) => Object.keys(all).length <= MAX_HEADERS, `Give up to ${MAX_HEADERS} headers`);

function split(line: string): [string, string | undefined] {
  const [, name = '', value] = /^\s*([^:]*?)\s*:\s*(.*?)\s*$/.exec(line) ?? [];
  return [name, value];
}

/** Lines of "Name: value", or an object in the file of --config. No message quotes one, since it is often a key. */
export const headers = z.preprocess(
  (given) =>
    typeof given === 'string' || Array.isArray(given)
      ? Object.fromEntries([given].flat().flatMap((text) => String(text).trim().split('\n').map(split)))
      : given,
  byName,
);
