// A browser that can be driven says so to pages (navigator.webdriver), and some refuse to sign anyone in to it. So the
// person gets the same profile in the same program, with nothing attached.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { HomePaths } from '@sitelore/home';
import { type SignInRequest, SiteloreError } from '@sitelore/protocol';
import { engineOf } from '@sitelore/protocol/node';
import { findFolder } from '../../sessions/folder.js';
import { lockFolder } from '../../sessions/lock.js';
import { SessionBrowser } from '../../sessions/session-browser.js';
import type { Browsers } from '../browsers.js';
import { prepareProfile as prepareFirefox } from '../firefox/profile.js';
import { chromiumFlags } from '../launch/chromium.js';
import { firefoxPreferences } from '../launch/firefox.js';
import { programFor } from '../launch/program.js';
import { prepareProfile as prepareChromium, sandboxFlags } from '../managed.js';
import { hasDisplay, managedId } from '../managed-id.js';
import type { Place } from '../place.js';
import { profileOf } from '../process.js';
import {
  keepSignIn,
  keepSignInAtClose,
  markSignIn,
  PROFILE_FLAGS,
  refuseDuringSignIn,
  refuseIfOpenElsewhere,
} from './profile.js';

interface Services {
  paths: HomePaths;
  port: number;
  browsers: Browsers;
}

function flagsFor({ paths, port }: Services, isFirefox: boolean, profile: string, place: Place | undefined): string[] {
  const downloads = place?.downloads ?? paths.downloads;
  place?.beforeLaunch();
  if (isFirefox) {
    prepareFirefox(profile, downloads, false, place && firefoxPreferences(place.launch, port));
    return ['--no-remote', '--profile', profile];
  }
  prepareChromium(profile, downloads);
  return [
    `--user-data-dir=${profile}`,
    '--disable-extensions',
    ...PROFILE_FLAGS,
    ...keepSignIn(profile),
    ...sandboxFlags(place),
    // Among them are the proxy, and on macOS the keychain.
    ...(place ? [...place.flags, ...chromiumFlags(place, port)] : []),
  ];
}

/** So that its cookies are written out. */
function askToQuit(pid: number): void {
  if (process.platform === 'win32') execFile('taskkill', ['/pid', String(pid)], { windowsHide: true }, () => undefined);
  else process.kill(pid, 'SIGINT');
}

async function openPlainly(
  services: Services,
  { browser: choice, url, closeIfOpen }: SignInRequest,
  place: Place | undefined,
  signal: AbortSignal,
): Promise<{ profile: string }> {
  const { paths, browsers } = services;
  const [id, engine] = [place?.id ?? managedId(choice), place?.engine ?? engineOf(choice)];
  const profile = profileOf(paths, id, place);
  const program = programFor(choice.env, engine, place?.launch);
  refuseDuringSignIn(profile);
  if (browsers.get(id) && !closeIfOpen)
    throw new SiteloreError(
      'approval_required',
      "Sitelore's browser has this profile open, and closing it ends what agents are doing there.",
      'To close it, run this again with --yes.',
    );
  // Firefox's place refuses a folder that has anything in it, unless it has claimed it.
  if (engine === 'firefox') place?.beforeLaunch();
  // From here on, no agent's call launches it again.
  markSignIn(profile, process.pid);
  let setBack: (() => void) | undefined;
  try {
    await browsers.end(id);
    refuseIfOpenElsewhere(profile);
    signal.throwIfAborted();
    const flags = flagsFor(services, engine === 'firefox', profile, place);
    setBack = keepSignInAtClose(profile);
    const child = spawn(program, [...flags, url], {
      stdio: 'ignore',
      env: { ...process.env, ...choice.env },
    });
    const quit = (): unknown => child.pid && askToQuit(child.pid);
    markSignIn(profile, child.pid);
    signal.addEventListener('abort', quit);
    const [status, by] = await once(child, 'exit').finally(() => signal.removeEventListener('abort', quit));
    if (status === 0) return { profile };
    throw new SiteloreError(
      'browser_failed',
      `${program} ended with ${by ?? `status ${status}`}, so a sign-in may not have been saved.`,
      'Check that it runs by itself, and try again.',
    );
  } finally {
    setBack?.();
    markSignIn(profile, undefined);
  }
}

/** Resolves once the person has quit the browser. */
export async function signIn(
  services: Services,
  client: object,
  request: SignInRequest,
  signal: AbortSignal,
): Promise<{ profile: string }> {
  const { browser: choice, session, cwd } = request;
  if (choice.remote || choice.ownOnly || choice.launch?.isolated)
    throw new SiteloreError(
      'invalid_arguments',
      'With these flags, Sitelore keeps no profile.',
      'Sign in to that browser itself, or use --storage-state.',
    );
  if (!hasDisplay(choice))
    throw new SiteloreError('unsupported', 'There is no display to show a window on.', 'Use --storage-state instead.');
  if (session === undefined) {
    const place = choice.launch && (await services.browsers.flagged.enter(client, choice, choice.headless));
    return openPlainly(services, request, place, signal);
  }
  const folder = findFolder(services.paths.sessions, session, cwd);
  const place = new SessionBrowser(folder, { headed: true }, () => false, choice);
  const unlock = lockFolder(folder, services.paths.root, 'sitelore sign-in');
  return openPlainly(services, request, place, signal).finally(unlock);
}
