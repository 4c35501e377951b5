// What the flags of `sitelore mcp` come to. Paths are absolute, and files have been read.
import * as z from 'zod';
import { SiteloreError } from '../errors.js';
import { storageStateSchema } from '../storage-state.js';
import { sessionOptionsSchema } from '../tools/sessions.js';

const { viewport, locale, timeZone, ignoreHttpsErrors } = sessionOptionsSchema.shape;

export const FLAG_LIMITS = { origins: 200, secrets: 24, timeoutMs: 10 * 60_000, browsers: 16 } as const;

/** `[SCHEME://]HOST[:PORT]`. The host may be `*` or begin with `*.`, and the port may be `*`. */
export const ORIGIN_PATTERN =
  /^(?:(?<scheme>https?):\/\/)?(?<host>\*|(?:\*\.)?[\w-]+(?:\.[\w-]+)*|\[[\da-f:]+\])(?::(?<port>\d{1,5}|\*))?$/;
const originPatterns = z.array(z.string().max(300).regex(ORIGIN_PATTERN)).max(FLAG_LIMITS.origins).optional();

export function matchesOrigin(pattern: string, url: URL): boolean {
  const { scheme, host = '', port } = ORIGIN_PATTERN.exec(pattern)?.groups ?? {};
  const name = url.hostname.replace(/\.$/, '');
  const usualPort = url.protocol === 'https:' ? '443' : '80';
  return (
    (!scheme || url.protocol === `${scheme}:`) &&
    (host.startsWith('*') ? name.endsWith(host.slice(1)) : name === host) &&
    (port === '*' || (port ?? usualPort) === (url.port || usualPort))
  );
}

export const BROWSER_CHANNELS = [
  'chrome',
  'chrome-beta',
  'chrome-dev',
  'chrome-canary',
  'msedge',
  'msedge-beta',
  'msedge-dev',
  'msedge-canary',
] as const;
export type BrowserChannel = (typeof BROWSER_CHANNELS)[number];

/** How a browser that is launched for one client differs from the usual managed one. */
export const launchSettingsSchema = z.object({
  /** A new profile, which is removed when the client leaves. */
  isolated: z.boolean().optional(),
  userDataDir: z.string().optional(),
  executablePath: z.string().optional(),
  channel: z.enum(BROWSER_CHANNELS).optional(),
  /** More words for the browser's command line. */
  args: z.array(z.string()).optional(),
  sandbox: z.boolean().optional(),
  storageState: storageStateSchema.optional(),
  viewport,
  locale,
  timeZone,
  ignoreHttpsErrors,
  userAgent: z.string().max(1_000).optional(),
  device: z.object({ scale: z.number().positive().max(10), isMobile: z.boolean(), hasTouch: z.boolean() }).optional(),
  /** By the names of the Permissions API. */
  permissions: z.array(z.string().max(100)).max(50).optional(),
  geolocation: z.object({ latitude: z.number(), longitude: z.number(), accuracy: z.number().default(0) }).optional(),
  colorScheme: z.enum(['light', 'dark', 'no-preference']).optional(),
  /** Each runs in every document, before the document's own scripts. */
  initScripts: z.array(z.string()).optional(),
  proxy: z
    .object({
      server: z.string(),
      bypass: z.array(z.string()),
      username: z.string().optional(),
      password: z.string().optional(),
    })
    .optional(),
  allowedOrigins: originPatterns,
  blockedOrigins: originPatterns,
});
export type LaunchSettings = z.output<typeof launchSettingsSchema>;

/** The flag behind each setting, for messages. */
export const LAUNCH_FLAGS: Record<keyof LaunchSettings, string> = {
  isolated: '--isolated',
  userDataDir: '--user-data-dir',
  executablePath: '--executable-path',
  channel: '--browser',
  args: 'launchOptions.args',
  sandbox: '--sandbox or --no-sandbox',
  storageState: '--storage-state',
  viewport: '--viewport-size',
  locale: 'contextOptions.locale',
  timeZone: 'contextOptions.timezoneId',
  ignoreHttpsErrors: '--ignore-https-errors',
  userAgent: '--user-agent',
  device: '--device or --mobile',
  permissions: '--grant-permissions',
  geolocation: 'contextOptions.geolocation',
  colorScheme: 'contextOptions.colorScheme',
  initScripts: '--init-script or --block-service-workers',
  proxy: '--proxy-server',
  allowedOrigins: '--allowed-origins',
  blockedOrigins: '--blocked-origins',
};

/** The flags that are given in `launch`, leaving out those in `but`. */
export const launchFlagsIn = (launch: LaunchSettings, but: (keyof LaunchSettings)[] = []): string[] =>
  launchSettingsSchema
    .keyof()
    .options.flatMap((key) => (launch[key] === undefined || but.includes(key) ? [] : LAUNCH_FLAGS[key]));

export function refuseFlagsFirefoxLacks({
  device,
  permissions,
  geolocation,
  colorScheme,
  initScripts,
  proxy,
}: LaunchSettings): void {
  const [lacking] = [
    ...launchFlagsIn({ device, permissions, geolocation, colorScheme, initScripts }),
    ...(proxy?.username ? ['--proxy-server with a password'] : []),
  ];
  if (lacking)
    throw new SiteloreError(
      'unsupported',
      `Firefox cannot have ${lacking}.`,
      'Leave it out, or use `--browser chromium`.',
    );
}

const timeout = z.int().min(0).max(FLAG_LIMITS.timeoutMs).optional();

/** What a client's flags change about each of its calls, in any browser. The engine's part. */
export const callSettingsSchema = z.object({
  timeouts: z.object({ action: timeout, navigation: timeout, settle: timeout }).optional(),
  /** A name that is typed stands for its value. */
  secrets: z.record(z.string(), z.string()).optional(),
  /** Screenshots and downloads are saved there, named or not. */
  outputDir: z.string().optional(),
  /** With no tab, the client acts on the one in front only after it has read it. */
  looksFirst: z.boolean().optional(),
  /** The browser enforces them. With these a call can say why it is refused. */
  origins: z.object({ allowed: originPatterns, blocked: originPatterns }).optional(),
});
export type CallSettings = z.output<typeof callSettingsSchema>;

/** With the daemon's part. */
export const clientSettingsSchema = callSettingsSchema.extend({
  /** Files and folders that the flags name and that hold sign-ins. None of them can be uploaded. */
  privatePaths: z.array(z.string()).optional(),
  redactedParams: z.array(z.string()).optional(),
  omitsImages: z.boolean().optional(),
  /** A browser that was launched for the client is closed after this long with no call. */
  idleMs: z.int().positive().optional(),
});
export type ClientSettings = z.output<typeof clientSettingsSchema>;
