import { existsSync, rmSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { messageOf, SiteloreError } from '@sitelore/protocol';
import { CLIENT_NAMES, CLIENTS, type Client, type ClientName } from './catalog.js';
import { homeOf, launchOf, programOf, readLaunch, withoutHome } from './launch.js';
import { type Receipt, readReceipts, setReceipt } from './receipts.js';
import { missingOnTheWayTo, openSettings, removeEmptyFolders } from './settings-file.js';
import { installSkill, removeSkill, type SkillOutcome } from './skill.js';
import { skillFor } from './skill-text.js';
import { type Format, isTable, SERVER_NAME, type Table } from './types.js';

/** A client at user scope, or in the project at this folder. */
export interface Target {
  client: ClientName;
  project?: string;
  /** The file of an earlier `add`, which a variable such as CODEX_HOME may have put elsewhere than it would now. */
  file?: string;
}

export interface Change extends Target {
  file: string;
  entry: 'added' | 'updated' | 'unchanged' | 'removed' | 'none';
  skill: SkillOutcome;
  skillFile?: string;
}

function locate({ client: name, project, file: earlier }: Target) {
  const client: Client = CLIENTS[name];
  const place = project === undefined ? client.user(client.folder()) : client.project;
  if (!place)
    throw new SiteloreError('invalid_arguments', `${client.title} has no project scope.`, 'Leave out --project.');
  const files = place.files.map((file) => resolve(project ?? '', file));
  const receipt = readReceipts().find(({ file }) => (earlier ? file === earlier : files.includes(file)));
  if (receipt && !files.includes(receipt.file))
    return { client, file: receipt.file, skillFile: receipt.skillFile, receipt };
  const file = [receipt?.file ?? '', ...files].find(existsSync) ?? files.at(-1) ?? '';
  const skillFile = place.skills && resolve(project ?? '', join(place.skills, SERVER_NAME, 'SKILL.md'));
  return { client, file, skillFile, receipt };
}

function refusing<Result>(file: string, { client }: Target, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    const what = `${file} was left as it is: ${messageOf(cause).replace(/\.$/, '')}.`;
    const next = `Put that right and try again, or edit it yourself; \`sitelore client config ${client}\` prints the entry.`;
    throw new SiteloreError('bad_config', what, next);
  }
}

function ourEntry(format: Format, text: string): Table | undefined {
  const { entry } = format.read(text);
  if (entry === undefined || (isTable(entry) && readLaunch(entry))) return entry;
  throw new Error(`its "${SERVER_NAME}" entry runs something other than Sitelore`);
}

/** Whether an edit has the entry that was meant, and changed no other setting. */
function isFaithful(format: Format, before: string, after: string, hasEntry: boolean): boolean {
  try {
    const now = format.read(after);
    return (now.entry !== undefined) === hasEntry && isDeepStrictEqual(now.rest, format.read(before).rest);
  } catch {
    return false;
  }
}

const unusual = (): Error => new Error('its servers are written in a way that cannot be edited safely');

function withoutEntry(format: Format, text: string, receipt: Receipt | undefined): string {
  const undone = receipt?.inserted ? text.replace(receipt.inserted, '') : text;
  const result = [undone, format.remove(text)].find((after) => isFaithful(format, text, after, false));
  if (result === undefined) throw unusual();
  return result;
}

/** Settings that the person added to our entry stay, and so do its flags unless new ones are given. */
function merged(earlier: Table | undefined, fresh: Table): Table {
  const keep = ([key, value]: [string, unknown]): [string, unknown] => {
    const theirs = earlier?.[key];
    if (isTable(value)) return [key, { ...(isTable(theirs) ? theirs : {}), ...value }];
    return [key, key === 'command' || key === 'args' ? value : (theirs ?? value)];
  };
  return { ...earlier, ...Object.fromEntries(Object.entries(fresh).map(keep)) };
}

/** `script` is the path of the `sitelore` command that the client is to run. */
export const addClient = (script: string, target: Target, flags?: readonly string[]): Change =>
  writeEntry(target, () => programOf(script, target.project !== undefined), flags);

/** Brings an entry that `addClient` wrote up to date, and moves it if its client now reads another file. */
export function refreshClient(script: string, target: Target): Change {
  const { client, project } = target;
  if (isHidden(target)) {
    const { format }: Client = CLIENTS[client];
    const { file } = locate(target);
    const flags = readLaunch(ourEntry(format, openSettings(file, format.blank).text))?.flags;
    const hasOwn = listClients().some((each) => each.client === client && each.program && each.file !== file);
    const change = addClient(script, { client }, hasOwn ? undefined : flags);
    removeClient(target);
    return change;
  }
  // A project's entry without paths is committed, and works for others whatever this shell's PATH is.
  const isPortable = (program: string[]): boolean => project !== undefined && !program.some(isAbsolute);
  return writeEntry(target, (earlier) =>
    earlier && isPortable(earlier) ? earlier : programOf(script, project !== undefined),
  );
}

function isHidden({ client: name, file }: Target): boolean {
  const client: Client = CLIENTS[name];
  return file !== undefined && file === client.user(client.folder()).hidden;
}

function writeEntry(target: Target, program: (earlier?: string[]) => string[], flags?: readonly string[]): Change {
  const { client, file, skillFile, receipt } = locate(target);
  const { format } = client;
  const created = [...(receipt?.created ?? []), ...[file, skillFile ?? file].flatMap(missingOnTheWayTo)];
  let inserted = receipt?.inserted ?? '';
  let skill = '';
  const entry = refusing(file, target, () => {
    const settings = openSettings(file, format.blank);
    const earlier = ourEntry(format, settings.text);
    const before = readLaunch(earlier);
    const launch = launchOf(program(before?.program), flags ?? before?.flags ?? []);
    const wanted = merged(earlier && withoutHome(earlier), client.entry(launch, target.project !== undefined));
    skill = skillFor(wanted);
    if (isDeepStrictEqual(earlier, wanted)) return 'unchanged';
    const text = earlier ? withoutEntry(format, settings.text, receipt) : settings.text;
    const { offset, content } = format.insertion(text, wanted);
    const edited = text.slice(0, offset) + content + text.slice(offset);
    if (!isFaithful(format, settings.text, edited, true)) throw unusual();
    settings.write(edited);
    inserted = content;
    return earlier ? 'updated' : 'added';
  });
  setReceipt(file, { ...target, file, skillFile, inserted, created: [...new Set(created)] });
  return { ...target, file, entry, skill: skillFile ? installSkill(skillFile, skill) : 'none', skillFile };
}

export function removeClient(target: Target): Change {
  const { client, file, skillFile, receipt } = locate(target);
  const { format } = client;
  const entry = refusing(file, target, () => {
    const settings = openSettings(file, format.blank);
    if (!ourEntry(format, settings.text)) return 'none';
    const text = withoutEntry(format, settings.text, receipt);
    if (text === format.blank && receipt?.created.includes(file)) rmSync(file);
    else settings.write(text);
    return 'removed';
  });
  const skill = skillFile ? removeSkill(skillFile) : 'none';
  removeEmptyFolders(receipt?.created ?? []);
  if (receipt) setReceipt(receipt.file, undefined);
  return { ...target, file, entry, skill, skillFile };
}

export interface Registration extends Target {
  title: string;
  file: string;
  /** Whether the client has been used on this computer. */
  found: boolean;
  /** What its entry runs before `mcp`, if it has ours. */
  program?: string[];
  /** The SITELORE_HOME that it runs with. */
  home?: string;
  problem?: string;
  /** Its client now reads another file. */
  isHidden?: boolean;
}

/** Every client at user scope, and the other files that were added to from this installation. */
export function listClients(): Registration[] {
  const usual: Target[] = CLIENT_NAMES.map((client) => ({ client }));
  const usualFiles = usual.map((target) => locate(target).file);
  const others = readReceipts()
    .filter(({ project, file }) =>
      project === undefined ? existsSync(file) && !usualFiles.includes(file) : existsSync(project),
    )
    .map(({ client, project, file }) => ({ client, project, file }));
  return [...usual, ...others].map((target) => {
    const { client, file } = locate(target);
    const known = { ...target, title: client.title, file, found: [file, client.folder()].some(existsSync) };
    try {
      const entry = ourEntry(client.format, openSettings(file, client.format.blank).text);
      return {
        ...known,
        program: readLaunch(entry)?.program,
        home: entry && homeOf(entry),
        ...(isHidden(target) && { isHidden: true }),
      };
    } catch (error) {
      return { ...known, problem: messageOf(error) };
    }
  });
}

/** A settings file that holds our entry alone. */
export function sampleConfig(script: string, name: ClientName, flags: readonly string[]): string {
  const { format, entry }: Client = CLIENTS[name];
  const { offset, content } = format.insertion(format.blank, entry(launchOf(programOf(script, false), flags), false));
  return format.blank.slice(0, offset) + content + format.blank.slice(offset);
}
