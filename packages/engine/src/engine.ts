import type { BrowserCall, BrowserInfo, Outcome } from '@sitelore/protocol';
import type { RecordedEvent } from '@sitelore/recorder';
import { createSealer, sealerStateSchema } from '@sitelore/scrubber';
import type { Feature, Runtime } from './action/call.js';
import { runCall } from './action/run-call.js';
import { Diagnostics } from './debug/diagnostics.js';
import { Overrides } from './debug/overrides.js';
import type { BrowserDriver } from './driver/browser.js';
import { BlockedRequests } from './guard/blocked-requests.js';
import { Blocklist } from './guard/blocklist.js';
import { SitePacing } from './guard/pacing.js';
import { Hold } from './hold/hold.js';
import type { Host } from './host.js';
import { createMapper, type Mapper } from './maps/mapper.js';
import { Refs } from './page/refs.js';
import { SealedValues } from './storage/sealed-values.js';
import { Tabs } from './tabs/tabs.js';
import { Workspace } from './tabs/workspace.js';
import { PAGE_TOOLS } from './tools/index.js';
import { Monitors } from './watch/monitors.js';
import { workflows } from './workflows/index.js';
import { type Gap, Trails } from './workflows/trail.js';

export interface EngineOptions {
  browser: BrowserDriver;
  host: Host;
  /** In the person's `own` browser, the tabs that no agent opened are left alone. In a `headless` one nobody is there. */
  kind: BrowserInfo['kind'];
  blocklist?: Blocklist;
  features?: Feature[];
  /** Called as each step of a workflow begins. */
  onStep?(client: string, index: number): void;
}

export interface Engine extends Runtime {
  /** Never rejects: a failure is part of the outcome. Whatever it gives has been through the sealer. */
  call(request: BrowserCall, signal: AbortSignal): Promise<Outcome>;
  /** The clients that are still there. The tabs of all others are let go. */
  setClients(clients: string[]): void;
  /** What a client has done since it last navigated. */
  trail(client: string): Promise<{ events: RecordedEvent[]; gaps: Gap[] }>;
  mapper: Mapper;
}

export async function createEngine(options: EngineOptions): Promise<Engine> {
  const { browser, host, kind, blocklist = new Blocklist(), onStep } = options;
  const { storage } = host;
  const pacing = new SitePacing();
  const blockedRequests = new BlockedRequests(browser, blocklist);
  const tabs = new Tabs({ browser, blocklist, blockedRequests, hasPerson: kind !== 'headless' }, pacing);
  const workspace = await Workspace.open(tabs, kind, storage);
  const [monitors, diagnostics, overrides, hold, secrets] = await Promise.all([
    Monitors.open(workspace, host),
    Diagnostics.open(workspace, storage),
    Overrides.open(workspace, storage),
    Hold.open(workspace, host),
    storage.get('secrets'),
  ]);
  const sealer = createSealer({
    state: sealerStateSchema.safeParse(secrets).data,
    now: Date.now,
    onChange: (state) => void storage.set('secrets', state),
  });
  const shared = { browser, host, blocklist, workspace, sealer, pacing, monitors, diagnostics, overrides, hold };
  const runtime: Runtime = {
    ...shared,
    refs: new Refs(),
    storedValues: new SealedValues(sealer),
    tools: new Map(),
    features: [],
  };

  const trails = new Trails();
  const { mapper, feature: mapping } = createMapper(runtime);
  runtime.features.push(mapping, workflows(trails, onStep), ...(options.features ?? []));
  for (const tool of [...PAGE_TOOLS, ...runtime.features.flatMap(({ tools = [] }) => tools)])
    runtime.tools.set(tool.name, tool);
  return {
    ...runtime,
    mapper,
    call: async (request, signal) => ({
      ...(await runCall(runtime, request, signal)),
      learning: trails.take(request.client),
    }),
    setClients(clients) {
      for (const part of [diagnostics, overrides, workspace]) part.setConnected(clients);
    },
    async trail(client) {
      const trail = trails.of(client);
      return { events: (await trail?.settled()) ?? [], gaps: [...(trail?.gaps ?? [])] };
    },
  };
}
