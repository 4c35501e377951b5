import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify, stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { installAgent, setUpAgent } from '../support/agent-clis.js';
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
