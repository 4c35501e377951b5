import { type ManagedPairing, managedPairingSchema } from '@sitelore/protocol';
import * as z from 'zod';
import { platform } from '../platform/index.js';

const pairingSchema = z.object({ version: z.literal(1), id: z.string(), key: z.string(), port: z.int() });
export type Pairing = z.output<typeof pairingSchema>;

/** A managed browser runs a private copy of the extension, in which the daemon has left this file. */
export async function managedPairing(): Promise<ManagedPairing | undefined> {
  try {
    return managedPairingSchema.parse(
      await (await fetch(platform.urlOf('pairing.json'), { cache: 'no-store' })).json(),
    );
  } catch {
    return undefined;
  }
}

export const ownPairing = async (): Promise<Pairing | undefined> =>
  pairingSchema.safeParse(await platform.local.get('pairing')).data;

export const savePairing = (pairing: Pairing): Promise<void> => platform.local.set('pairing', pairing);

export const onPairingChange = (listener: () => void): void => platform.local.onChange('pairing', listener);
