import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };

/** `sitelore` itself, before any command is added to it. */
export const rootCommand = (): Command =>
  new Command('sitelore')
    .description(
      'Lets an AI agent work in your browser, with reviewed memory of each site.\nWith no command, it brings up the daemon and a browser.',
    )
    .version(manifest.version)
    .enablePositionalOptions()
    .showHelpAfterError('Run with --help to see the usage.')
    .exitOverride();
