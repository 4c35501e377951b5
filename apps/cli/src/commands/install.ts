// Each command's code loads only when it is run, so that `sitelore mcp` starts fast.
import { type Command, Option } from 'commander';
import type { UninstallOptions } from '../install/uninstall.js';
import type { UpdateOptions } from '../install/update.js';
import { collect } from '../output.js';
import { loadClient } from './client.js';

interface SetupFlags {
  browser?: string;
  client?: string[];
  helper: boolean;
  json?: boolean;
}

export function registerInstallCommands(program: Command): void {
  program
    .command('setup')
    .description('connect your own browser and your MCP clients, and try them')
    .option('--browser <name>', 'the one to pair: chrome, chromium, edge, brave, firefox or zen')
    .option('--client <name>', 'add Sitelore to this client without asking; may be repeated', collect)
    .option('--no-helper', 'do not let the browser start the daemon')
    .option('--json', 'print JSON, and ask nothing')
    .action(async ({ client = [], ...flags }: SetupFlags) => {
      const clients = (await Promise.all(client.map(loadClient))).map((loaded) => loaded.client);
      await (await import('../install/setup.js')).setup({ ...flags, clients });
    });
  program
    .command('update')
    .description('bring the extension, the daemon and client entries up to date, keeping pairings and data')
    .argument('[source]', 'first install this: a tarball, a git URL or an npm name')
    .addOption(new Option('--finish <step>').choices(['refresh', 'restart']).hideHelp())
    .action(async (source: string | undefined, options: UpdateOptions) =>
      (await import('../install/update.js')).update(source, options),
    );
  program
    .command('uninstall')
    .description('take Sitelore out of browsers and clients, and remove its state; memory is kept')
    .option('--dry-run', 'only list what would go and what would stay')
    .option('--delete-memory', 'remove your memory too')
    .option('-y, --yes', 'do not ask')
    .option('--json', 'print JSON')
    .action(async (options: UninstallOptions) => (await import('../install/uninstall.js')).uninstall(options));
  program
    .command('native-host', { hidden: true })
    .argument('[caller...]')
    // On Windows, Chrome adds --parent-window.
    .allowUnknownOption()
    .action(async (caller: string[]) => (await import('../install/helper-host.js')).serveHelper(caller));
}
