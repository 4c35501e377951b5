import { type BrowserChoice, engineSchema } from '@sitelore/protocol';
import { browserEnvironment, engineOf } from '@sitelore/protocol/node';

export const hasDisplay = ({ env }: BrowserChoice): boolean =>
  process.platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);

/** A profile can be open only once, so the visible and the headless browser each have their own. */
export const managedId = (choice: BrowserChoice): string =>
  `${engineOf(choice)}${choice.headless || !hasDisplay(choice) ? '-headless' : ''}`;

/** How the daemon opens a managed browser with no client to say where it is. Undefined for any other browser. */
export function choiceFor(id: string): BrowserChoice | undefined {
  const engine = engineSchema.safeParse(id.replace(/-headless$/, '')).data;
  if (!engine) return undefined;
  const env = browserEnvironment();
  return { managed: true, engine, headless: id.endsWith('headless'), env };
}
