import { lastingNode } from '@sitelore/protocol/node';
import type { Command } from 'commander';
import { browserChoice } from '../browser-choice.js';
import { daemonWithOurEnvironment } from '../daemon-client.js';
import { ensureBrowserInstalled } from '../install-browser.js';
import { print, UsageError } from '../output.js';
import { OWN_COMMAND } from '../own-command.js';

const WHERE = {
  own: 'your own browser',
  managed:
    'a browser window with a profile of its own. Sign in there to the sites that your agent should use. If one refuses this browser, use `sitelore sign-in`',
  headless:
    'a browser with no window. It closes when no client has been connected for a while, and the next client starts it again',
  remote: 'a browser that runs elsewhere',
};

const PANEL =
  "Next, open the panel in that browser: press Alt+Shift+L, or choose Sitelore under the toolbar's Extensions button.\nAsk it about any page.";

async function start(options: { headless?: boolean }, command: Command): Promise<void> {
  if (command.args.length > 0)
    throw new UsageError(
      `There is no command ${JSON.stringify(command.args[0])}. Run with --help to see the commands.`,
    );
  await ensureBrowserInstalled();
  const daemon = await daemonWithOurEnvironment();
  const { name, kind } = await daemon
    .request('openBrowser', browserChoice(options))
    .finally(() => daemon.channel.close());
  print(`Sitelore is running with ${name}, in ${WHERE[kind]}.

${kind === 'headless' ? 'Next, add' : `${PANEL}\n\nOr add`} this server to your MCP client:

  ${JSON.stringify({ mcpServers: { sitelore: { command: lastingNode(), args: [OWN_COMMAND, 'mcp'] } } })}

Then: \`sitelore review\` to approve what agents propose, \`sitelore status\`, \`sitelore stop\`.`);
}

export function registerStart(program: Command): void {
  program.option('--headless', 'bring up a browser with no window').allowExcessArguments().action(start);
}
