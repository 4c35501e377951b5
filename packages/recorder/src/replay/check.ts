import type { Step } from '../format/workflow.js';
import { fitsAddress } from '../steps/address.js';
import type { Driver } from './driver.js';

/** The first of a step's post-conditions that does not hold just now. */
export async function unmetCondition<Element>(
  step: Step,
  driver: Driver<Element>,
  origin: string,
): Promise<string | undefined> {
  const { url, wrote, shows = [], reshaped, calm } = step.expect ?? {};
  const addresses = [url, step.action === 'navigate' ? step.to.replace(/#.*/s, '') : undefined].flatMap(
    (each) => each ?? [],
  );
  const seen = wrote || reshaped || calm || shows.length > 0 ? await driver.observe(shows) : undefined;
  if (calm && seen?.complains) return 'the page shows an error';
  if (wrote && seen?.wrote === false) return 'the site was not seen to accept it';
  if (addresses.length > 0) {
    const actual = await driver.url();
    if (!addresses.some((address) => fitsAddress(address, actual, origin)))
      return 'it did not lead to the recorded page';
  }
  if (seen?.shows.includes(false)) return 'the page does not show what was typed, as it did in the recording';
  if (reshaped && seen?.reshaped === false) return 'the drop changed nothing';
  return undefined;
}
