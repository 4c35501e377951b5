import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Protocol } from 'devtools-protocol';
import type { TabDevtools } from '../devtools.js';
import { type PageSide, SCAN } from './page-side.js';

/** The protocol cannot carry a tree that is much deeper. */
const SCAN_DEPTH = 60;

const ownScripts = (): string =>
  join(dirname(createRequire(import.meta.url).resolve('@sitelore/cdp/package.json')), 'dist/in-page');

/** An isolated world of ours in one document. It is reached by an object, since the ids of contexts repeat across processes. */
export class World {
  private isStopped = false;

  private constructor(
    private readonly devtools: TabDevtools,
    readonly sessionId: string | undefined,
    private readonly contextId: number,
    private readonly global: string | undefined,
  ) {}

  static async open(
    devtools: TabDevtools,
    frameId: string,
    sessionId: string | undefined,
    worldName: string,
  ): Promise<World> {
    const { executionContextId: contextId } = await devtools.command(
      'Page.createIsolatedWorld',
      { frameId, worldName },
      sessionId,
    );
    const { result } = await devtools.command('Runtime.evaluate', { expression: 'globalThis', contextId }, sessionId);
    return new World(devtools, sessionId, contextId, result.objectId);
  }

  async call(
    functionDeclaration: string,
    args: Protocol.Runtime.CallArgument[] = [],
    returnByValue = true,
  ): Promise<Protocol.Runtime.RemoteObject> {
    const request = { objectId: this.global, functionDeclaration, arguments: args, returnByValue, awaitPromise: true };
    const { result, exceptionDetails } = await this.devtools.command('Runtime.callFunctionOn', request, this.sessionId);
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return result;
  }

  ask(method: keyof PageSide, ...args: Protocol.Runtime.CallArgument[]): Promise<Protocol.Runtime.RemoteObject> {
    return this.call(`function (...args) { return this.sitelore.${method}(...args); }`, args, method !== 'take');
  }

  async inject(script: 'page' | 'survey', folder = ownScripts()): Promise<void> {
    await this.call(`function () { ${await readFile(join(folder, `${script}.js`), 'utf8')}\n}`);
  }

  /** Passes the page script's news on, until its document goes or it is stopped. */
  async listen(onNotice: (notice: unknown) => void): Promise<void> {
    while (!this.isStopped) {
      const news: unknown[] = (await this.ask('news')).value;
      for (const notice of news)
        if (notice === SCAN) this.scan().catch(() => undefined);
        else onNotice(notice);
    }
  }

  stop(): Promise<unknown> {
    this.isStopped = true;
    return this.ask('stop').catch(() => undefined);
  }

  /** Hands the script every closed shadow root of its document. No script can find them by itself. */
  private async scan(): Promise<void> {
    const roots: Protocol.Runtime.CallArgument[] = [];
    try {
      const { objectId } = await this.call('function () { return document; }', [], false);
      for (const backendNodeId of await this.closedRootsIn({ objectId })) {
        const request = { backendNodeId, executionContextId: this.contextId };
        roots.push({
          objectId: (await this.devtools.command('DOM.resolveNode', request, this.sessionId)).object.objectId,
        });
      }
    } finally {
      await this.ask('addRoots', ...roots);
    }
  }

  private async closedRootsIn(top: Protocol.DOM.DescribeNodeRequest): Promise<number[]> {
    const { node } = await this.devtools.command(
      'DOM.describeNode',
      { ...top, depth: SCAN_DEPTH, pierce: true },
      this.sessionId,
    );
    const found: number[] = [];
    const open = [node];
    for (let each = open.pop(); each; each = open.pop()) {
      const { backendNodeId, shadowRootType, shadowRoots = [], children, childNodeCount } = each;
      if (shadowRootType === 'user-agent') continue;
      if (shadowRootType === 'closed') found.push(backendNodeId);
      if (childNodeCount && !children && each !== node) found.push(...(await this.closedRootsIn({ backendNodeId })));
      else for (const inner of [...shadowRoots, ...(children ?? [])]) open.push(inner);
    }
    return found;
  }
}
