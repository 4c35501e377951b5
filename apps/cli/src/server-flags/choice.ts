import { type BrowserChoice, type LaunchSettings, launchFlagsIn, refuseFlagsFirefoxLacks } from '@sitelore/protocol';
import { engineOf } from '@sitelore/protocol/node';
import { browserChoice } from '../browser-choice.js';
import { UsageError } from '../output.js';
import { clientSettingsOf } from './client-settings.js';
import type { Settings } from './honoured.js';
import { launchOf } from './launch.js';

/** These say only how to start a program, so a browser that is running already loses nothing without them. */
const OF_THE_PROGRAM: (keyof LaunchSettings)[] = ['channel', 'executablePath', 'sandbox'];

/** For a browser that Sitelore does not launch. `which` is the flag that chose it, and `kept` what it can have. */
function refuseLaunch(which: string, launch: LaunchSettings, kept: (keyof LaunchSettings)[], remarks: string[]): void {
  const lacking = launchFlagsIn(launch, [...kept, ...OF_THE_PROGRAM]);
  if (lacking.length > 0)
    throw new UsageError(
      `${which} uses a browser that is running already, which cannot have ${lacking.join(', ')}. Leave out one or the other.`,
    );
  remarks.push(...launchFlagsIn(launch, kept).map((flag) => `${flag} has no effect: ${which} launches no browser.`));
}

function ownBrowser(settings: Settings, launch: LaunchSettings, remarks: string[]): BrowserChoice {
  if (settings.headless || settings.cdpEndpoint)
    throw new UsageError(
      `--extension and ${settings.headless ? '--headless' : '--cdp-endpoint'} exclude each other. Give one.`,
    );
  refuseLaunch('--extension', launch, [], remarks);
  if (settings.browser && !launch.channel)
    remarks.push('--browser has no effect: --extension uses the browser that is paired.');
  return { ...browserChoice({}), ownOnly: true };
}

function remoteBrowser(url: string, settings: Settings, launch: LaunchSettings, remarks: string[]): BrowserChoice {
  if (settings.browser === 'firefox')
    throw new UsageError('--cdp-endpoint takes Chromium, not Firefox. Leave out --browser.');
  refuseLaunch('--cdp-endpoint', launch, ['isolated', 'storageState'], remarks);
  const remote = { kind: 'endpoint', url, headers: settings.cdpHeader, timeoutMs: settings.cdpTimeout } as const;
  return { ...browserChoice({ headless: settings.headless }), remote, launch };
}

function launchedBrowser(
  { headless, browser, idleTimeout }: Settings,
  launch: LaunchSettings,
  remarks: string[],
): BrowserChoice {
  const usual = browserChoice({ headless, browser: browser && (browser === 'firefox' ? 'firefox' : 'chromium') });
  // Only a browser that no other client has can be closed when this one is idle.
  if (launchFlagsIn(launch).length === 0 && !idleTimeout) return usual;
  const env = launch.executablePath ? { SITELORE_BROWSER: launch.executablePath } : usual.env;
  const engine = engineOf({ ...usual, env });
  if (engine === 'firefox') refuseFlagsFirefoxLacks(launch);
  if (engine === 'firefox' && launch.sandbox !== undefined)
    remarks.push('--sandbox and --no-sandbox have no effect in Firefox.');
  return { ...usual, managed: true, engine, launch };
}

/** Adds a line to `remarks` for each flag that the chosen browser goes without. */
export async function choiceOf(settings: Settings, remarks: string[]): Promise<BrowserChoice> {
  const { extension, cdpEndpoint, proxyBypass, proxyServer, idleTimeout } = settings;
  const launch = await launchOf(settings);
  if (proxyBypass && !proxyServer) remarks.push('--proxy-bypass has no effect without --proxy-server.');
  if (idleTimeout && (extension || cdpEndpoint))
    remarks.push('--idle-timeout has no effect: only a managed browser is closed.');
  const choice = extension
    ? ownBrowser(settings, launch, remarks)
    : cdpEndpoint
      ? remoteBrowser(cdpEndpoint, settings, launch, remarks)
      : launchedBrowser(settings, launch, remarks);
  return { ...choice, settings: await clientSettingsOf(settings, remarks) };
}
