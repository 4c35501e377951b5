import { spawnSync } from 'node:child_process';
import { hasCode, SiteloreError } from '@sitelore/protocol';
import { describePlan, findBrowser, installPlan } from '@sitelore/protocol/node';
import { confirm, warn } from './output.js';

/**
 * Makes sure that there is a browser. On a terminal it asks before installing one. With no terminal it installs
 * only where no password is needed, as in a container, and otherwise says how.
 */
export async function ensureBrowserInstalled(): Promise<void> {
  try {
    findBrowser();
  } catch (error) {
    const plan = installPlan();
    if (!hasCode(error, 'no_browser') || process.env.SITELORE_BROWSER || !plan) throw error;
    const agreed = process.stdin.isTTY
      ? await confirm(`No browser was found. Install one with \`${describePlan(plan)}\`?`, true)
      : process.getuid?.() === 0;
    if (!agreed) throw error;
    warn(`Installing a browser: ${describePlan(plan)}`);
    for (const [step, [command = '', ...args]] of plan.commands.entries()) {
      const { status } = spawnSync(command, args, {
        stdio: [process.stdin.isTTY ? 'inherit' : 'ignore', 2, 2],
        env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
      });
      // Refreshing the package lists fails if any one source is down, and the install may work all the same.
      if (status !== 0 && step === plan.commands.length - 1)
        throw new SiteloreError(
          'no_browser',
          `\`${[command, ...args].join(' ')}\` failed.`,
          'Install Chromium, Chrome, Edge or Brave yourself, then run this again.',
        );
    }
  }
}
