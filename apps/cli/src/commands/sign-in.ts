import { hasCode, SiteloreError } from '@sitelore/protocol';
import { engineOf } from '@sitelore/protocol/node';
import type { Command } from 'commander';
import { ensureDaemon } from '../daemon-client.js';
import { confirm, print, warn } from '../output.js';
import { resolveServerFlags, type ServerFlags, withServerFlags } from '../server-flags/index.js';
import { parseUrl } from './map.js';

interface Flags extends ServerFlags {
  session?: string;
  yes?: boolean;
}

async function signIn(address: string | undefined, { session, yes = false, ...flags }: Flags): Promise<void> {
  const request = {
    url: address === undefined ? 'about:blank' : parseUrl(address),
    session,
    cwd: process.cwd(),
    browser: (await resolveServerFlags(flags)).browser,
  };
  const daemon = await ensureDaemon();
  const open = (closeIfOpen: boolean) => daemon.request('signIn', { ...request, closeIfOpen });
  warn("Opening the agent's profile with nothing attached. Sign in, then choose Exit or Quit in that browser's menu.");
  if (engineOf(request.browser) === 'firefox')
    warn('Have the site remember you: Firefox drops a sign-in that has no expiry.');
  try {
    const { profile } = await open(yes).catch(async (error) => {
      if (!(error instanceof SiteloreError && hasCode(error, 'approval_required') && process.stdin.isTTY)) throw error;
      if (await confirm(`${error.what} Close it?`, true)) return open(true);
      throw new SiteloreError('cancelled', 'The browser was left open.', 'Nothing was changed.');
    });
    print(`The browser has closed. An agent's next call opens the same profile, ${profile}`);
  } finally {
    daemon.channel.close();
  }
}

export function registerSignIn(program: Command): void {
  const command = withServerFlags(program.command('sign-in [url]'));
  for (const option of command.options) option.hideHelp();
  command
    .summary("open a managed browser's profile with nothing attached, to sign in by hand")
    .description(
      "Open a managed browser's profile with nothing attached, to sign in by hand. Give the flags that your client gives to `sitelore mcp`, such as --headless or --user-data-dir: they say which profile it is.",
    )
    .option('--session <name>', "a durable session's profile")
    .option('--yes', "close Sitelore's browser without asking, if it has the profile open")
    .action(signIn);
}
