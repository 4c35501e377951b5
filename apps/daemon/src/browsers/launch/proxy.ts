import type { LaunchSettings } from '@sitelore/protocol';

type ProxySettings = NonNullable<LaunchSettings['proxy']>;

const LOOPBACK = /^(?:localhost|127\.0\.0\.1|\[?::1?\]?|<-?loopback>)$/;

/** As in Playwright, this machine's own addresses go through the proxy too, unless the list names one. */
export const proxiesLoopback = ({ bypass }: ProxySettings): boolean => !bypass.some((host) => LOOPBACK.test(host));

/** In Chromium's terms, where a later rule wins. The extension always reaches the daemon directly. */
export const bypassRules = (proxy: ProxySettings, daemonPort: number): string[] => [
  ...(proxiesLoopback(proxy) ? ['<-loopback>'] : []),
  ...proxy.bypass.map((host) => (host.startsWith('.') ? `*${host}` : host)),
  `127.0.0.1:${daemonPort}`,
];
