import { expect, test } from 'vitest';
import { withoutDebugger } from '../src/driver/debugger-refusal.js';

test.each([
  ['Host access is restricted by policy.', /runtime_blocked_hosts.*administrator/],
  ['This page cannot be scripted due to an ExtensionsSettings policy.', /runtime_blocked_hosts.*administrator/],
  ['Screenshot capture is restricted by policy.', /DisableScreenshots.*administrator/],
  ['Cannot attach to this target.', /DeveloperToolsAvailability.*administrator/],
  ['Cannot access a chrome-extension:// URL of different extension', /another extension.*new tab/],
  ['No tab with given id 4.', /cannot attach to this tab/],
])('Chromium\'s "%s" is told by its own cause', (said, cause) => {
  const { message } = withoutDebugger('A screenshot', `Error: ${said}`);
  expect(message).toMatch(cause);
  expect(message.includes('another extension')).toBe(said.includes('different extension'));
});
