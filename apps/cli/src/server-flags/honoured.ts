import { BROWSER_CHANNELS, engineSchema, FLAG_LIMITS, launchSettingsSchema, TOOL_GROUPS } from '@sitelore/protocol';
import * as z from 'zod';
import { type HonouredFlag, listOf, text, toggle, wholeNumber } from './flag.js';
import { headers } from './headers.js';
import { origins, proxy, secrets, size, storageState } from './values.js';

const group = z.enum([...TOOL_GROUPS, 'all'], {
  error: ({ input }) => `There is no group "${input}". Choose from ${TOOL_GROUPS.join(', ')} or all`,
});

const browsers = [...engineSchema.options, ...BROWSER_CHANNELS];
const timeout = wholeNumber.max(FLAG_LIMITS.timeoutMs, `Give up to ${FLAG_LIMITS.timeoutMs} ms`);
const ofLaunch = (key: string): string[] => [`browser.launchOptions.${key}`];
const ofContext = (key: string): string[] => [`browser.contextOptions.${key}`];
const { shape } = launchSettingsSchema;

/** The flags that take effect. `choice.ts` says what each comes to. */
export const HONOURED = {
  headless: {
    usage: '--headless',
    help: 'use a managed browser with no window',
    schema: toggle,
    config: ['browser.launchOptions.headless'],
  },
  browser: {
    usage: '--browser <name>',
    help: 'use a managed chromium, chrome, msedge or firefox, never your own',
    schema: z.enum(browsers, `Choose from ${browsers.join(', ')}. For Safari's screen and user agent, use --device`),
    config: ['browser.browserName', 'browser.launchOptions.channel'],
  },
  extension: {
    usage: '--extension',
    help: 'use your own paired browser, never a managed one',
    schema: toggle,
    config: ['extension'],
  },
  config: {
    usage: '--config <file>',
    help: "read these flags from @playwright/mcp's JSON file",
    schema: text,
    isPath: true,
  },
  isolated: {
    usage: '--isolated',
    help: 'use a new profile, and remove it when the client leaves',
    schema: toggle,
    config: ['browser.isolated'],
  },
  userDataDir: {
    usage: '--user-data-dir <dir>',
    help: 'use this profile',
    schema: text,
    isPath: true,
    config: ['browser.userDataDir'],
  },
  storageState: {
    usage: '--storage-state <file>',
    help: 'begin with these cookies and this local storage',
    schema: storageState,
    isPath: true,
    config: ofContext('storageState'),
  },
  executablePath: {
    usage: '--executable-path <file>',
    help: 'launch this program',
    schema: text,
    isPath: true,
    config: ofLaunch('executablePath'),
  },
  sandbox: {
    usage: '--sandbox',
    help: "keep Chromium's sandbox, even as root",
    schema: toggle,
    config: ofLaunch('chromiumSandbox'),
  },
  viewportSize: {
    usage: '--viewport-size <WxH>',
    help: 'the size of each page, such as 1280x720',
    schema: size,
    config: ofContext('viewport'),
  },
  device: { usage: '--device <name>', help: 'emulate a device, such as "iPhone 15"', schema: text },
  mobile: { usage: '--mobile', help: 'emulate a phone', schema: toggle },
  userAgent: {
    usage: '--user-agent <text>',
    help: 'send this user agent',
    schema: text.max(1_000),
    config: ofContext('userAgent'),
  },
  proxyServer: {
    usage: '--proxy-server <url>',
    help: 'send requests through this proxy',
    schema: proxy,
    config: [...ofLaunch('proxy'), ...ofContext('proxy')],
  },
  proxyBypass: { usage: '--proxy-bypass <hosts>', help: 'except to these, separated by commas', schema: listOf(',') },
  ignoreHttpsErrors: {
    usage: '--ignore-https-errors',
    help: 'accept any certificate',
    schema: toggle,
    config: ofContext('ignoreHTTPSErrors'),
  },
  grantPermissions: {
    usage: '--grant-permissions <names...>',
    help: 'give every site these, such as geolocation',
    schema: listOf(',').pipe(shape.permissions.unwrap()),
    config: ofContext('permissions'),
  },
  allowedOrigins: {
    usage: '--allowed-origins <origins>',
    help: 'request only these, separated by semicolons',
    schema: origins,
    config: ['network.allowedOrigins'],
  },
  blockedOrigins: {
    usage: '--blocked-origins <origins>',
    help: 'never request these',
    schema: origins,
    config: ['network.blockedOrigins'],
  },
  blockServiceWorkers: {
    usage: '--block-service-workers',
    help: 'let no page register one',
    schema: z.union([toggle, z.enum(['allow', 'block']).transform((mode) => mode === 'block')], 'Give allow or block'),
    config: ofContext('serviceWorkers'),
  },
  initScript: {
    usage: '--init-script <files...>',
    help: "run these in each page, before the page's own scripts",
    schema: z.union([text.transform((file) => [file]), z.array(text).max(20)], 'Give up to 20 files'),
    isPath: true,
    config: ['browser.initScript'],
  },
  secrets: {
    usage: '--secrets <file>',
    help: 'a dotenv file: typing a name types its value, which results never show',
    schema: secrets,
    isPath: true,
    config: ['secrets'],
    variable: 'SECRETS_FILE',
  },
  redactUrlParams: {
    usage: '--redact-url-params <names>',
    help: "hide these parameters' values in results",
    schema: listOf(','),
    config: ['redactUrlParams'],
  },
  outputDir: {
    usage: '--output-dir <dir>',
    help: 'save screenshots, PDFs and downloads here',
    schema: text,
    isPath: true,
    config: ['outputDir'],
  },
  imageResponses: {
    usage: '--image-responses <mode>',
    help: 'allow or omit',
    schema: z.enum(['allow', 'omit', 'only'], 'Give allow or omit'),
    config: ['imageResponses'],
  },
  timeoutAction: {
    usage: '--timeout-action <ms>',
    help: 'how long to wait for a target to be there and usable',
    schema: timeout,
    config: ['timeouts.action'],
  },
  timeoutNavigation: {
    usage: '--timeout-navigation <ms>',
    help: 'how long to wait for a site to answer',
    schema: timeout,
    config: ['timeouts.navigation'],
  },
  timeoutSettle: {
    usage: '--timeout-settle <ms>',
    help: 'wait at least this long after each action',
    schema: timeout,
    config: ['timeouts.settle'],
  },
  idleTimeout: {
    usage: '--idle-timeout <ms>',
    help: 'close the managed browser after this long with no call',
    schema: wholeNumber.max(2 ** 31 - 1),
    config: ['timeouts.idle'],
  },
  args: {
    schema: z.array(text.regex(/^(?!--(?:user-data-dir|profile)(?:=|$))/, 'Give the profile as userDataDir')).max(100),
    config: ofLaunch('args'),
  },
  locale: { schema: shape.locale, config: ofContext('locale') },
  timeZone: { schema: shape.timeZone, config: ofContext('timezoneId') },
  geolocation: { schema: shape.geolocation, config: ofContext('geolocation') },
  colorScheme: { schema: shape.colorScheme, config: ofContext('colorScheme') },
  scale: { schema: shape.device.unwrap().shape.scale, config: ofContext('deviceScaleFactor') },
  isMobile: { schema: toggle, config: ofContext('isMobile') },
  hasTouch: { schema: toggle, config: ofContext('hasTouch') },
  caps: {
    usage: '--caps <names>',
    help: 'add the tool groups for vision, pdf, devtools, network or storage',
    schema: listOf(','),
    config: ['capabilities'],
  },
  tools: {
    usage: '--tools <groups>',
    help: `add tool groups: ${TOOL_GROUPS.join(', ')} or all`,
    schema: listOf(',').pipe(z.array(z.string().toLowerCase().pipe(group))),
  },
  cdpEndpoint: {
    usage: '--cdp-endpoint <url>',
    help: 'use the running Chromium behind this DevTools endpoint',
    schema: text.pipe(z.url({ protocol: /^(?:https?|wss?)$/, error: 'Give an address such as http://127.0.0.1:9222' })),
    config: ['browser.cdpEndpoint'],
  },
  cdpHeader: {
    usage: '--cdp-header <headers...>',
    help: 'send "Name: value" when connecting to it',
    schema: headers,
    config: ['browser.cdpHeaders'],
    variable: 'CDP_HEADERS',
  },
  cdpTimeout: {
    usage: '--cdp-timeout <ms>',
    help: 'how long to try to connect to it; 30000 by default, and 0 for no limit',
    schema: wholeNumber.max(3_600_000),
    config: ['browser.cdpTimeout'],
  },
  port: {
    usage: '--port <number>',
    help: 'serve Streamable HTTP on this loopback port, with a token',
    schema: wholeNumber.max(65_535, 'Give a port up to 65535'),
    config: ['server.port'],
  },
  host: {
    usage: '--host <address>',
    help: 'with --port: localhost, 127.0.0.1 or ::1',
    schema: z.enum(
      ['localhost', '127.0.0.1', '::1'],
      'Only loopback is served. From another machine, use an SSH tunnel',
    ),
    config: ['server.host'],
  },
} satisfies Record<string, HonouredFlag>;

export type Settings = { [Name in keyof typeof HONOURED]?: z.output<(typeof HONOURED)[Name]['schema']> };

export const honoured = new Map<string | undefined, HonouredFlag>(Object.entries(HONOURED));
