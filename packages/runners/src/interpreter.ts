import { stripVTControlCharacters } from 'node:util';
import type { Adapter, Signal } from './adapter.js';
import { RunnerError } from './errors.js';
import type { ToolServer, TurnEvent } from './types.js';

const SIGNED_OUT =
  /\b401\b|unauthori[sz]ed|unauthenticated|not logged in|\/login|ProviderAuthError|no auth type|set an auth method|invalid auth method|invalid.{0,12}api.?key|api.?key (is )?(not valid|missing)|authentication (failed|required)/i;
const REASON_CHARS = 400;

const oneLine = (text: string): string =>
  stripVTControlCharacters(text)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** Turns one turn's output into events, and throws at the first sign that the turn must not go on. */
export class Interpreter {
  private readonly read: (line: unknown) => Signal[];
  private readonly foreignCalls = new Map<string, string>();
  private session: string | undefined;
  private endsInText = false;
  private hasAnswered = false;
  private isFinished = false;

  constructor(
    private readonly adapter: Adapter,
    private readonly server: ToolServer | undefined,
  ) {
    this.read = adapter.reader();
  }

  *events(line: string): Generator<TurnEvent> {
    for (const signal of this.read(parseJson(line))) {
      const event = this.eventFor(signal);
      if (!event) continue;
      if (event.type === 'text' || event.type === 'tool_call') {
        this.requireServer();
        this.hasAnswered = true;
        this.endsInText = event.type === 'text';
      }
      yield event;
    }
  }

  /** Throws unless the turn ran to its proper end. */
  conclude(fault: string | undefined, stderr: string): void {
    const isComplete = this.isFinished || (this.adapter.endsSilently && this.hasAnswered);
    if (isComplete && !fault) return this.requireServer();
    if (/required MCP servers? failed/i.test(stderr)) throw this.noServer();
    // After an answer has begun, the sign-in was good, whatever was logged on the way.
    const isSignedOut = !this.hasAnswered && SIGNED_OUT.test(stderr);
    // A CLI's own advice on signing in names the home that we gave it, where following it would not last.
    const reason = isSignedOut ? '' : oneLine(stderr).slice(-REASON_CHARS);
    throw this.failure(`${fault ?? 'ended'} before it finished`, reason, isSignedOut);
  }

  private eventFor(signal: Signal): TurnEvent | undefined {
    switch (signal.type) {
      case 'session':
        if (this.session === signal.id) return undefined;
        this.session = signal.id;
        return signal;
      case 'message':
        return signal.text ? { type: 'text', text: (this.endsInText ? '\n\n' : '') + signal.text } : undefined;
      case 'offered': {
        const foreign = signal.tools.find((name) => this.isForeign(name));
        if (foreign) throw this.unexpected(foreign);
        if (signal.serverFailed) throw this.noServer();
        return undefined;
      }
      case 'tool_call':
        if (this.isForeign(signal.tool)) this.foreignCalls.set(signal.id, signal.tool);
        return { ...signal, tool: this.ownName(signal.tool) ?? signal.tool };
      case 'tool_result': {
        // A model may ask for any tool. What counts is whether the CLI obliged.
        const foreign = this.foreignCalls.get(signal.id);
        if (foreign && !signal.isError) throw this.unexpected(foreign);
        return signal;
      }
      case 'failure':
        throw this.failure('failed', oneLine(signal.message).slice(0, REASON_CHARS), SIGNED_OUT.test(signal.message));
      case 'finished':
        this.isFinished = true;
        return undefined;
      default:
        return signal;
    }
  }

  private ownName(name: string): string | undefined {
    return this.server?.tools.find((tool) => this.adapter.toolPrefix + tool === name);
  }

  private isForeign(name: string): boolean {
    return !this.ownName(name) && !this.adapter.harmlessTools?.includes(name);
  }

  private requireServer(): void {
    if (this.server && !this.server.hasConnected()) throw this.noServer();
  }

  private noServer(): RunnerError {
    return new RunnerError(
      'tools_unavailable',
      `${this.adapter.info.name} did not connect to the page tools, so its turn was ended.`,
      'Try again. If it repeats, check that no policy of your organisation forbids MCP servers.',
    );
  }

  private unexpected(tool: string): RunnerError {
    const { name, testedVersion } = this.adapter.info;
    return new RunnerError(
      'unexpected_tool',
      `${name} was stopped, because it has a tool that it should not: ${oneLine(tool).slice(0, 80)}.`,
      testedVersion ? `Use version ${testedVersion}, or another agent.` : 'Use another agent.',
    );
  }

  private failure(how: string, reason: string, isSignedOut: boolean): RunnerError {
    const { name, signIn } = this.adapter.info;
    const because = reason ? `: ${reason.replace(/\.$/, '')}.` : '.';
    return isSignedOut
      ? new RunnerError('not_signed_in', `${name} is not signed in${because}`, signIn)
      : new RunnerError('agent_failed', `${name} ${how}${because}`, 'Check what was done so far, then try again.');
  }
}
