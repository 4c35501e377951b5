import type { LaunchSettings } from '@sitelore/protocol';
import { readStorageState, readTextFile } from '@sitelore/protocol/node';
import * as z from 'zod';
import { UsageError } from '../output.js';
import type { Settings } from './honoured.js';

const SCRIPT_BYTES = 200_000;
const A_PHONE = 'Pixel 10';
const NO_SERVICE_WORKERS = `if ('ServiceWorkerContainer' in self) ServiceWorkerContainer.prototype.register = () =>
  Promise.reject(new DOMException('Service workers are blocked.', 'SecurityError'));`;

const deviceRow = z.tuple([z.int(), z.int(), z.number(), z.boolean(), z.boolean(), z.string()]);

/** The settings that a device stands for. */
async function deviceSettings({ device, mobile }: Settings): Promise<Settings> {
  if (device && mobile) throw new UsageError('--device and --mobile exclude each other. Give one.');
  const wanted = (mobile ? A_PHONE : device)?.toLowerCase();
  if (!wanted) return {};
  const devices = Object.entries((await import('./devices.json')).default.devices);
  const row = devices.find(([name]) => name.toLowerCase() === wanted)?.[1];
  if (!row)
    throw new UsageError(
      `--device: Playwright's list has no ${JSON.stringify(device)}. Give one such as "iPhone 15" or "${A_PHONE}".`,
    );
  const [width, height, scale, isMobile, hasTouch, userAgent] = deviceRow.parse(row);
  return { viewportSize: { width, height }, scale, isMobile, hasTouch, userAgent };
}

export const ifAny = <Item>(list: Item[] | undefined): Item[] | undefined => (list?.length ? list : undefined);

/** How the browser is to differ from the usual managed one. What is as usual is undefined. */
export async function launchOf(given: Settings): Promise<LaunchSettings> {
  const settings = { ...(await deviceSettings(given)), ...given };
  const {
    isolated,
    userDataDir,
    storageState,
    browser,
    proxyServer,
    scale = 1,
    isMobile = false,
    hasTouch = false,
  } = settings;
  if (isolated && userDataDir) throw new UsageError('--isolated and --user-data-dir exclude each other. Give one.');
  if (userDataDir) (await import('./everyday-profile.js')).refuseEverydayProfile(userDataDir);
  const scripts = await Promise.all((settings.initScript ?? []).map((file) => readTextFile(file, SCRIPT_BYTES)));
  return {
    // A profile that nobody named is no place to keep the file's sign-ins.
    isolated: isolated || (storageState && !userDataDir && !settings.cdpEndpoint) ? true : undefined,
    userDataDir,
    storageState: typeof storageState === 'string' ? await readStorageState(storageState) : storageState,
    executablePath: settings.executablePath,
    channel: browser === 'chromium' || browser === 'firefox' ? undefined : browser,
    args: ifAny(settings.args),
    sandbox: settings.sandbox,
    viewport: settings.viewportSize,
    device: scale !== 1 || isMobile || hasTouch ? { scale, isMobile, hasTouch } : undefined,
    userAgent: settings.userAgent,
    locale: settings.locale,
    timeZone: settings.timeZone,
    geolocation: settings.geolocation,
    colorScheme: settings.colorScheme,
    ignoreHttpsErrors: settings.ignoreHttpsErrors || undefined,
    permissions: ifAny(settings.grantPermissions),
    initScripts: ifAny([...(settings.blockServiceWorkers ? [NO_SERVICE_WORKERS] : []), ...scripts]),
    proxy: proxyServer && { ...proxyServer, bypass: settings.proxyBypass ?? proxyServer.bypass },
    allowedOrigins: ifAny(settings.allowedOrigins),
    blockedOrigins: ifAny(settings.blockedOrigins),
  };
}
