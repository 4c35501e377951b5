// The daemon's part of what a client's flags change about its calls.

import { resolve, sep } from 'node:path';
import { realPathOf } from '@sitelore/home';
import { type Caller, type ClientSettings, SiteloreError, type ToolResult } from '@sitelore/protocol';

const realOf = (path: string): string => realPathOf(path) ?? path;

export function refusePrivateFiles(given: string[], { cwd, browser }: Caller): void {
  const privatePaths = browser.settings?.privatePaths?.map(realOf) ?? [];
  const found = given.find((path) =>
    privatePaths.some((each) => (realOf(resolve(cwd, path)) + sep).startsWith(each + sep)),
  );
  if (found)
    throw new SiteloreError(
      'upload_refused',
      `${JSON.stringify(found)} holds this server's secrets or sign-ins.`,
      'Choose another file.',
    );
}

export function asClientWants(result: ToolResult, { redactedParams, omitsImages }: ClientSettings = {}): ToolResult {
  const names = new Set(redactedParams?.map((name) => name.toLowerCase()));
  const hide = (whole: string, start: string, name: string): string =>
    names.has(name.toLowerCase()) ? `${start}${name}=<redacted>` : whole;
  return {
    ...result,
    text: names.size > 0 ? result.text.replace(/([?#]|&(?:amp;)?)([^\s=&?#]+)=[^\s&?#"'<>]+/g, hide) : result.text,
    images: omitsImages ? [] : result.images,
  };
}
