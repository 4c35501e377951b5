import { build } from 'tsup';
import { app, nodeApp } from '../../scripts/tsup.mjs';

const withoutAjv = {
  name: 'without-ajv',
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]shimsNode\.mjs$/ }, () => ({
      contents: `export { default as process } from 'node:process'; export class DefaultJsonSchemaValidator {}`,
    }));
  },
};

const common = { config: false, silent: true };
await build({
  ...nodeApp({ 'program-main': 'src/program-main.ts', 'session-main': 'src/shell/session-main.ts' }),
  ...common,
});
// On its own, since a chunk that it shared with the other commands would bring in what only they need.
const mcp = nodeApp(['src/mcp-main.ts']);
await build({ ...mcp, ...common, clean: false, esbuildPlugins: [...mcp.esbuildPlugins, withoutAjv] });
await build({
  ...app({ entry: ['src/shell/send.ts'], format: 'cjs', target: 'es2020', minify: true }),
  ...common,
  clean: false,
});
await build({ ...common, entry: ['src/main.ts'], format: 'esm', target: 'es2023', bundle: false });
