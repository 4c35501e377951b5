import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import * as z from 'zod';
import type { Adapter, Launch, Setup } from './adapter.js';
import { RunnerError } from './errors.js';
import { environmentFor, findHost } from './host.js';
import { cwdIn, noteLeftovers, removeTurnSettings } from './leftovers.js';
import { Program } from './program.js';
import { lend, versionOf } from './sign-in-files.js';
import type { Environment } from './types.js';

const MAX_PROMPT_CHARS = 1_000_000;
/** A leading `/` or `!` would be taken as a command, so these words come first. */
const OPENING = 'Sitelore passes on the following.\n\n';
const LIFTS_CONTAINMENT =
  /^(-y|--(yolo|force|full-auto|add-dir|include-directories|(allow-)?dangerously-.*)(=.*)?|bypassPermissions|danger-full-access|yolo)$/;

/** These two go on a command line, where one must not pass for a flag. */
const word = z.string().regex(/^\w[\w.:/@[\]-]{0,199}$/, 'must be a plain name of at most 200 characters');
const text = z.string().max(MAX_PROMPT_CHARS);
const request = z.object({
  dir: z.string().min(1),
  system: text,
  prompt: text.min(1),
  model: word.optional(),
  resume: word.optional(),
});

export type Request = Omit<Setup, 'host' | 'cwd' | 'systemFile'> & {
  env?: Environment;
  signal?: AbortSignal;
  allowUncontained?: boolean;
};

/** The last look before anything starts: all that containment rests on is there, and nothing undoes it. */
export function checkLaunch({ info, requires }: Adapter, { args, env = {} }: Launch): void {
  const has = (run: string[]): boolean => args.some((_, at) => run.every((arg, offset) => args[at + offset] === arg));
  const missing = requires.args.find((run) => !has(run))?.[0] ?? requires.env?.find((name) => !env[name]);
  const lifting = args.find((arg) => LIFTS_CONTAINMENT.test(arg));
  if (missing === undefined && lifting === undefined) return;
  throw new RunnerError(
    'launch_refused',
    `${info.name} was not started, because its launch ${missing ? `lacks ${missing}` : `has ${lifting}`}.`,
    'Check the name of the model; if that is not the cause, report this as a fault.',
  );
}

function place(path: string, write: () => void): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  rmSync(path, { force: true });
  write();
}

/** Settings hold the server's token and copies of the person's keys, so `removeTurnSettings` must follow. */
export async function launch(
  adapter: Adapter,
  { env = process.env, signal, allowUncontained, ...given }: Request,
): Promise<Program> {
  const [issue] = request.safeParse(given).error?.issues ?? [];
  if (issue)
    throw new RunnerError('invalid_input', `${issue.path.join('.')}: ${issue.message}.`, 'Correct it and try again.');
  const host = findHost(adapter, env, signal);
  // A CLI counts as contained only once a test has seen which tools it offers its model.
  const { name, testedVersion, containment } = adapter.info;
  if (!testedVersion && allowUncontained !== true)
    throw new RunnerError(
      'not_contained',
      `${name} is off, because it may reach more than the page tools. ${containment}`,
      'Use another agent, or set allowUncontained once the person has accepted this.',
    );
  const dir = resolve(given.dir);
  const setup = {
    ...given,
    host,
    dir,
    cwd: cwdIn(dir),
    systemFile: join(dir, 'system.md'),
    prompt: OPENING + given.prompt,
  };
  const planned = await adapter.launch(setup);
  checkLaunch(adapter, planned);
  // cmd.exe would cut the message at its first line, and could take parts of it for commands.
  if (/\.cmd$/i.test(host.command[0]) && planned.args.some((arg) => arg.includes('\n')))
    throw new RunnerError(
      'launch_refused',
      `${host.command[0]} is a batch file, which cannot be given a message safely.`,
      `Install it as a program: ${adapter.info.install}`,
    );
  signal?.throwIfAborted();

  const { cwd, file } = setup;
  mkdirSync(cwd, { recursive: true, mode: 0o700 });
  const files = {
    ...planned.files,
    [setup.systemFile]: setup.system,
    ...(file && { [join(cwd, file.name)]: file.bytes }),
  };
  // A turn that was cut off may have left a newer sign-in.
  removeTurnSettings(dir);
  const loans = Object.entries(planned.signIn ?? {}).flatMap(([lent, own]) => {
    const version = versionOf(own);
    return version ? [{ lent, own: resolve(own), version }] : [];
  });
  noteLeftovers(dir, Object.keys({ ...files, ...planned.signIn }), loans, adapter.projectsFolder?.(host));
  for (const [path, content] of Object.entries(files)) place(path, () => writeFileSync(path, content, { mode: 0o600 }));
  for (const { own, lent } of loans) place(lent, () => lend(own, lent));
  return new Program([...host.command, ...planned.args], {
    cwd,
    env: { ...environmentFor(adapter, env), ...planned.env },
    stdin: planned.stdin,
  });
}
