// What uninstalling removes and what it leaves. Only what Sitelore made is ever removed, and never the home as a whole.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { homePaths } from '@sitelore/protocol/node';
import { readReceipts } from '../clients/receipts.js';
import { removeClient } from '../clients/registration.js';
import { clientCommand, clientEntries } from './client-health.js';
import { extensionRoot, isExtensionPlaced, placedPaths } from './extension.js';
import { ownHelpers, unregisterHelper } from './helper-registration.js';
import { originOf, PACKAGE_ROOT } from './package.js';

export interface Item {
  path: string;
  what: string;
}

export interface Removal extends Item {
  /** Returns what it had to leave. */
  run(): Item[];
}

export interface Plan {
  /** What other programs were told. The home's record of these is needed until they are gone. */
  registrations: Removal[];
  files: Removal[];
  left: Item[];
}

const removal = (
  path: string,
  what: string,
  remove = (): void => rmSync(path, { recursive: true, force: true, maxRetries: 5 }),
): Removal => ({
  path,
  what,
  run() {
    remove();
    return [];
  },
});

const clientRemovals = (): Removal[] =>
  readReceipts().map(({ client, project, file }) => ({
    path: file,
    what: "Sitelore's entry and its skill",
    run() {
      const { skill, skillFile = '' } = removeClient({ client, project });
      return skill === 'edited' ? [{ path: skillFile, what: 'a skill that you edited' }] : [];
    },
  }));

const inside = (dir: string): string[] => (existsSync(dir) ? readdirSync(dir).map((name) => join(dir, name)) : []);

function thePackage(): Item {
  const origin = originOf();
  const how =
    origin.kind === 'global'
      ? `remove it with \`npm uninstall -g --prefix "${origin.prefix}" sitelore\``
      : 'remove it as you installed it';
  return { path: PACKAGE_ROOT, what: `this command; ${how}` };
}

export function planUninstall(deleteMemory: boolean): Plan {
  const { root, ...paths } = homePaths();
  const kept = new Map([
    [paths.downloads, 'files that were downloaded'],
    [paths.output, 'screenshots and files that were saved'],
  ]);
  if (!deleteMemory)
    kept
      .set(paths.memory, 'your memory; --delete-memory removes it')
      .set(paths.sync, "your memory's link to your team; --delete-memory removes it");
  const named = new Map([
    [paths.memory, 'your memory, for good'],
    [paths.browsers, "the managed browsers' profiles, with their sign-ins"],
    [paths.conversations, "the panel's conversations"],
  ]);
  const ours = [...Object.values(paths), `${paths.policy}.bak`].filter((path) => !kept.has(path));
  const extension = placedPaths();
  const isWorthNaming = (path: string): boolean => !(kept.has(path) && inside(path).length === 0);
  const others = [...inside(root), ...(isExtensionPlaced() ? inside(extensionRoot()) : [])].filter(
    (path) => ![...ours, ...extension].includes(path) && !(isExtensionPlaced() && path === extensionRoot()),
  );
  return {
    registrations: [
      ...ownHelpers().map(({ browser, where }) =>
        removal(where, "a browser's helper", () => unregisterHelper(browser)),
      ),
      ...clientRemovals(),
    ],
    files: [
      ...extension.map((path) => removal(path, "the extension's files")),
      ...ours.filter((path) => existsSync(path)).map((path) => removal(path, named.get(path) ?? '')),
    ],
    left: [
      ...others.filter(isWorthNaming).map((path) => ({ path, what: kept.get(path) ?? 'not made by Sitelore' })),
      ...clientEntries()
        .filter(({ isOurs }) => !isOurs)
        .map((entry) => ({
          path: entry.file,
          what: `an entry that this installation did not add; ${clientCommand('remove', entry)} removes it`,
        })),
      ...(extension.length > 0
        ? [{ path: 'Your browser', what: 'the extension; remove it on the extensions page' }]
        : []),
      thePackage(),
    ],
  };
}
