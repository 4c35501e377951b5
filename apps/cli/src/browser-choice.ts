import { type BrowserChoice, engineSchema } from '@sitelore/protocol';
import { browserEnvironment } from '@sitelore/protocol/node';

export function browserChoice({ headless = false, browser }: { headless?: boolean; browser?: string }): BrowserChoice {
  const env = browserEnvironment();
  return { managed: headless || browser !== undefined, engine: engineSchema.optional().parse(browser), headless, env };
}
