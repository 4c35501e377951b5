import { helperReplySchema } from '@sitelore/protocol';
import { platform } from '../platform/index.js';
import { askHelper, reloadIfReplaced } from '../platform/installation.js';

const ASKED_AT = 'helperAskedAt';
/** Each question starts a process, and after `sitelore stop` the answer stays no. */
const ASK_AGAIN_MS = 5 * 60_000;

/** Asks the helper to start the daemon that this browser is paired with, and says whether it did. */
export async function reviveDaemon(pairing: string): Promise<boolean> {
  const askedAt = await platform.session.get(ASKED_AT);
  if (typeof askedAt === 'number' && Date.now() - askedAt < ASK_AGAIN_MS) return false;
  await platform.session.set(ASKED_AT, Date.now());
  const reply = await askHelper({ pairing }).catch(() => undefined);
  return helperReplySchema.safeParse(reply).data?.daemon === 'running';
}

/** An update restarts the daemon, so meeting one is the moment to look for new files. */
export async function onDaemonMet(isProven: boolean): Promise<void> {
  if (isProven) await platform.session.set(ASKED_AT, null);
  await reloadIfReplaced().catch(() => undefined);
}
