import { type ClientSettings, FLAG_LIMITS } from '@sitelore/protocol';
import { readTextFile } from '@sitelore/protocol/node';
import { UsageError } from '../output.js';
import type { Settings } from './honoured.js';
import { ifAny } from './launch.js';

const SECRETS_BYTES = 100_000;
/** What the sealer can find again, and can hold. */
const SECRET_CHARS = { least: 4, most: 16_384 };

async function readSecrets(given: string | Record<string, string>, remarks: string[]): Promise<Record<string, string>> {
  const all =
    typeof given === 'string'
      ? (await import('dotenv')).default.parse(await readTextFile(given, SECRETS_BYTES))
      : given;
  const secrets = Object.entries(all);
  // The names would be typed into sites in the place of the values.
  if (secrets.length === 0 && typeof given === 'string')
    throw new UsageError(`--secrets: ${given} holds none. Write each on a line of its own, as NAME=value.`);
  if (secrets.length > FLAG_LIMITS.secrets)
    throw new UsageError(
      `--secrets takes up to ${FLAG_LIMITS.secrets}. Give a file with only those that the agent types.`,
    );
  for (const [name, { length }] of secrets) {
    if (length === 0)
      throw new UsageError(`--secrets: ${name} is empty. Remove it, or give its value, in quotes if it has a #.`);
    if (length > SECRET_CHARS.most) throw new UsageError(`--secrets: ${name} is over ${SECRET_CHARS.most} characters.`);
    if (length < SECRET_CHARS.least)
      remarks.push(
        `--secrets: ${name} can be typed, but is under ${SECRET_CHARS.least} characters, so results may show it.`,
      );
  }
  return Object.fromEntries(secrets);
}

/** What the flags change about each call, whatever the browser. */
export async function clientSettingsOf(settings: Settings, remarks: string[]): Promise<ClientSettings> {
  const { secrets, storageState, config, userDataDir, timeoutAction, timeoutNavigation, imageResponses } = settings;
  if (imageResponses === 'only')
    remarks.push('--image-responses only has no effect: the text of a picture is a line or two.');
  // To Playwright, 0 is no limit.
  const [action, navigation] = [timeoutAction, timeoutNavigation].map((ms) => (ms === 0 ? FLAG_LIMITS.timeoutMs : ms));
  const [allowed, blocked] = [settings.allowedOrigins, settings.blockedOrigins].map(ifAny);
  return {
    timeouts: { action, navigation, settle: settings.timeoutSettle },
    secrets: secrets ? await readSecrets(secrets, remarks) : undefined,
    outputDir: settings.outputDir,
    origins: allowed || blocked ? { allowed, blocked } : undefined,
    privatePaths: [secrets, storageState, config, userDataDir].filter((path) => typeof path === 'string'),
    redactedParams: settings.redactUrlParams,
    omitsImages: imageResponses === 'omit',
    idleMs: settings.idleTimeout || undefined,
  };
}
