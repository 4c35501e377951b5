// --allowed-origins and --blocked-origins, as an extension that holds nothing but rules. The browser itself then stops
// redirects, workers' requests and sockets too. It is apart from ours, so that what it allows lifts none of our blocks.
import { join } from 'node:path';
import { writePrivateFile } from '@sitelore/home';
import { type LaunchSettings, ORIGIN_PATTERN } from '@sitelore/protocol';

type Condition = { urlFilter: string; requestDomains?: string[] } | { regexFilter: string };

const USUAL_PORTS = { http: '80', https: '443' };

const MANIFEST = {
  manifest_version: 3,
  name: "Sitelore's allowed and blocked origins",
  version: '1',
  permissions: ['declarativeNetRequest'],
  declarative_net_request: { rule_resources: [{ id: 'origins', enabled: true, path: 'rules.json' }] },
  browser_specific_settings: { gecko: { id: 'origins@sitelore' } },
};

/** A pattern for each of its schemes, with no port where that is the usual one. */
function originsOf(pattern: string): { scheme: string; host: string; port: string | undefined }[] {
  const { scheme, host = '', port } = ORIGIN_PATTERN.exec(pattern)?.groups ?? {};
  return Object.entries(USUAL_PORTS).flatMap(([each, usual]) =>
    scheme && scheme !== each ? [] : { scheme: each, host, port: port === usual ? undefined : port },
  );
}

/** A name may end in a dot, and an IP address may not. */
const spellings = (name: string): string[] => (/^\[|^[\d.]+$/.test(name) ? [name] : [name, `${name}.`]);

function filtersFor(scheme: string, hosts: string[], port: string | undefined): string[] {
  const ends = port === '*' ? ['/', ':'] : [port ? `:${port}/` : '/'];
  const starts = [scheme, scheme.replace('http', 'ws')].flatMap((each) => hosts.map((host) => `|${each}://${host}`));
  return starts.flatMap((start) => ends.map((end) => start + end));
}

/**
 * A browser drops a regular expression that it finds too large, and says nothing, so what is blocked has filters. A
 * star in one runs on into the path, which at worst blocks a little more of the same domain.
 */
function blocking(pattern: string): Condition[] {
  return originsOf(pattern).flatMap(({ scheme, host, port }) => {
    const domain = host.replace(/^\*\.?/, '');
    const hosts = spellings(host).flatMap((name) => (host.startsWith('*') ? name : [name, `*@${name}`]));
    const within = domain ? { requestDomains: spellings(domain) } : {};
    return filtersFor(scheme, hosts, port).map((urlFilter) => ({ urlFilter, ...within }));
  });
}

/** With a star, a path could pass for the host and port. A regular expression that is dropped only allows less. */
function allowing(pattern: string): Condition[] {
  return originsOf(pattern).flatMap(({ scheme, host, port }): Condition[] => {
    const name = host.replace(/[.[\]]/g, '\\$&').replace('*', '[^/:]*');
    const end = port === '*' ? '(?::\\d+)?' : port ? `:${port}` : '';
    const plain = host.startsWith('*') ? [] : filtersFor(scheme, spellings(host), port === '*' ? undefined : port);
    return [
      { regexFilter: `^(?:http|ws)${scheme === 'https' ? 's' : ''}://(?:[^/]*@)?${name}\\.?${end}/` },
      ...plain.map((urlFilter) => ({ urlFilter })),
    ];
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
    ['allow', allowedOrigins?.flatMap(allowing) ?? []],
    ['block', blockedOrigins?.flatMap(blocking) ?? []],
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
