import { resolve } from 'node:path';
import type { Command } from 'commander';
import { browserChoice } from '../browser-choice.js';
import { ensureDaemon } from '../daemon-client.js';
import { ensureBrowserInstalled } from '../install-browser.js';
import { print, UsageError } from '../output.js';

const WHERE = {
  own: 'your own browser',
  managed: 'a browser window with a profile of its own. Sign in there to the sites that your agent should use',
  headless:
    'a browser with no window. It closes when no client has been connected for a while, and the next client starts it again',
};

const PANEL =
  "Next, open the panel in that browser: press Alt+Shift+L, or choose Sitelore under the toolbar's Extensions button.\nAsk it about any page.";

async function start(options: { headless?: boolean }, command: Command): Promise<void> {
  if (command.args.length > 0)
    throw new UsageError(
      `There is no command ${JSON.stringify(command.args[0])}. Run with --help to see the commands.`,
    );
  await ensureBrowserInstalled();
  const daemon = await ensureDaemon();
  const { name, kind } = await daemon
    .request('openBrowser', browserChoice(options))
    .finally(() => daemon.channel.close());
  const self = resolve(process.argv[1] ?? 'sitelore');
  print(`Sitelore is running with ${name}, in ${WHERE[kind]}.

${kind === 'headless' ? 'Next, add' : `${PANEL}\n\nOr add`} this server to your MCP client:

  ${JSON.stringify({ mcpServers: { sitelore: { command: self, args: ['mcp'] } } })}

Then: \`sitelore review\` to approve what agents propose, \`sitelore status\`, \`sitelore stop\`.`);
}

export function registerStart(program: Command): void {
  program.option('--headless', 'bring up a browser with no window').allowExcessArguments().action(start);
}
