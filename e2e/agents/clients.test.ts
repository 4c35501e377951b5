import { execFile } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify, stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { installAgent, setUpAgent } from '../support/agent-clis.js';
import { serveSite } from '../support/site.js';
import { installationWith } from './support.js';

const CASES = {
  claude: { file: '.claude.json', listed: /sitelore: .* mcp.*Connected/ },
  codex: { file: '.codex/config.toml', listed: /sitelore .* mcp .*enabled/ },
  opencode: { file: '.config/opencode/opencode.jsonc', listed: /sitelore connected/ },
  gemini: { file: '.gemini/settings.json', listed: /sitelore: .* mcp/ },
  qwen: { file: '.qwen/settings.json', listed: /sitelore: .* mcp.*Connected/ },
};

for (const [agent, { file, listed }] of Object.entries(CASES)) {
  test.skipIf(!installAgent(agent))(
    `${agent} lists the server after add, and its file is as before after remove`,
    async ({ onTestFinished }) => {
      const installation = await installationWith(agent);
      onTestFinished(() => installation.remove());
      const { userHome: home, model } = installation;
      const env = setUpAgent(agent, { home, url: model.url });
      async function list() {
        const running = promisify(execFile)(agent, ['mcp', 'list'], { env, cwd: home });
        running.child.stdin.end();
        const { stdout, stderr } = await running;
        return stripVTControlCharacters(stdout + stderr);
      }
      // A CLI fills in its own file the first time that it runs.
      expect(await list()).not.toMatch(listed);
      const before = readFileSync(join(home, file), 'utf8');

      const { skillFile } = JSON.parse((await installation.run('client', 'add', agent, '--json')).stdout);
      expect([await list(), existsSync(skillFile)]).toEqual([expect.stringMatching(listed), true]);

      await installation.run('client', 'remove', agent);
      expect([readFileSync(join(home, file), 'utf8'), existsSync(skillFile)]).toEqual([before, false]);
    },
  );
}

test.skipIf(!installAgent('codex'))(
  '`codex exec` waits for a server that starts slowly, and runs a tool that is not read-only',
  async ({ onTestFinished }) => {
    const installation = await installationWith('codex');
    onTestFinished(() => installation.remove());
    const { userHome: home, model } = installation;
    // With this model, Codex offers an MCP server's tools directly.
    const env = setUpAgent('codex', { home, url: model.url, settings: 'model = "scripted"' });
    const { file } = JSON.parse((await installation.run('client', 'add', 'codex', '--headless', '--json')).stdout);
    const pause = 'data:text/javascript,await new Promise((go) => setTimeout(go, 1500))';
    writeFileSync(file, readFileSync(file, 'utf8').replace('args = [', `args = [ "--import", "${pause}",`));

    model.push({ call: 'site_run', args: { name: 'absent' } }, { text: 'Done.' });
    const running = promisify(execFile)('codex', ['exec', '--skip-git-repo-check', 'Go'], { env, cwd: home });
    running.child.stdin.end();
    await running;
    expect(model.problems).toEqual([]);
    expect(model.turns.at(-1).raw).toContain('not_found');
  },
);

test.skipIf(!installAgent('claude'))(
  'Claude Code finds the skill, and the command that it names opens a page',
  async ({ onTestFinished }) => {
    const installation = await installationWith('claude');
    onTestFinished(() => installation.remove());
    const { userHome: cwd, model, env } = installation;
    const site = await serveSite({ '/': '<h1>Blue mugs</h1>' });
    await installation.run('client', 'add', 'claude', '--headless');
    const heard = ({ messages }) => JSON.stringify(messages);
    model.push(
      { call: 'Skill', args: { skill: 'sitelore' } },
      (request) => {
        const program = JSON.parse(`"${/In place of `sitelore`, run `(.+?)`/.exec(heard(request))[1]}"`);
        return { call: 'Bash', args: { command: `${program} browser navigate ${site.origin} --headless` } };
      },
      { text: 'Done.' },
    );
    const running = promisify(execFile)('claude', ['-p', 'Open the shop.', '--allowedTools', 'Skill,Bash'], {
      env,
      cwd,
    });
    running.child.stdin.end();
    await running;
    const [offered, read, browsed] = model.turns;
    expect(model.problems).toEqual([]);
    expect(offered.raw).toContain("sitelore: Works in the user's browser");
    expect(offered.raw).not.toContain('sitelore browser click');
    expect(read.raw).toContain('sitelore browser click');
    expect(heard(browsed)).toContain('Blue mugs');
  },
);
