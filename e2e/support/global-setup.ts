// What is done once for a run of the browser tests.
import { ensureBuilt } from '../../scripts/workspace.mjs';
import { useLeanBrowser } from './lean-browser.ts';

export async function setup(): Promise<void> {
  await ensureBuilt();
  useLeanBrowser();
}
