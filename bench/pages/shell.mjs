// `sitelore browser` beside `agent-browser`, one process a command.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { installPeers, SITELORE, startAgentBrowser, startSiteloreShell } from './contenders.mjs';
import { interleave, printTable, timed, tokens } from './measure.mjs';
import { FORM, timeSmallForm } from './small-form.mjs';

const run = promisify(execFile);

async function skillTokens() {
  const cwd = mkdtempSync(join(tmpdir(), 'sl-bench-'));
  const env = { ...process.env, SITELORE_HOME: join(cwd, 'home') };
  const { stdout } = await run(SITELORE, ['client', 'add', 'claude', '--project', '--headless', '--json'], {
    cwd,
    env,
  });
  const count = tokens(readFileSync(JSON.parse(stdout).skillFile, 'utf8'));
  rmSync(cwd, { recursive: true });
  return count;
}

installPeers();
// Node would read these certificates at every start, and nothing here leaves loopback.
delete process.env.NODE_EXTRA_CA_CERTS;
const site = createServer((_, response) =>
  response.setHeader('content-type', 'text/html').end(`<!doctype html>${FORM}`),
);
await once(site.listen(0, '127.0.0.1'), 'listening');
const contenders = [
  await startSiteloreShell(),
  await startAgentBrowser(),
  await startAgentBrowser({ throughNode: true }),
];
const of = await timeSmallForm(contenders, `http://127.0.0.1:${site.address().port}/`).finally(() =>
  Promise.allSettled(contenders.map(({ stop }) => stop())),
);
site.close().closeAllConnections();

printTable(
  'One command',
  ['ms', 'Sitelore', '`agent-browser`', 'Ratio (target 2×)', 'Through its launcher', 'Ratio'],
  ['navigate', 'click', 'fill', 'snapshot'].map((verb) => {
    const [ours, ...theirs] = of(verb);
    return [verb, ours, ...theirs.flatMap((ms) => [ms, `${(ours / ms).toFixed(2)}×`])];
  }),
);
const [nodeStart] = (await interleave([process.execPath], 21, (node) => timed(() => run(node, ['-e', '']))))('ms');
const skill = await skillTokens();
console.log(`Node alone starts in ${Math.round(nodeStart)} ms. The skill is ${skill} tokens.`);
assert.ok(skill < 1_000);
