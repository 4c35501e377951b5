import { SiteloreError } from '@sitelore/protocol';

/** Our own word for the person's click on Cancel in the browser's bar. The others are Chromium's. */
export const CANCELLED = 'cancelled by the person';

const ASK_ADMINISTRATOR =
  "Tell the person: chrome://policy shows it, and only the browser's administrator can lift it for Sitelore.";

const CAUSES: [said: RegExp, cause: string, nextStep: string][] = [
  [
    /host access is restricted|ExtensionsSettings policy/i,
    'a company policy (ExtensionSettings, runtime_blocked_hosts) refuses',
    ASK_ADMINISTRATOR,
  ],
  [
    /screenshot capture is restricted/i,
    'a company policy against screenshots (DisableScreenshots, or a data protection rule) refuses',
    ASK_ADMINISTRATOR,
  ],
  [/policy/i, 'a company policy refuses', ASK_ADMINISTRATOR],
  [
    /cannot attach to this target/i,
    'the browser refuses here: a company policy (DeveloperToolsAvailability) forbids developer tools, or the tab shows a security warning',
    `If it is so on every site, it is the policy. ${ASK_ADMINISTRATOR}`,
  ],
  [new RegExp(CANCELLED), 'the person has cancelled in this tab', 'Ask them before you go on in a new tab.'],
  [/different extension/i, "another extension's frame in this page keeps out", 'Open the page in a new tab.'],
];

/** `said` is why the debugger last failed to attach to the tab. */
export function withoutDebugger(purpose: string, said = ''): SiteloreError {
  const [, cause = 'cannot attach to this tab', nextStep = 'Open the page in a new tab.'] =
    CAUSES.find(([pattern]) => pattern.test(said)) ?? [];
  return new SiteloreError('unsupported', `${purpose} needs the browser's debugger, which ${cause}.`, nextStep);
}
