import { afterAll, beforeAll } from 'vitest';
import { ALLOW_ALL, createInstallation } from './installation.ts';
import { serveSite } from './site.ts';

/** One client and one browser for a whole test file, under a policy that never asks. */
export function sharedAgent() {
  const sitelore = createInstallation({ policy: ALLOW_ALL });
  let agent;
  beforeAll(async () => {
    agent = await sitelore.connect({ args: ['--headless', '--tools', 'all'] });
  });
  afterAll(sitelore.remove);
  const [ok, fails, call] = ['ok', 'fails', 'call'].map(
    (how) => (tool, input?) => agent[how](`browser_${tool}`, input),
  );
  /** Serves a page, opens it, and gives its site with the first snapshot as `page`. */
  async function open(html, more = {}) {
    const site = await serveSite({ '/': html, ...more });
    await ok('navigate', { url: site.origin });
    return { ...site, page: await ok('snapshot') };
  }
  return { ok, fails, call, open, workspace: sitelore.dir };
}
