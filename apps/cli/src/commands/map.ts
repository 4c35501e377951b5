import { AGENT_NAMES, type MapOptions, type MapResult, SiteloreError } from '@sitelore/protocol';
import { wholeEnvironment } from '@sitelore/protocol/node';
import { MAP_LIMITS } from '@sitelore/site-map';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { browserChoice } from '../browser-choice.js';
import { ensureDaemon } from '../daemon-client.js';
import { confirm, print, printJson, printTable, UsageError, warn } from '../output.js';

type Flags = Partial<Omit<MapOptions, 'agent' | 'agentPass'>> & {
  agent?: MapOptions['agent'] | true;
  obeyRobots?: boolean;
  headless?: boolean;
  json?: boolean;
};

const FLAG_OF = { ignoreRobots: '--ignore-robots', pauseWorker: '--pause-worker' };
const LOCAL = /^(?:(?:[^/]+\.)?localhost|[\d.]+|\[[\da-f:]+\])(?::\d+)?(?:[/?#]|$)/i;

const upTo =
  (least: number, { most }: { most: number }) =>
  (text: string): number => {
    if (/^\d{1,9}$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };

export function parseUrl(given: string): string {
  const address = given.trim();
  const whole = /^[a-z][a-z\d+.-]*:(?!\d)/i.test(address)
    ? address
    : `${LOCAL.test(address) ? 'http' : 'https'}://${address}`;
  const url = whole.length <= MAP_LIMITS.urlChars && URL.canParse(whole) ? new URL(whole) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    throw new UsageError(
      'That is not the address of a web page. Give one such as https://example.com/, with no password in it.',
    );
  return url.href;
}

function show({ id, isNew, pages, warnings, robotsHide }: Extract<MapResult, { id: string }>): void {
  printTable(pages.map(({ template, title }) => [template, title]));
  for (const warning of warnings) warn(`Warning: ${warning}`);
  if (robotsHide) warn(`${robotsHide} To map them too, add --ignore-robots.`);
  print(
    isNew
      ? `\nStaged as draft ${id}. Agents get it once you approve it: sitelore review approve ${id}`
      : `\nNothing has changed since map ${id}.`,
  );
}

async function map(address: string, { agent, obeyRobots, headless, json, ...rest }: Flags): Promise<void> {
  const url = parseUrl(address);
  if (rest.allowClicks && !agent)
    throw new UsageError('--allow-clicks is for the agent; the crawl never clicks. Add --agent.');
  const options = { ...rest, agentPass: agent !== undefined, agent: agent === true ? undefined : agent };
  if (obeyRobots) options.ignoreRobots = false;
  const needsAgent = options.agentPass || options.research;
  const env = needsAgent ? wholeEnvironment() : {};
  const daemon = await ensureDaemon({
    entry(entry) {
      if (entry.kind === 'notice' && (!json || process.stderr.isTTY)) warn(entry.text);
      return {};
    },
  });
  try {
    for (;;) {
      const result = await daemon.request('mapSite', { url, options, env, browser: browserChoice({ headless }) });
      const mayAsk = process.stdin.isTTY && process.stderr.isTTY;
      if ('id' in result) {
        // --obey-robots has answered already.
        const isOpen = result.robotsHide && mayAsk && !json && options.ignoreRobots === undefined;
        if (!isOpen || !(await confirm(`${result.robotsHide} Override it for this site, and map again?`, false)))
          return json ? printJson(result) : show(result);
        options.ignoreRobots = true;
        continue;
      }
      if (!mayAsk || !(await confirm(`${result.why} Map it anyway?`, false)))
        throw new SiteloreError('approval_required', result.why, `To map it anyway, add ${FLAG_OF[result.needs]}.`);
      options[result.needs] = true;
    }
  } finally {
    daemon.channel.close();
  }
}

export function registerMap(program: Command): void {
  const { pages, screenshots, minutes } = MAP_LIMITS;
  program
    .command('map')
    .description('crawl a site without changing it, and stage its map for review')
    .argument('<url>', 'the page to start from')
    .option('--pages <n>', `read this many kinds of page (default ${pages.usual})`, upTo(1, pages))
    .option('--screenshots <n>', `take this many, for review (default ${screenshots.usual})`, upTo(0, screenshots))
    .option('--minutes <n>', `stop after this long (default ${minutes.usual})`, upTo(1, minutes))
    .option('--ignore-robots', "override this site's robots.txt, now and in its later maps")
    .addOption(new Option('--obey-robots', 'undo that override').conflicts('ignoreRobots'))
    .option('--pause-worker', "keep the site's service worker from writing meanwhile, in your other tabs too")
    .addOption(new Option('--agent [name]', 'have your agent CLI add purposes and quirks').choices(AGENT_NAMES))
    .option('--model <id>', "a model of that agent's")
    .option('--allow-clicks', 'let the agent click; writes stay blocked')
    .option('--research', 'add public background from a web search for the host name')
    .option('--headless', 'use a managed browser with no window')
    .option('--json', 'print JSON')
    .action(map);
}
