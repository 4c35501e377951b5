import type { ExplainedFlag } from './flag.js';

const SESSION_RECORDS = 'A session of `--tools sessions` keeps a log, and on request a HAR file and a trace.';
const TAB_GROUPS = "In your own browser each client's tabs are a group named after it, and never take the focus.";

/** The flags of @playwright/mcp that have no effect here. */
export const EXPLAINED: Record<string, ExplainedFlag> = {
  allowedHosts: {
    usage: '--allowed-hosts <hosts...>',
    config: ['server.allowedHosts'],
    instead: '--port answers only to loopback names, and only with its token. From another machine, use an SSH tunnel.',
  },
  sharedBrowserContext: {
    usage: '--shared-browser-context',
    config: ['sharedBrowserContext'],
    instead: 'Clients share their sign-ins unless --isolated or --storage-state is given, and each has its own tabs.',
  },
  endpoint: {
    usage: '--endpoint <endpoint>',
    config: ['browser.remoteEndpoint'],
    instead: "Use --cdp-endpoint with that browser's DevTools address.",
    stops: true,
  },
  initPage: {
    usage: '--init-page <files...>',
    config: ['browser.initPage'],
    instead: 'Use --init-script or --storage-state, or `attach` of @sitelore/playwright in a script of your own.',
    stops: true,
  },
  profileDirName: {
    usage: '--profile-dir-name <name>',
    instead: 'Pair that profile alone, with `sitelore setup`, and keep --extension.',
    stops: true,
  },
  offline: {
    config: ['browser.contextOptions.offline'],
    instead: 'Use --blocked-origins "*", or browser_route of `--tools debug`.',
    stops: true,
  },
  httpCredentials: {
    config: ['browser.contextOptions.httpCredentials'],
    instead: 'A browser with a window asks you for the password.',
  },

  allowUnrestrictedFileAccess: {
    usage: '--allow-unrestricted-file-access',
    config: ['allowUnrestrictedFileAccess'],
    instead: 'List folders under upload.directories in policy.json, and serve local pages on 127.0.0.1.',
  },
  codegen: {
    usage: '--codegen <language>',
    config: ['codegen'],
    instead: 'Results hold no code. `sitelore workflow export` writes a workflow as a Playwright test.',
  },
  consoleLevel: {
    usage: '--console-level <level>',
    config: ['console.level'],
    instead: 'Give a level to browser_console_messages, of `--tools debug`.',
  },
  filePaths: {
    usage: '--file-paths <mode>',
    config: ['filePaths'],
    instead: 'Results give whole paths, which work from any folder.',
  },
  ignoreRoots: {
    usage: '--ignore-roots',
    config: ['ignoreRoots'],
    instead: 'The workspace is always the folder that the server starts in.',
  },
  webmcp: {
    usage: '--no-webmcp',
    config: ['webmcp'],
    instead: "A page's tools are never in the tool list. To forbid calling them, deny page_tool in policy.json.",
  },
  outputMaxSize: {
    usage: '--output-max-size <bytes>',
    config: ['outputMaxSize'],
    instead: 'Saved files are never removed for room. downloadDays in config.json removes old downloads.',
  },
  saveSession: { usage: '--save-session', config: ['saveSession'], instead: SESSION_RECORDS },
  snapshotBoxes: {
    usage: '--snapshot-boxes',
    config: ['snapshot.boxes'],
    instead: 'Act by ref, or take a screenshot for browser_mouse_click_xy of `--tools page`.',
  },
  snapshotMode: {
    usage: '--snapshot-mode <mode>',
    config: ['snapshot.mode'],
    instead: 'An action reports only what changed, and browser_snapshot gives the page.',
  },
  testIdAttribute: {
    usage: '--test-id-attribute <name>',
    config: ['testIdAttribute'],
    instead: 'Give a selector such as [data-qa="save"] as the target.',
  },
  background: { usage: '--background', config: ['background'], instead: TAB_GROUPS },
  tabGroup: { usage: '--no-tab-group', config: ['tabGroup'], variable: 'NO_TAB_GROUP', instead: TAB_GROUPS },
  sessionName: { usage: '--session-name <name>', config: ['sessionName'], instead: TAB_GROUPS },
  sessionColor: { usage: '--session-color <color>', config: ['sessionColor'], instead: TAB_GROUPS },

  // Its earlier releases had these.
  saveTrace: { usage: '--save-trace', config: ['saveTrace'], instead: SESSION_RECORDS },
  saveVideo: { usage: '--save-video <size>', config: ['saveVideo'], instead: SESSION_RECORDS },
  vision: { usage: '--vision', instead: 'Use `--caps vision`.' },
};
