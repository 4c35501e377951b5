import { type BrowserChoice, engineSchema } from '@sitelore/protocol';
import { BROWSER_VARIABLES } from '@sitelore/protocol/node';

export function browserChoice({ headless = false, browser }: { headless?: boolean; browser?: string }): BrowserChoice {
  const env = Object.fromEntries(BROWSER_VARIABLES.map((name) => [name, process.env[name] ?? '']));
  return { managed: headless || browser !== undefined, engine: engineSchema.optional().parse(browser), headless, env };
}
