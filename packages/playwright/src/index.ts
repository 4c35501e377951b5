import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createEngine } from '@sitelore/engine';
import { type PolicyInput, policySchema } from '@sitelore/gates';
import { homePaths } from '@sitelore/home';
import {
  cancelled,
  describeIssues,
  inputSchemaOf,
  type MapOptions,
  type MapResult,
  mapOptionsSchema,
  type Outcome,
  parseToolCall,
  randomHex,
  SiteloreError,
  type ToolCall,
  type ToolGroup,
  type ToolResult,
  toFailure,
  toolsFor,
  webUrl,
} from '@sitelore/protocol';
import { createFence } from '@sitelore/scrubber';
import type { SiteMemory } from '@sitelore/site-memory';
import { failed, type InBrowser, renderResult, SiteTools } from '@sitelore/site-tools';
import { MapDrafts, requireMappable } from '@sitelore/site-tools/maps';
import type { Page } from 'playwright-core';
import { unlessAborted } from './abort.js';
import { connect } from './connect.js';
import { type Ask, hostFor } from './host.js';
import { mapSite } from './map.js';

export type { Ask };

export interface AttachOptions {
  /** Without it, the site_ tools are not offered. */
  memory?: SiteMemory;
  /** Without it, whatever would ask is refused. */
  ask?: Ask;
  /** False if no draft may be made unasked. */
  learn?: boolean;
  /** As in policy.json. */
  policy?: PolicyInput;
  /** Tools beyond the default ones. */
  groups?: Extract<ToolGroup, 'read' | 'debug' | 'page' | 'storage'>[];
  /** Where downloads and saved files go. By default, a new temporary folder. */
  dir?: string;
}

export interface Session {
  /** As an MCP server would list them. */
  tools: { name: string; description: string; inputSchema: ReturnType<typeof inputSchemaOf> }[];
  /** Never rejects: a failure is a result with `isError`. */
  call(tool: string, input?: unknown, options?: { signal?: AbortSignal }): Promise<ToolResult>;
  /** Crawls the site read-only, and stages its map for review. */
  map(url: string, options?: Partial<Pick<MapOptions, 'pages' | 'minutes' | 'ignoreRobots'>>): Promise<MapResult>;
  /** Leaves every page open. A call under way fails, and a dialog that is open is dismissed. */
  close(): Promise<void>;
}

const noMemory = (): SiteloreError =>
  new SiteloreError('memory_refused', 'This session has no site memory.', 'Give attach the option memory.');

function parsed<Value>(what: string, result: { data?: Value; error?: Parameters<typeof describeIssues>[0] }): Value {
  if (result.data) return result.data;
  throw new SiteloreError(
    'invalid_arguments',
    `${what}: ${result.error && describeIssues(result.error)}.`,
    'Correct it.',
  );
}

/** Gives a Playwright page Sitelore's tools, with no daemon and no extension. */
export async function attach(page: Page, options: AttachOptions = {}): Promise<Session> {
  const { memory, ask, learn = true, groups = [], dir = join(tmpdir(), `sitelore-${randomHex(8)}`) } = options;
  const policy = parsed('The policy', policySchema.safeParse(options.policy ?? {}));
  const paths = homePaths(dir);
  const browser = await connect(page, paths.downloads);
  const host = hostFor(paths, policy, ask);
  // The script is the person here: its other pages are left alone, and what it does in this one is its own.
  const engine = await createEngine({ browser, host, kind: 'own' });
  const client = { id: 'playwright' };
  engine.setClients([client.id]);
  engine.workspace.lend(client.id, browser.firstTab);

  const open = async (): Promise<SiteMemory> => memory ?? Promise.reject(noMemory());
  const site = new SiteTools(open, paths.workflowGrants, () => learn);
  const fence = createFence();
  const offered = toolsFor(groups).filter(({ name }) => memory || !name.startsWith('site_'));
  const lifetime = new AbortController();
  const crawls: Promise<unknown>[] = [];
  let ended: Promise<void> | undefined;

  async function end(reason: SiteloreError): Promise<void> {
    page.off('close', onPageClosed);
    lifetime.abort(reason);
    engine.hold.end();
    // A crawl's tab is read-only for as long as we are connected, so it must be closed first.
    await Promise.allSettled(crawls);
    await browser.close();
    engine.setClients([]);
  }
  function onPageClosed(): void {
    ended ??= end(new SiteloreError('tab_closed', "The session's page has closed.", 'Attach to another.'));
  }
  page.on('close', onPageClosed);

  async function perform(toolCall: ToolCall, signal: AbortSignal): Promise<Outcome> {
    signal.throwIfAborted();
    const terms = {
      client: client.id,
      groups,
      policy,
      grants: [],
      passwordGrants: [],
      readRoutes: [],
      blocked: [],
      firstRef: 1,
    };
    const inBrowser: InBrowser = ({ tool, input }, extra) =>
      engine.call({ ...terms, callId: randomHex(6), tool, arguments: input, ...extra }, signal);
    if (!memory) return inBrowser(toolCall);
    const answered = await site.perform(toolCall, {
      client,
      signal,
      groups,
      inForce: { policy, grants: [] },
      currentUrl: () => engine.workspace.currentUrl(client.id),
      trail: () => engine.trail(client.id),
      prepare: async () => inBrowser,
      ask: (question) => host.ask({ callId: randomHex(6), question, binding: 'rows' }, signal),
    });
    return site.learnFrom(client, answered ?? (await inBrowser(toolCall)));
  }

  async function remarksAfter(tool: string, urls: string[]): Promise<string[]> {
    if (!memory || urls.length === 0) return [];
    const findLandmarks = async (selectors: string[]) =>
      engine.mapper.findLandmarks({ client: client.id, selectors }, lifetime.signal);
    return [
      ...site.selfCheck.after(client, findLandmarks, tool, urls.at(-1)),
      ...(await site.notes.arrive(client, urls)),
    ];
  }

  return {
    tools: offered.map((tool) => ({
      name: tool.name,
      description: tool.description,
      inputSchema: inputSchemaOf(tool),
    })),
    async call(tool, input, { signal } = {}) {
      // The caller's own reason would be reported as a fault of ours.
      const cancel = new AbortController();
      const onAbort = (): void => cancel.abort(cancelled());
      if (signal?.aborted) onAbort();
      signal?.addEventListener('abort', onAbort);
      const run = async (): Promise<Outcome> =>
        perform(parseToolCall(tool, input, offered), AbortSignal.any([cancel.signal, lifetime.signal]));
      const { parts, failure, images, urls, replay, table } = await unlessAborted(lifetime.signal, run).catch((error) =>
        failed(toFailure(error)),
      );
      signal?.removeEventListener('abort', onAbort);
      const text = [renderResult(parts, failure, fence), ...(await remarksAfter(tool, urls))].join('\n\n');
      return { text, images, isError: failure !== undefined, replay, table };
    },
    async map(address, given = {}) {
      const url = webUrl(address);
      await open();
      requireMappable(url, policy);
      // Pictures are for a review in the panel, which is not here.
      const mapOptions = parsed("The map's options", mapOptionsSchema.safeParse({ ...given, screenshots: 0 }));
      lifetime.signal.throwIfAborted();
      const crawl = mapSite(engine, new MapDrafts(paths.maps, open), url, mapOptions, lifetime.signal);
      crawls.push(crawl);
      return crawl;
    },
    close() {
      ended ??= end(new SiteloreError('cancelled', 'The session has been closed.', 'Attach again.'));
      return ended;
    },
  };
}
