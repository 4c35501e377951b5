// One shell session: a client of the daemon that runs the commands which are sent to it.
import { TOOL_GROUPS } from '@sitelore/protocol';
import { Command, CommanderError } from 'commander';
import { DaemonCaller, lookingFirst } from '../daemon-caller.js';
import { ensureChannel } from '../daemon-channel.js';
import { rootCommand } from '../root-command.js';
import { resolveServerFlags, withServerFlags } from '../server-flags/index.js';
import { defineBrowser, type Parsed } from './grammar.js';
import { forget, type KeptSession, keep, requireSameFlags } from './kept-session.js';
import { errorReply, listReply, resultReply } from './replies.js';
import { DEFAULT_SESSION, optionsIn, type Reply, type ShellCommand } from './wire.js';

export class ShellSession {
  isClosed = false;

  private constructor(
    private readonly name: string,
    private readonly kept: KeptSession,
    readonly caller: DaemonCaller,
  ) {}

  static async open(name: string, kept: KeptSession): Promise<ShellSession> {
    const flags = withServerFlags(new Command()).parse(kept.flags.flat(), { from: 'user' });
    const { browser } = await resolveServerFlags(flags.opts(), kept.variables);
    const settings = { browser: lookingFirst(browser), groups: [...TOOL_GROUPS] };
    return new ShellSession(name, kept, new DaemonCaller(() => ensureChannel(kept.id), settings, kept.seat));
  }

  async run(command: ShellCommand, signal: AbortSignal): Promise<Reply> {
    const asJson = optionsIn(command.words).includes('--json');
    const reply: Reply = { status: 0, stdout: '', stderr: '' };
    const program = rootCommand().configureOutput({
      writeOut(text) {
        reply.stdout += text;
      },
      writeErr(text) {
        reply.stderr += text;
      },
    });
    defineBrowser(program.command('browser'), {
      onVerb: async (parsed) => void Object.assign(reply, await this.perform(parsed, command, asJson, signal)),
      onList: () => void Object.assign(reply, listReply(asJson)),
      onSlip: (error) => void Object.assign(reply, errorReply(error, asJson)),
    });
    try {
      await program.parseAsync(['browser', ...command.words], { from: 'user' });
      return reply;
    } catch (error) {
      if (!(error instanceof CommanderError)) return errorReply(error, asJson);
      return { ...reply, status: error.exitCode === 0 ? 0 : 2 };
    }
  }

  private async perform(
    parsed: Parsed,
    { cwd, stdin }: ShellCommand,
    asJson: boolean,
    signal: AbortSignal,
  ): Promise<Reply> {
    const toolCall = parsed.callWith(stdin === undefined ? undefined : Buffer.from(stdin, 'base64'));
    const closes = toolCall.tool === 'browser_close';
    if (!closes) requireSameFlags(this.name, this.kept, parsed.flags);
    // The terminal is the agent's, so a question is never put there.
    const asker = { name: `sitelore browser${this.name === DEFAULT_SESSION ? '' : ` ${this.name}`}`, cwd };
    const result = await this.caller.call(asker, toolCall, signal).finally(() => {
      // Even if its browser failed: otherwise a session with flags that cannot work could not be left.
      this.isClosed ||= closes;
      if (closes) forget(this.name);
    });
    if (result.seat !== undefined) keep(this.name, { ...this.kept, seat: this.caller.seat });
    return resultReply(toolCall, result, asJson);
  }
}
