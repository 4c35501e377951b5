import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { addClient, CLIENT_NAMES, listClients, removeClient, sampleConfig } from '@sitelore/clients';
import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import { beforeEach, expect, test, vi } from 'vitest';

const SITELORE = '/opt/sitelore/bin/sitelore';

let home;
beforeEach(() => {
  const root = fs.mkdtempSync(join(tmpdir(), 'sitelore-clients-'));
  home = join(root, 'home');
  fs.mkdirSync(home);
  for (const name of ['XDG_CONFIG_HOME', 'CLAUDE_CONFIG_DIR', 'CODEX_HOME', 'GEMINI_CLI_HOME', 'VIBE_HOME'])
    vi.stubEnv(name, '');
  vi.stubEnv('HOME', home);
  vi.stubEnv('SITELORE_HOME', join(root, 'sitelore'));
  return () => fs.rmSync(root, { recursive: true });
});

function saved(path, content) {
  const file = join(home, path);
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
  return file;
}
const read = (file) => fs.readFileSync(file, 'utf8');
const forgetReceipts = () => fs.rmSync(join(process.env.SITELORE_HOME, 'clients.json'));
const registered = () => listClients().flatMap(({ client, program }) => (program ? client : []));

test.each(CLIENT_NAMES)('%s: adding is idempotent at each scope, and removing leaves nothing', (client) => {
  for (const project of client === 'claude-desktop' ? [undefined] : [undefined, home]) {
    const { entry, file } = addClient(SITELORE, { client, project }, ['--headless']);
    expect([entry, read(file), registered().at(-1)]).toEqual([
      'added',
      // Codex must still start for a teammate who has no Sitelore.
      sampleConfig(SITELORE, client, ['--headless']).replace(project ? 'required = true\n' : '', ''),
      client,
    ]);
    expect(addClient(SITELORE, { client, project }).entry).toBe('unchanged');
    expect(addClient(SITELORE, { client, project }, []).entry).toBe('updated');
    expect([removeClient({ client, project }).entry, removeClient({ client, project }).entry]).toEqual([
      'removed',
      'none',
    ]);
    expect([fs.readdirSync(home), registered()]).toEqual([[], []]);
  }
});

test('any JSON file keeps its settings and comments, and comes back byte for byte', () => {
  const gap = fc.constantFrom('', ' ', '\n  ', '\r\n\t', ' // kept, {\n', ' /* kept } */ ');
  const objectOf = (members) =>
    fc.tuple(members, fc.array(gap, { minLength: 9, maxLength: 9 }), fc.boolean()).map(([list, gaps, trailing]) => {
      const body = list.map((member, index) => gaps[index] + member + gaps[index + 4]).join(',');
      return `{${body}${trailing && list.length ? ',' : ''}${gaps[8]}}`;
    });
  const servers = objectOf(fc.shuffledSubarray(['"a": {"command": "$& é"}', '"b":{}']));
  const files = servers.chain((inner) =>
    objectOf(fc.shuffledSubarray([`"mcpServers":${inner}`, '"x": [1,2]', '"y":1e400'])),
  );
  const property = fc.property(fc.oneof(files, gap), (text) => {
    const file = saved('.cursor/mcp.json', text);
    const settings = (json) => parse(json, [], { allowTrailingComma: true }) ?? {};
    const comments = (json) => json.match(/kept/g);
    addClient(SITELORE, { client: 'cursor' });
    const { sitelore, ...others } = settings(read(file)).mcpServers;
    expect([sitelore.args.at(-1), others]).toEqual(['mcp', settings(text).mcpServers ?? {}]);
    removeClient({ client: 'cursor' });
    expect(read(file)).toBe(text);

    addClient(SITELORE, { client: 'cursor' });
    forgetReceipts();
    removeClient({ client: 'cursor' });
    expect([settings(read(file)), comments(read(file))]).toEqual([
      { mcpServers: {}, ...settings(text) },
      comments(text),
    ]);
  });
  fc.assert(property, { seed: 7, numRuns: 150 });
});

test.each([
  ['a byte order mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['CRLF', (text) => Buffer.from(text.replaceAll('\n', '\r\n'))],
  ['no last newline', (text) => Buffer.from(text.trimEnd())],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
])('a file saved with %s is edited, and restored', (_, save) => {
  const samples = {
    codex: [
      '.codex/config.toml',
      '# café\nseen = 2026-01-02\nbig = 9007199254740993\n[mcp_servers.other]\ncommand = "x"\n',
    ],
    gemini: ['.gemini/settings.json', '{\n    "theme": "café"\n}\n'],
  };
  for (const [client, [path, text]] of Object.entries(samples)) {
    const file = saved(path, save(text));
    addClient(SITELORE, { client });
    expect(registered()).toEqual([client]);
    removeClient({ client });
    expect(fs.readFileSync(file)).toEqual(save(text));
  }
});

test('an entry that the client or the person rewrote is updated and removed, keeping what is theirs', () => {
  const ours =
    '[mcp_servers."sitelore"]\ncommand = "npx"\nargs = [\n  "sitelore@latest", "mcp", "--headless"]\ntool_timeout_sec = 5\n\n';
  const rest = '# The other one\n[mcp_servers.other]\ncommand = "x"\n';
  const file = saved('.codex/config.toml', `${ours}[mcp_servers.sitelore.env]\nA = "1"\n\n${rest}`);
  expect(addClient(SITELORE, { client: 'codex' }).entry).toBe('updated');
  expect(parseToml(read(file)).mcp_servers.sitelore).toMatchObject({
    command: process.execPath,
    args: [expect.any(String), 'mcp', '--headless'],
    tool_timeout_sec: 5,
    env: { A: '1', SITELORE_HOME: process.env.SITELORE_HOME },
  });
  removeClient({ client: 'codex' });
  expect(read(file)).toBe(rest);
});

test.each([
  ['{"mcp": {"other": {"type": "local"}}}', (mcp) => mcp],
  ['{"mcp": {"servers": {"type": "local", "command": ["x"]}}}', (mcp) => mcp],
  ['{"mcp": {"timeout": {}, "servers": {"other": {"type": "local"}}}}', (mcp) => mcp.servers],
  ['{"mcp": {"servers": {}}}', (mcp) => mcp.servers],
])('OpenCode keeps its layout: %s', (text, serversIn) => {
  const file = saved('.config/opencode/opencode.jsonc', text);
  addClient(SITELORE, { client: 'opencode' });
  expect(serversIn(parse(read(file)).mcp).sitelore).toMatchObject({
    type: 'local',
    command: expect.arrayContaining(['mcp']),
  });
  removeClient({ client: 'opencode' });
  expect(read(file)).toBe(text);
});

test.each([
  ['cursor', '.cursor/mcp.json', '{\n"mcpServers": {', 'line 2'],
  ['cursor', '.cursor/mcp.json', '[]', 'JSON object'],
  ['cursor', '.cursor/mcp.json', '{"mcpServers": []}', 'not an object'],
  ['cursor', '.cursor/mcp.json', Buffer.from('{"a": "é"}', 'latin1'), 'utf-8'],
  [
    'cursor',
    '.cursor/mcp.json',
    '{"mcpServers": {"sitelore": {"command": "other", "args": ["mcp"]}}}',
    'other than Sitelore',
  ],
  ['codex', '.codex/config.toml', '[mcp_servers.sitelore]\nurl = "https://other.example"', 'other than Sitelore'],
  ['codex', '.codex/config.toml', '# Mine\nmodel = ', 'on line 2'],
  ['cursor', '.cursor/mcp.json', '{"mcpServers": {}, "mcpServers": {}}', '"mcpServers" twice'],
  ['codex', '.codex/config.toml', 'mcp_servers = { a = { command = "x" } }', 'cannot be edited safely'],
])('%s: %s holding %s is refused, and untouched', (client, path, content, cause) => {
  const file = saved(path, content);
  expect(() => addClient(SITELORE, { client })).toThrow(cause);
  if (cause.includes('other than')) expect(() => removeClient({ client })).toThrow(cause);
  expect([fs.readFileSync(file), fs.readdirSync(dirname(file)).length]).toEqual([Buffer.from(content), 1]);
});

test('a linked file stays a link, with its mode', () => {
  const target = saved('dotfiles/claude.json', '{}');
  fs.chmodSync(target, 0o640);
  fs.symlinkSync(target, join(home, '.claude.json'));
  addClient(SITELORE, { client: 'claude' });
  expect([read(target), fs.statSync(target).mode & 0o777]).toEqual([expect.stringContaining('sitelore'), 0o640]);
});

test("the skill leads to the entry's browser from a shell, and never around the entry's limits", () => {
  const skillWith = (...flags) => read(addClient(SITELORE, { client: 'claude' }, flags).skillFile);
  expect(skillWith('--headless', '--tools', 'debug')).toContain('Add `--headless` to every command.');
  expect(skillWith()).toContain('sitelore browser navigate');
  const limited = skillWith('--allowed-origins', 'https://a.example');
  expect(limited).toContain('Do not use `sitelore browser`');
  expect(limited).not.toContain('sitelore browser navigate');
});

test('an edited skill is neither overwritten nor removed', () => {
  const { skillFile } = addClient(SITELORE, { client: 'claude' });
  fs.writeFileSync(skillFile, read(skillFile).replaceAll('\n', '\r\n'));
  expect(addClient(SITELORE, { client: 'claude' }).skill).toBe('installed');
  fs.appendFileSync(skillFile, 'Mine.');
  expect([addClient(SITELORE, { client: 'claude' }).skill, removeClient({ client: 'claude' }).skill]).toEqual([
    'edited',
    'edited',
  ]);
  expect(read(skillFile)).toMatch(/site_run.*Mine\.$/s);
});

test('a receipt of format 1 still finds its project', () => {
  const file = saved('shop/.mcp.json', '{"mcpServers":{"sitelore":{"command":"sitelore","args":["mcp"]}}}');
  const receipts = [{ client: 'claude', project: dirname(file), file, inserted: '', created: [] }];
  saved('../sitelore/clients.json', JSON.stringify({ version: 1, receipts }));
  expect(listClients().at(-1)).toMatchObject({ project: dirname(file), program: ['sitelore'] });
});

test('a link to nothing is neither replaced nor written through', () => {
  const [settings, skill] = [join(home, '.claude.json'), saved('.claude/skills/sitelore/SKILL.md', '')];
  fs.rmSync(skill);
  for (const link of [settings, skill]) fs.symlinkSync(join(home, 'gone'), link);
  expect(() => addClient(SITELORE, { client: 'claude' })).toThrow('link to a file that is gone');
  fs.rmSync(settings);
  expect(addClient(SITELORE, { client: 'claude' })).toMatchObject({ entry: 'added', skill: 'edited' });
  expect(fs.existsSync(join(home, 'gone'))).toBe(false);
});

test('a skills folder that cannot be written keeps no entry from being added or removed', () => {
  saved('.qwen/skills', 'a file');
  expect(addClient(SITELORE, { client: 'qwen' })).toMatchObject({ entry: 'added', skill: 'unwritable' });
  expect(removeClient({ client: 'qwen' }).entry).toBe('removed');
  expect(fs.readdirSync(join(home, '.qwen'))).toEqual(['skills']);
});

test('a project that was deleted is no longer listed', () => {
  const project = dirname(saved('shop/README.md', ''));
  const projects = () => listClients().flatMap((each) => each.project ?? []);
  addClient(SITELORE, { client: 'cursor', project });
  expect(projects()).toEqual([project]);
  fs.rmSync(project, { recursive: true });
  expect(projects()).toEqual([]);
});

test('an empty inline list of servers is named as what is in the way', () => {
  saved('.vibe/config.toml', 'mcp_servers = []\n');
  expect(() => addClient(SITELORE, { client: 'vibe' })).toThrow('empty "mcp_servers =" line');
});

test.runIf(process.getuid?.() === 0)('a file that root edits keeps its owner', () => {
  const file = saved('.claude.json', '{}');
  fs.chownSync(file, 1234, 2345);
  expect([addClient(SITELORE, { client: 'claude' }).entry, fs.statSync(file)]).toMatchObject([
    'added',
    { uid: 1234, gid: 2345 },
  ]);
});
