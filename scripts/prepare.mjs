// Makes a checkout ready to be packed: for `npm pack`, and for npm's own clone when it installs from a git URL.
import { lstatSync, mkdirSync, realpathSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LICENCES_FILE, thirdPartyLicences } from './licences.mjs';
import { ensureBuilt, root } from './workspace.mjs';

const { env } = process;
const isGitInstall = env._PACOTE_NO_PREPARE_ && !env.npm_config_user_agent?.startsWith('pnpm');
// `prepare` also runs after every install in a checkout, including the one that this script starts.
if (env.npm_lifecycle_event === 'prepare' && !isGitInstall) process.exit(0);

// A global install from git links the prefix to the clone, and would leave that link dangling when the clone goes.
if (isGitInstall && env.npm_config_global === 'true') {
  const link = join(env.npm_config_global_prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/sitelore');
  if (lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink() && realpathSync(link) === realpathSync(root)) {
    unlinkSync(link);
    mkdirSync(link);
  }
}

// The outer npm's flags reach us as variables, and are not meant for the build.
for (const name of Object.keys(env))
  if (/^npm_config_(global|prefix|location|force|omit|include|package|call|json|dry_run)$/i.test(name))
    delete env[name];

await ensureBuilt();
writeFileSync(join(root, LICENCES_FILE), thirdPartyLicences());
