// --allowed-origins and --blocked-origins, as an extension that holds nothing but rules. The browser itself then stops
// redirects, workers' requests and sockets too. It is apart from ours, so that what it allows lifts none of our blocks.
import { join } from 'node:path';
import { writePrivateFile } from '@sitelore/home';
import { type LaunchSettings, ORIGIN_PATTERN } from '@sitelore/protocol';

interface Condition {
  urlFilter: string;
  requestDomains?: string[];
}

const SCHEMES = { http: ['http', 'ws'], https: ['https', 'wss'] };

const MANIFEST = {
  manifest_version: 3,
  name: "Sitelore's allowed and blocked origins",
  version: '1',
  permissions: ['declarativeNetRequest'],
  declarative_net_request: { rule_resources: [{ id: 'origins', enabled: true, path: 'rules.json' }] },
  browser_specific_settings: { gecko: { id: 'origins@sitelore' } },
};

/** A browser drops a regular expression that it finds too large, and says nothing. So each spelling has a filter. */
function conditionsOf(pattern: string): Condition[] {
  const { scheme, host = '', port } = ORIGIN_PATTERN.exec(pattern)?.groups ?? {};
  const domain = host.replace(/^\*\.?/, '');
  // A name may end in a dot, and an IP address may not.
  const spellings = (name: string): string[] => (/^\[|^[\d.]+$/.test(name) ? [name] : [name, `${name}.`]);
  // A star in a filter runs on into the path. This keeps it to the host.
  const within = domain ? { requestDomains: spellings(domain) } : {};
  const hosts = spellings(host).flatMap((name) => (host.startsWith('*') ? name : [name, `*@${name}`]));
  const schemes = scheme === 'http' || scheme === 'https' ? SCHEMES[scheme] : Object.values(SCHEMES).flat();
  return schemes.flatMap((each) => {
    const isUsual = port === undefined || port === (SCHEMES.https.includes(each) ? '443' : '80');
    const ends = port === '*' ? ['/', ':'] : [isUsual ? '/' : `:${port}/`];
    return hosts.flatMap((name) => ends.map((end) => ({ urlFilter: `|${each}://${name}${end}`, ...within })));
  });
}

/** Returns the folder, or undefined if no origin is limited. */
export function writeOriginRules(
  folder: string,
  { allowedOrigins, blockedOrigins }: LaunchSettings,
): string | undefined {
  if (!allowedOrigins && !blockedOrigins) return undefined;
  const weakestFirst: [string, Condition[]][] = [
    ['block', allowedOrigins ? [{ urlFilter: '|http' }, { urlFilter: '|ws' }] : []],
    ['allow', allowedOrigins?.flatMap(conditionsOf) ?? []],
    ['block', blockedOrigins?.flatMap(conditionsOf) ?? []],
  ];
  const rules = weakestFirst.flatMap(([type, conditions], rank) =>
    conditions
      // A rule that names no types leaves out the top frame.
      .flatMap((condition) => [condition, { ...condition, resourceTypes: ['main_frame'] }])
      .map((condition) => ({ priority: rank + 1, action: { type }, condition })),
  );
  writePrivateFile(join(folder, 'manifest.json'), JSON.stringify(MANIFEST));
  writePrivateFile(join(folder, 'rules.json'), JSON.stringify(rules.map((rule, at) => ({ id: at + 1, ...rule }))));
  return folder;
}
