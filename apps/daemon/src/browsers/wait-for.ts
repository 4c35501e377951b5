import { setTimeout as sleep } from 'node:timers/promises';

export async function waitFor<Found>(
  find: () => Found | undefined,
  ms: number,
  isHopeless = (): boolean => false,
): Promise<Found | undefined> {
  for (const deadline = Date.now() + ms; !find() && !isHopeless() && Date.now() < deadline; ) await sleep(10);
  return find();
}
