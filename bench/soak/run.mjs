// Four MCP clients work while the extension's worker and the daemon are killed at random. Linux only.
// Usage: node bench/soak/run.mjs [actions] [seed]
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { findBrowser } from '@sitelore/protocol/node';
import { connect } from '../../e2e/hard-pages/mcp-client.mjs';
import { randomFrom } from '../../e2e/workflows/redesign/cases.mjs';
import { median } from '../pages/measure.mjs';
import { heapOf, NODE_OPTIONS, targetsOf } from './collect.mjs';
import { commandOf, descendants, liveProcesses, megabytes } from './processes.mjs';
import { serveLedgers } from './site.mjs';

const [ACTIONS = 10_000, SEED = 1] = process.argv.slice(2).map(Number);
const SITELORE = fileURLToPath(new URL('../../bin/sitelore', import.meta.url));
const HANG_MS = 60_000;
const MOST_GROWTH = 1.1;
/** A kill empties a process's memory, so they end before the half in which a leak is looked for. */
const KILLS_END = ACTIONS * 0.48;
const ACTIONS_BETWEEN_KILLS = Math.max(30, ACTIONS / 60);
/** What a call may fail with when a kill has cut it off or taken its page. */
const AFTER_A_KILL = ['daemon_unavailable', 'browser_disconnected', 'no_tab', 'stale_ref', 'unknown_ref'];

const dir = realpathSync(mkdtempSync(join(tmpdir(), 'sitelore-soak-')));
const home = join(dir, 'home');
mkdirSync(home, { mode: 0o700 });
writeFileSync(join(home, 'policy.json'), JSON.stringify({ allow: ['form_submit', 'message'] }), { mode: 0o600 });
// The port is how the soak stops a worker, as the browser itself does.
const browser = join(dir, 'browser');
writeFileSync(browser, `#!/bin/sh\nexec '${findBrowser()}' --remote-debugging-port=0 "$@"\n`, { mode: 0o700 });
const env = { SITELORE_HOME: home, SITELORE_BROWSER: browser, NODE_OPTIONS };
const site = await serveLedgers();

const run = { actions: 0, hung: 0, slowest: 0, daemonKills: 0, workerKills: 0, failures: new Map(), unexpected: [] };
const confirmed = [];
const samples = [];
const started = new Set();

function ours() {
  const all = liveProcesses();
  const { pid } = JSON.parse(readFileSync(join(home, 'daemon.lock'), 'utf8'));
  const daemon = all.filter((each) => each.pid === pid && commandOf(each).includes('daemon/dist/main.js'));
  const groups = {
    daemon,
    browsers: daemon.flatMap((each) => descendants(all, each.pid)),
    'MCP servers': all.filter(({ parent }) => parent === process.pid),
  };
  for (const { key } of Object.values(groups).flat()) started.add(key);
  return groups;
}

function profiles() {
  const sessions = readdirSync(join(home, 'sessions')).map((name) => join(home, 'sessions', name));
  return [join(home, 'browsers', 'chromium-headless'), ...sessions].map((folder) => join(folder, 'profile'));
}

/** The clients wait meanwhile. */
async function sample() {
  const at = run.actions / ACTIONS;
  await sleep(1_000);
  const groups = ours();
  for (const { pid } of [...groups.daemon, ...groups['MCP servers']]) process.kill(pid, 'SIGUSR2');
  const targets = (await Promise.all(profiles().map(targetsOf))).flat();
  const heaps = (await Promise.all(targets.map(heapOf))).filter((_, index) => targets[index].type === 'service_worker');
  await sleep(500);
  const sizes = Object.entries(groups).map(([name, processes]) => [name, megabytes(processes)]);
  sizes.push(["their workers' heaps", heaps.reduce((sum, heap) => sum + heap)]);
  samples.push({ at, ...Object.fromEntries(sizes) });
  console.error(run.actions, sizes.map(([name, size]) => `${name} ${size.toFixed(1)}`).join(', '));
}

async function sampleSecondHalf() {
  for (let percent = 51; percent < 100; percent += 2) {
    while (run.actions < (ACTIONS * percent) / 100 && !run.isInterrupted) await sleep(50);
    if (run.isInterrupted) return;
    run.sampling = sample().catch((error) => {
      console.error(error);
      run.isInterrupted = true;
    });
    await run.sampling;
  }
}

async function killWorker(random) {
  const profile = profiles()[Math.floor(random() * profiles().length)];
  const chosen = ours().browsers.some((each) => commandOf(each).includes(profile));
  if (!chosen) return;
  const [port] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
  const ask = (path) => fetch(`http://127.0.0.1:${port}/json/${path}`, { signal: AbortSignal.timeout(5_000) });
  const worker = (await (await ask('list')).json()).find(({ type }) => type === 'service_worker');
  if (worker && (await ask(`close/${worker.id}`)).ok) run.workerKills++;
}

async function killAtRandom() {
  const random = randomFrom(SEED).next;
  for (
    let next = ACTIONS_BETWEEN_KILLS;
    next < KILLS_END;
    next = run.actions + 1 + random() * 2 * ACTIONS_BETWEEN_KILLS
  ) {
    while (run.actions < next && !run.isInterrupted) await sleep(5);
    if (run.isInterrupted) return;
    await sleep(random() * 100);
    // A browser that is still starting has no port yet, and is spared.
    if (random() < 0.65) await killWorker(random).catch(() => undefined);
    else
      for (const { pid } of ours().daemon) {
        process.kill(pid, 'SIGKILL');
        run.daemonKills++;
      }
  }
}

async function work(client, name) {
  const random = randomFrom(SEED + name.charCodeAt(0)).next;
  const url = `${site.origin}/ledger/${name}`;
  async function act(tool, input) {
    await run.sampling;
    run.actions++;
    const isCalm = run.actions > ACTIONS / 2 + 20;
    const timeout = new AbortController();
    const result = await Promise.race([client.call(tool, input), sleep(HANG_MS, undefined, timeout).catch(() => {})]);
    timeout.abort();
    if (!result) run.hung++;
    run.slowest = Math.max(run.slowest, result?.ms ?? HANG_MS);
    if (result && !result.isError) return result.text;
    const code = result?.text.split(':')[0] ?? 'hung';
    run.failures.set(code, (run.failures.get(code) ?? 0) + 1);
    if (isCalm || !AFTER_A_KILL.includes(code)) {
      run.unexpected.push(code);
      console.error(`${name} ${tool} at ${run.actions}: ${result?.text.slice(0, 300)}`);
    }
    throw new Error(code);
  }
  const refOf = (page, label) => new RegExp(`"${label}".*?\\[ref=(e\\d+)\\]`).exec(page)?.[1] ?? 'e0';

  for (let round = 0, isLost = true; run.actions < ACTIONS && !run.isInterrupted; round++) {
    // As an agent should, it never repeats a write whose outcome it does not know: every attempt has its own entry.
    const entry = `${name}${round}`;
    try {
      if (isLost || random() < 0.2) await act('browser_navigate', { url });
      const page = await act('browser_snapshot', {});
      await act('browser_type', { target: refOf(page, 'Entry'), text: entry });
      await act('browser_click', { target: refOf(page, random() < 0.3 ? 'Post' : 'Save') });
      confirmed.push(entry);
      await act('browser_query', { selector: 'li', limit: 5 });
      isLost = false;
    } catch {
      isLost = true;
    }
  }
}

// Ctrl-C ends the work, and still cleans up and reports.
process.once('SIGINT', () => Object.assign(run, { isInterrupted: true }));
const began = Date.now();
const server = (...more) => connect(process.execPath, [SITELORE, 'mcp', '--headless', ...more], { env });
const clients = await Promise.all([server(), server(), server(), server('--tools', 'sessions')]);
try {
  const created = await clients[3].call('browser_session', { action: 'create', name: 'soak' });
  if (created.isError) throw new Error(created.text);
  const census = setInterval(ours, 2_000).unref();
  const working = clients.map((client, index) => work(client, 'abcd'[index]));
  await Promise.all([killAtRandom(), sampleSecondHalf(), ...working]);
  clearInterval(census);
  ours();
} finally {
  await Promise.all(clients.map((client) => client.close()));
  execFileSync(process.execPath, [SITELORE, 'stop'], { env: { ...process.env, ...env } });
  site.close();
}
await sleep(3_000);
const left = liveProcesses().filter((each) => started.has(each.key) || commandOf(each).includes(dir));
for (const each of left) console.error(`Left running: ${each.pid} ${commandOf(each).slice(0, 200)}`);
rmSync(dir, { recursive: true, force: true, maxRetries: 5 });

const writes = [...site.writes];
const faults = {
  [`Calls that hung (over ${HANG_MS / 1000} s)`]: run.hung,
  'Writes that happened twice': writes.filter(([, ledgers]) => ledgers.length > 1).length,
  "Writes of another text, or in another client's tab": writes.filter(
    ([entry, [ledger]]) => !new RegExp(`^${ledger}\\d+$`).test(entry),
  ).length,
  'Clicks that succeeded and wrote nothing': confirmed.filter((entry) => !site.writes.has(entry)).length,
  'Failures that no kill explains': run.unexpected.length,
  'Processes left': left.length,
};
const during = (name, from, to) =>
  median(samples.filter(({ at }) => at >= from && at <= to).map((sample) => sample[name]));
const memory = ['daemon', 'browsers', "their workers' heaps", 'MCP servers'].map((name) => {
  const sizes = [0.5, 0.6, 0.7, 0.8, 0.9].map((from) => during(name, from, from + 0.1));
  return { name, sizes, growth: sizes.at(-1) / sizes[0] };
});
const failures = [...run.failures].map(([code, count]) => `${count} \`${code}\``).join(', ');

console.log(`${run.actions} actions and ${writes.length} writes in ${Math.round((Date.now() - began) / 1000)} s, on ${cpus().length} cores, with seed ${SEED}.
The worker was killed ${run.workerKills} times and the daemon ${run.daemonKills}. The slowest call took ${(run.slowest / 1000).toFixed(1)} s.
Calls that failed: ${failures || 'none'}.

| Fault | Count |
| --- | --- |
${Object.entries(faults)
  .map(([name, count]) => `| ${name} | ${count} |`)
  .join('\n')}

| Median MB, by share of the run | 50–60% | 60–70% | 70–80% | 80–90% | 90–100% | Last ÷ first |
| --- | --- | --- | --- | --- | --- | --- |
${memory.map(({ name, sizes, growth }) => `| ${name} | ${sizes.map(Math.round).join(' | ')} | ${growth.toFixed(2)} |`).join('\n')}
`);
const isLevel = memory.every(({ growth }) => growth <= MOST_GROWTH);
if (!isLevel) console.error(`Memory grew by more than ${MOST_GROWTH} times, or the run was too short to tell.`);
const wasTried = run.workerKills > 0 && run.daemonKills > 0 && !run.isInterrupted;
if (!wasTried) console.error('The run was cut short, or did not kill both the worker and the daemon.');
process.exit(isLevel && wasTried && Object.values(faults).every((count) => count === 0) ? 0 : 1);
