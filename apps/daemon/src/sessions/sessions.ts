import { setTimeout as sleep } from 'node:timers/promises';
import { type HomePaths, readConfig } from '@sitelore/home';
import {
  type Caller,
  type Handlers,
  type Outcome,
  type Part,
  SESSION_LIMITS,
  type Seat,
  type SessionOptions,
  SiteloreError,
  sessionOptionsSchema,
  type sessionsToDaemon,
  type ToolCall,
  type ToolInput,
} from '@sitelore/protocol';
import { engineOf } from '@sitelore/protocol/node';
import { redact } from '@sitelore/scrubber';
import type { Browsers } from '../browsers/browsers.js';
import { hasDisplay } from '../browsers/managed-id.js';
import { refuseWhatFirefoxLacks } from './firefox-session.js';
import { createFolder, findFolder, listFolders, SessionFolder } from './folder.js';
import { inUse, lockFolder } from './lock.js';
import { OpenSession } from './open-session.js';
import { catchUp, describeList, say, summarise } from './report.js';

type Input = ToolInput<'browser_session'>;

interface Sender {
  client: object;
  caller: Caller;
}

/** A client's session. With a seat and nothing open, its calls fail: they never fall back to another browser. */
interface Sitter {
  seat: Seat | undefined;
  open?: OpenSession;
  hasLeft?: boolean;
  /** Its changes of session happen one at a time, and its other calls wait for them. */
  queue: Promise<unknown>;
  underWay: Set<Promise<unknown>>;
}

const SETTLE_MS = 5_000;
const USUAL = 'Your calls go to your usual browser again.';
const outcomeOf = (parts: Part[]): Outcome => ({ parts, images: [], urls: [], verdicts: [], nextRef: 0 });

function required<Key extends 'name' | 'purpose'>(input: Input, key: Key): string {
  const value = input[key];
  if (value === undefined) throw new SiteloreError('invalid_arguments', `${input.action} needs a ${key}.`, 'Give one.');
  return value;
}

/** A call may choose its browser late, as a replay does, and would then act in the one that the client has moved to. */
async function requireSettled({ underWay }: Sitter): Promise<void> {
  if (underWay.size === 0) return;
  const isSettled = await Promise.race([Promise.allSettled(underWay), sleep(SETTLE_MS, false, { ref: false })]);
  if (isSettled) return;
  throw new SiteloreError(
    'busy',
    'Another call of yours is under way, so you are still in the same browser.',
    'Wait for it or cancel it, and call again.',
  );
}

/** Which client is in which session. */
export class Sessions {
  private readonly sitters = new WeakMap<object, Sitter>();
  private readonly opened = new Map<string, OpenSession>();

  constructor(
    private readonly paths: HomePaths,
    private readonly browsers: Browsers,
  ) {}

  /** Serves `browser_session`, and makes any other call in the client's session, if it has one. */
  async around(sender: Sender, toolCall: ToolCall, perform: () => Promise<Outcome>): Promise<Outcome> {
    if (!sender.caller.groups.includes('sessions')) return perform();
    if (!toolCall.why && readConfig(this.paths).requireWhy)
      throw new SiteloreError(
        'invalid_arguments',
        'The owner requires a why with every call.',
        'Nothing was done. Call again, and say in why what the call is for.',
      );
    const sitter = this.sitterOf(sender);
    const inTurn = <Result>(work: () => Promise<Result>): Promise<Result> => {
      const result = sitter.queue.then(work);
      sitter.queue = result.catch(() => undefined);
      return result;
    };
    if (toolCall.tool === 'browser_session') return inTurn(() => this.serve(sender, toolCall));
    // It begins in its turn, and is wrapped so that the next turn does not wait for its end.
    const { call } = await inTurn(async () => {
      const { seat, underWay } = sitter;
      const open = sitter.open ?? (seat && (await this.enter(sender, new SessionFolder(seat.dir), seat.options)));
      const call: Promise<Outcome> = (open ? open.logged(toolCall, perform) : perform()).finally(() =>
        underWay.delete(call),
      );
      underWay.add(call);
      return { call };
    });
    return call;
  }

  seatOf(sender: Sender): Seat | null {
    return this.sitterOf(sender).seat ?? null;
  }

  /** Where a browser's screenshots and other files go, if it is a session's. */
  outputOf(browser: string): string | undefined {
    return [...this.opened.values()].find((open) => open.browser.id === browser)?.folder.path('output');
  }

  async departed(client: object): Promise<void> {
    const sitter = this.sitters.get(client);
    if (!sitter) return;
    sitter.hasLeft = true;
    await this.shut(sitter.open);
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.opened.values()].map((open) => open.close()));
  }

  readonly panelHandlers: Handlers<typeof sessionsToDaemon> = {
    listSessions: () => Promise.all(listFolders(this.paths.sessions).map(summarise)),
    destroySession: ({ name }) => this.destroy(findFolder(this.paths.sessions, name, this.paths.root)).then(() => ({})),
  };

  private sitterOf({ client, caller }: Sender): Sitter {
    const sitter = this.sitters.get(client) ?? { seat: caller.seat, queue: Promise.resolve(), underWay: new Set() };
    this.sitters.set(client, sitter);
    return sitter;
  }

  private async serve(sender: Sender, toolCall: ToolCall<'browser_session'>): Promise<Outcome> {
    const { input } = toolCall;
    const sitter = this.sitterOf(sender);
    const root = this.paths.sessions;
    const named = (): SessionFolder => findFolder(root, required(input, 'name'), sender.caller.cwd);
    const namedOrOwn = (): SessionFolder => (!input.name && sitter.seat ? new SessionFolder(sitter.seat.dir) : named());
    const logged = async (work: () => Promise<Part[]>): Promise<Outcome> => {
      const perform = (): Promise<Outcome> => work().then(outcomeOf);
      return sitter.open ? sitter.open.logged(toolCall, perform) : perform();
    };

    switch (input.action) {
      case 'create':
      case 'resume': {
        const options = sessionOptionsSchema.parse(input);
        await requireSettled(sitter);
        this.requireRoom(sender, options);
        const isNew = input.action === 'create';
        if (isNew && engineOf(sender.caller.browser) === 'firefox') refuseWhatFirefoxLacks(options);
        const folder = isNew ? createFolder(root, required(input, 'name'), redact(input.purpose ?? '')) : named();
        await this.enter(sender, folder, options);
        if (!isNew && input.purpose) folder.setPurpose(redact(input.purpose));
        return logged(async () => {
          await this.browsers.for(sender.client, sender.caller.browser);
          const next = isNew ? 'It is signed in nowhere.' : 'No page is open; catch_up tells what was done in it.';
          return [say(`${isNew ? 'Created' : 'Resumed'} ${folder.dir}, which is your browser now. ${next}`)];
        });
      }
      case 'list':
        return outcomeOf(await describeList(listFolders(root), sitter.open?.folder.dir, input));
      case 'catch_up': {
        const folder = namedOrOwn();
        await this.opened.get(folder.dir)?.browser.noteLogins();
        const isYours = folder.dir === sitter.open?.folder.dir;
        return outcomeOf(await catchUp(folder, isYours, input, this.browsers.pairings.blockedTest()));
      }
      case 'set_purpose': {
        const [folder, purpose] = [namedOrOwn(), redact(required(input, 'purpose'))];
        const set = async (): Promise<Part[]> => {
          folder.setPurpose(purpose);
          return [say('The purpose is set.')];
        };
        return folder.dir === sitter.open?.folder.dir ? logged(set) : outcomeOf(await this.whileLocked(folder, set));
      }
      case 'close': {
        if (!sitter.seat) return outcomeOf([say('You are in no session.')]);
        await requireSettled(sitter);
        const outcome = outcomeOf([say(`Closed, and kept for resume. ${USUAL}`)]);
        // A folder that has been moved cannot be written to, and must still be left.
        await sitter.open?.logged(toolCall, async () => outcome).catch(() => undefined);
        await this.leave(sender);
        return outcome;
      }
      case 'destroy': {
        const folder = named();
        const isYours = folder.dir === sitter.seat?.dir;
        folder.requireRemovable();
        if (isYours) await requireSettled(sitter).then(() => this.leave(sender));
        await this.destroy(folder);
        return outcomeOf([say(`Destroyed, with its sign-ins and files.${isYours ? ` ${USUAL}` : ''}`)]);
      }
    }
  }

  private requireRoom(sender: Sender, { headed }: SessionOptions): void {
    if (headed && !hasDisplay(sender.caller.browser))
      throw new SiteloreError('unsupported', 'There is no display for a headed browser.', 'Leave headed out.');
    if (this.opened.size >= SESSION_LIMITS.open && !this.sitterOf(sender).open)
      throw new SiteloreError(
        'busy',
        `${SESSION_LIMITS.open} sessions are open, which is the limit.`,
        'Wait for one to close.',
      );
  }

  /** If the session cannot be had, the client stays where it was. */
  private async enter(sender: Sender, folder: SessionFolder, options: SessionOptions): Promise<OpenSession> {
    const sitter = this.sitterOf(sender);
    const before = sitter.open;
    if (before?.folder.dir === folder.dir) {
      if (JSON.stringify(before.options) === JSON.stringify(options)) return before;
      sitter.open = undefined;
      await this.shut(before);
    }
    await this.requireFree(folder);
    if (sitter.hasLeft) throw new SiteloreError('cancelled', 'The client has left.', 'Connect again.');
    const open = new OpenSession(this.paths, this.browsers, folder, options, sender.caller.name, sender.caller.browser);
    this.opened.set(folder.dir, open);
    Object.assign(sitter, { open, seat: { dir: folder.dir, options } });
    this.browsers.assign(sender.client, open.browser);
    await this.shut(before);
    return open;
  }

  private async leave(sender: Sender): Promise<void> {
    const sitter = this.sitterOf(sender);
    const { open } = sitter;
    Object.assign(sitter, { open: undefined, seat: undefined });
    this.browsers.assign(sender.client, undefined);
    await this.shut(open);
  }

  private async shut(open: OpenSession | undefined): Promise<void> {
    await open?.close().finally(() => this.opened.get(open.folder.dir) === open && this.opened.delete(open.folder.dir));
  }

  /** Waits for a session whose client has just left. */
  private async requireFree(folder: SessionFolder): Promise<void> {
    const open = this.opened.get(folder.dir);
    if (open && !open.closed) throw inUse(folder);
    await this.shut(open);
  }

  private async whileLocked<Result>(folder: SessionFolder, work: () => Result | Promise<Result>): Promise<Result> {
    await this.requireFree(folder);
    const unlock = lockFolder(folder, this.paths.root, 'Sitelore');
    try {
      return await work();
    } finally {
      unlock();
    }
  }

  private async destroy(folder: SessionFolder): Promise<void> {
    folder.requireRemovable();
    await this.whileLocked(folder, () => folder.remove());
  }
}
