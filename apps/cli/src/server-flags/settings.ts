import { UsageError } from '../output.js';
import { EXPLAINED } from './explained.js';
import type { HonouredFlag } from './flag.js';
import { honoured, type Settings } from './honoured.js';
import { type Given, pathFrom } from './sources.js';

function parsed({ value, label, folder }: Given, { schema, isPath }: HonouredFlag): unknown {
  const { data, error } = schema.safeParse(value);
  if (error) throw new UsageError(`${label}: ${error.issues[0]?.message}.`);
  const whole = (path: unknown): unknown => (typeof path === 'string' ? pathFrom(folder, path) : path);
  return !isPath ? data : Array.isArray(data) ? data.map(whole) : whole(data);
}

/** The values of the flags that take effect, with whole paths. */
export const settingsOf = (source: Given[]): Settings =>
  Object.fromEntries(
    source.flatMap((given) => {
      const flag = honoured.get(given.name);
      return flag ? [[given.name, parsed(given, flag)]] : [];
    }),
  );

/** A later source wins. Its device also takes the place of an earlier one's screen and user agent. */
export function merged(earlier: Settings, later: Settings): Settings {
  const { device, mobile, viewportSize, userAgent, scale, isMobile, hasTouch, ...others } = earlier;
  return { ...(later.device || later.mobile ? others : earlier), ...later };
}

/** One line for each of the others. It throws for one that the server must not start without. */
export function explain(given: Given[]): string[] {
  return given.flatMap(({ name, value, label }) => {
    if (honoured.has(name)) return [];
    const flag = EXPLAINED[name ?? ''];
    if (!flag) return `${label} has no effect. docs/from-playwright-mcp.md lists the keys that do.`;
    const { usage = '', instead, stops } = flag;
    const isUsual = value === usage.startsWith('--no-') || (Array.isArray(value) && value.length === 0);
    if (isUsual) return [];
    if (stops) throw new UsageError(`${label} is not supported. ${instead}`);
    return `${label} has no effect. ${instead}`;
  });
}
