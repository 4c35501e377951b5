import type { Transport } from '@sitelore/cdp';
import type { ManagedPairing } from '@sitelore/protocol';
import { managedPairing } from '../link/pairing.js';

const SET = 'Emulation.setDeviceMetricsOverride';
let pairing: Promise<ManagedPairing | undefined> | undefined;

/**
 * The daemon gives each page its screen over a connection of its own. A screenshot or a resize ends by restoring the
 * screen that this connection knows of, so it has to know the same one.
 */
export function keepingScreen(transport: Transport): Transport {
  let screen: ManagedPairing['screen'];
  return {
    ...transport,
    async attach() {
      pairing ??= managedPairing();
      screen = (await pairing)?.screen;
      await transport.attach();
      if (screen) await transport.send(SET, screen, undefined);
    },
    send(method, params, sessionId) {
      if (screen && method === 'Emulation.clearDeviceMetricsOverride') return transport.send(SET, screen, sessionId);
      if (!screen || method !== SET) return transport.send(method, params, sessionId);
      return transport.send(
        SET,
        { ...params, deviceScaleFactor: screen.deviceScaleFactor, mobile: screen.mobile },
        sessionId,
      );
    },
  };
}
