// How a place's settings take effect in Chromium.
import { type LaunchSettings, type ManagedPairing, messageOf, SiteloreError } from '@sitelore/protocol';
import * as z from 'zod';
import type { DevtoolsPipe } from '../pipe.js';
import type { Place } from '../place.js';
import { bypassRules } from './proxy.js';

type Command = [method: string, params?: object];

const attached = z.object({ sessionId: z.string(), targetInfo: z.object({ type: z.string() }) });
const paused = z.object({ requestId: z.string() });
const challenged = paused.extend({ authChallenge: z.object({ source: z.string().optional() }) });
const AUTO_ATTACH = { autoAttach: true, flatten: true, waitForDebuggerOnStart: true };

export const canonicalZone = (timeZone: string): string =>
  new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;

export function chromiumFlags({ launch, headless }: Place, daemonPort: number): string[] {
  const { locale, viewport, ignoreHttpsErrors, userAgent, proxy, args = [] } = launch;
  return [
    ...(locale ? [`--lang=${locale}`, `--accept-lang=${locale}`] : []),
    ...(viewport && !headless ? [`--window-size=${viewport.width},${viewport.height + 140}`] : []),
    ...(ignoreHttpsErrors ? ['--ignore-certificate-errors'] : []),
    ...(userAgent ? [`--user-agent=${userAgent}`] : []),
    ...(proxy
      ? [`--proxy-server=${proxy.server}`, `--proxy-bypass-list=${bypassRules(proxy, daemonPort).join(';')}`]
      : []),
    ...args,
  ];
}

/** A 0 leaves that measure as it is. */
export const screenOf = ({ viewport, device }: LaunchSettings): ManagedPairing['screen'] =>
  (viewport || device) && {
    width: 0,
    height: 0,
    ...viewport,
    deviceScaleFactor: device?.scale ?? 0,
    mobile: device?.isMobile ?? false,
  };

/** What a phone says of itself in client hints. */
const asPhone = (userAgent: string): object => ({
  userAgent,
  userAgentMetadata: {
    mobile: true,
    platform: userAgent.includes('Android') ? 'Android' : 'iOS',
    platformVersion: '',
    architecture: '',
    model: '',
  },
});

function commandsFor({ launch, watchesNetwork }: Place, isPage: boolean): Command[] {
  const { device, userAgent, locale, timeZone, geolocation, colorScheme, initScripts = [] } = launch;
  const screen = screenOf(launch);
  const commands: (Command | false | '' | undefined)[] = [
    isPage && screen && ['Emulation.setDeviceMetricsOverride', screen],
    device?.hasTouch && ['Emulation.setTouchEmulationEnabled', { enabled: true }],
    device?.isMobile && userAgent && ['Emulation.setUserAgentOverride', asPhone(userAgent)],
    locale && ['Emulation.setLocaleOverride', { locale }],
    timeZone && ['Emulation.setTimezoneOverride', { timezoneId: canonicalZone(timeZone) }],
    isPage && geolocation && ['Emulation.setGeolocationOverride', geolocation],
    colorScheme && ['Emulation.setEmulatedMedia', { features: [{ name: 'prefers-color-scheme', value: colorScheme }] }],
    watchesNetwork && ['Network.enable', { maxTotalBufferSize: 0, maxResourceBufferSize: 0, maxPostDataSize: 0 }],
    initScripts.length > 0 && ['Page.enable'],
    ...initScripts.map((source): Command => ['Page.addScriptToEvaluateOnNewDocument', { source }]),
  ];
  return commands.filter((command) => Array.isArray(command));
}

/** A new page or frame is held until its commands have been sent, so that its first script and request have them. */
async function setUpPages(pipe: DevtoolsPipe, place: Place): Promise<void> {
  if (commandsFor(place, true).length === 0) return;
  pipe.on('Target.attachedToTarget', attached, ({ sessionId, targetInfo }) => {
    const { type } = targetInfo;
    const own = type === 'page' || type === 'iframe' ? commandsFor(place, type === 'page') : [];
    // A worker is held whether or not it was asked for, so each is attached, to be let go.
    const last: Command[] = [['Target.setAutoAttach', AUTO_ATTACH], ['Runtime.runIfWaitingForDebugger']];
    // It may have gone already, or share its process with one that has the setting.
    for (const [method, params] of [...own, ...last]) pipe.send(method, params, sessionId).catch(() => undefined);
  });
  await pipe.send('Target.setAutoAttach', { ...AUTO_ATTACH, filter: [{ type: 'page' }] });
}

async function grant(pipe: DevtoolsPipe, name: string): Promise<void> {
  const permission = name === 'midi-sysex' ? { name: 'midi', sysex: true } : { name };
  await pipe.send('Browser.setPermission', { permission, setting: 'granted' }).catch((error) => {
    if (!/permission/i.test(messageOf(error))) throw error;
    throw new SiteloreError(
      'invalid_arguments',
      `This browser has no permission ${JSON.stringify(name)}.`,
      'Correct --grant-permissions. It takes names such as geolocation and clipboard-read.',
    );
  });
}

/** The password goes to the proxy alone, and once for each request: a wrong one would be tried for ever. */
async function signInToProxy(
  pipe: DevtoolsPipe,
  { username, password }: NonNullable<LaunchSettings['proxy']>,
): Promise<void> {
  const tried = new Set<string>();
  const answer = (method: string, params: object): unknown => pipe.send(method, params).catch(() => undefined);
  pipe.on('Fetch.requestPaused', paused, (request, from) => from ?? answer('Fetch.continueRequest', request));
  pipe.on('Fetch.authRequired', challenged, ({ requestId, authChallenge: { source } }) => {
    const forProxy = tried.delete(requestId)
      ? { response: 'CancelAuth' }
      : { response: 'ProvideCredentials', username, password };
    if (source === 'Proxy') tried.add(requestId);
    answer('Fetch.continueWithAuth', {
      requestId,
      authChallengeResponse: source === 'Proxy' ? forProxy : { response: 'Default' },
    });
  });
  await pipe.send('Fetch.enable', { handleAuthRequests: true });
}

export async function setUpChromium(pipe: DevtoolsPipe, place: Place): Promise<void> {
  const { storageState, permissions = [], proxy } = place.launch;
  // First, so that no init script runs in its made-up pages.
  if (storageState) await (await import('@sitelore/cdp/node')).applyStorageState(pipe, storageState);
  for (const name of permissions) await grant(pipe, name);
  if (proxy?.username) await signInToProxy(pipe, proxy);
  await setUpPages(pipe, place);
}
