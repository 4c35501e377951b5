// `sitelore browser` while its session is not running. Otherwise the command is sent on before any of this is loaded.
import { SiteloreError } from '@sitelore/protocol';
import type { Command } from 'commander';
import { UsageError } from '../output.js';
import { refuseHttpFlags, resolveServerFlags } from '../server-flags/index.js';
import { defineBrowser, type Parsed } from '../shell/grammar.js';
import { forget } from '../shell/kept-session.js';
import { errorReply, listReply, plainReply } from '../shell/replies.js';
import { printReply, sendToSession } from '../shell/send.js';
import { startSession } from '../shell/start-session.js';
import { SESSION_NAME, sessionIn } from '../shell/wire.js';

export function registerBrowser(program: Command): void {
  const browser = program.command('browser');
  const asJson = (): boolean => browser.getOptionValue('json') === true;

  async function startAndSend({ verb, flags, takesStdin, callWith }: Parsed): Promise<void> {
    const words = program.args.slice(1);
    const name = sessionIn(words);
    if (!SESSION_NAME.test(name))
      throw new UsageError(
        "A session's name is up to 40 letters, digits, - and _. Check --session and SITELORE_SESSION.",
      );
    // A slip starts nothing.
    if (!takesStdin) callWith();
    if (verb.tool.name === 'browser_close') {
      forget(name);
      return printReply(plainReply(`Session ${name} is closed.`, asJson()));
    }
    refuseHttpFlags(browser.opts());
    await resolveServerFlags(browser.opts());
    await startSession(name, flags);
    if (await sendToSession(words)) return;
    throw new SiteloreError(
      'daemon_unavailable',
      `Session ${name} started, but cannot be reached on 127.0.0.1. Nothing was done.`,
      'If this shell is in a sandbox, let the command use the network.',
    );
  }

  defineBrowser(browser, {
    onVerb: (parsed) => startAndSend(parsed).catch((error) => printReply(errorReply(error, asJson()))),
    onList: () => printReply(listReply(asJson())),
    onSlip: (error) => printReply(errorReply(error, asJson())),
  });
}
