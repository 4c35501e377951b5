import { dirname } from 'node:path';
import { realPathOf } from '@sitelore/home';
import { BROWSER_NAMES, hostPlaceOf, thisComputer } from '../install/browsers.js';
import { UsageError } from '../output.js';

/**
 * On macOS and Linux a browser encrypts its cookies with a key from the person's keychain. A managed one is launched
 * without that, and drops the cookies that it cannot read.
 */
export function refuseEverydayProfile(userDataDir: string): void {
  const given = realPathOf(userDataDir);
  const places = BROWSER_NAMES.map((name) => hostPlaceOf(name, thisComputer()));
  if (given && places.some((place) => 'folder' in place && realPathOf(dirname(place.folder)) === given))
    throw new UsageError(
      `--user-data-dir: ${userDataDir} is your everyday browser's, and opening it so could sign you out of every site. Use --extension, or another folder.`,
    );
}
