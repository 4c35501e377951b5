import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';

export const isWindows = process.platform === 'win32';

const scratch = fs.mkdtempSync(join(fs.realpathSync.native(tmpdir()), 'sitelore-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 10 }));

/** A new folder whose name needs quoting in every shell. */
export const newFolder = (name = "Zoë O'Neil "): string => fs.mkdtempSync(join(scratch, name));

export function write(path: string, content: string): string {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, content, { mode: 0o700 });
  return path;
}
export const read = (path: string): string => fs.readFileSync(path, 'utf8');

/** The package and its command, laid out as by `npm install -g`. */
const prefix = newFolder();
const packageRoot = join(prefix, isWindows ? '' : 'lib', 'node_modules', 'sitelore');
export const SITELORE = join(packageRoot, 'bin', 'sitelore');
export const BIN = join(prefix, isWindows ? '' : 'bin');
for (const file of ['package.json', ...JSON.parse(read('package.json')).files].filter(fs.existsSync))
  fs.cpSync(file, join(packageRoot, file), { recursive: true });
fs.mkdirSync(BIN, { recursive: true });
if (isWindows) for (const name of ['sitelore', 'sitelore.cmd']) write(join(BIN, name), '');
else fs.symlinkSync(SITELORE, join(BIN, 'sitelore'));

/** A person with an empty home folder, and as few variables as the barest MCP client passes on. */
export function newUser(context) {
  const home = newFolder();
  const folders = isWindows
    ? { USERPROFILE: home, APPDATA: join(home, 'AppData', 'Roaming'), LOCALAPPDATA: join(home, 'AppData', 'Local') }
    : { HOME: home };
  const PATH = isWindows ? join(process.env.SYSTEMROOT, 'System32') : '/usr/bin:/bin';
  const env = { ...folders, PATH, SITELORE_BROWSER: 'no-browser-is-launched' };
  const clients = [];

  const run = (args: string[], more = {}) =>
    new Promise<{ stdout: string; stderr: string; failed: boolean }>((resolve) => {
      execFile(
        process.execPath,
        [SITELORE, ...args],
        { env: { ...env, ...more }, cwd: home },
        (error, stdout, stderr) => resolve({ stdout, stderr, failed: error !== null }),
      ).stdin.end();
    });
  async function ok(args: string[], more = {}): Promise<string> {
    const { stdout, stderr, failed } = await run(args, more);
    if (failed) throw new Error(`sitelore ${args.join(' ')} failed: ${stdout}${stderr}`);
    return stdout;
  }
  async function connect({ command = process.execPath, args = [SITELORE, 'mcp'] } = {}) {
    const client = new Client({ name: 'platform', version: '1' });
    clients.push(client);
    await client.connect(new StdioClientTransport({ command, args, env, cwd: home, stderr: 'pipe' }));
    return async (name: string, input: object): Promise<string> =>
      (await client.callTool({ name, arguments: input })).content[0].text;
  }

  context.after(async () => {
    await Promise.all(clients.map((client) => client.close()));
    if (fs.existsSync(join(home, '.sitelore', 'daemon.lock'))) await run(['stop']);
  });
  return { home, env, run, ok, connect, json: async (...args: string[]) => JSON.parse(await ok([...args, '--json'])) };
}
