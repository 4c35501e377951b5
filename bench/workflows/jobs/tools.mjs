// An installation that allows everything, and an agent that carries out steps through its MCP tools.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { presets } from '@sitelore/gates';
import { findBrowser } from '@sitelore/protocol/node';
import { connect } from '../../../e2e/hard-pages/mcp-client.mjs';
import { agentOn } from '../../../e2e/workflows/agent.mjs';
import { reviewerOf } from '../../../e2e/workflows/reviewer.mjs';
import { UPLOADS } from './steps.mjs';

const SITELORE = fileURLToPath(new URL('../../../bin/sitelore', import.meta.url));
const LOOPBACK_ONLY = '--disable-gpu --no-proxy-server --host-resolver-rules="MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"';

export async function install() {
  const dir = mkdtempSync(join(tmpdir(), 'sl-jobs-'));
  const [home, browser] = [join(dir, 'home'), join(dir, 'chromium')];
  const policy = { allow: presets.unattended.policy.allow, upload: { directories: [UPLOADS] } };
  mkdirSync(home, { mode: 0o700 });
  writeFileSync(join(home, 'policy.json'), JSON.stringify(policy), { mode: 0o600 });
  writeFileSync(browser, `#!/bin/sh\nexec "${findBrowser()}" ${LOOPBACK_ONLY} "$@"\n`, { mode: 0o700 });
  const env = { ...process.env, SITELORE_HOME: home, SITELORE_BROWSER: browser };
  const command = (...args) => promisify(execFile)(process.execPath, [SITELORE, ...args], { env });
  const newClient = () => connect(process.execPath, [SITELORE, 'mcp', '--headless'], { env });
  const server = await newClient();
  const reviewer = await reviewerOf(home);

  async function call(tool, input) {
    const { text, isError, ms } = await server.call(tool, input);
    if (process.env.VERBOSE) console.error(`< ${tool} ${JSON.stringify(input)} (${ms} ms)\n${text}\n`);
    if (isError) throw new Error(text);
    return text;
  }

  async function stop() {
    await reviewer.close();
    await server.close();
    await command('stop');
    rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
  }
  return { dir, home, browser, command, connect: newClient, agent: agentOn(call), reviewer, stop };
}

export async function throughTools(agent, origin, steps) {
  const acts = {
    open: (path) => agent.open(origin + path),
    click: (target, button) => agent.click(target, { button }),
    hover: (target) => agent.call('browser_hover', { target }),
    fill: (target, text, replace) => agent.type(target, text, { replace }),
    select: agent.select,
    check: (target, isOn) =>
      agent.call('browser_fill_form', { fields: [{ name: 'box', type: 'checkbox', target, value: String(isOn) }] }),
    upload: (target, paths) => agent.click(target).then(() => agent.call('browser_file_upload', { paths })),
    press: agent.press,
    accept: () => agent.call('browser_handle_dialog', { accept: true }),
  };
  for (const [act, ...args] of steps) await acts[act](...args);
}
