import { build } from 'tsup';
import { nodeApp } from '../../scripts/tsup.mjs';

const withoutAjv = {
  name: 'without-ajv',
  setup(bundler) {
    bundler.onLoad({ filter: /dist[\\/]esm[\\/]validation[\\/]ajv-provider\.js$/ }, () => ({
      contents: 'export class AjvJsonSchemaValidator {}',
    }));
  },
};

const common = { config: false, silent: true };
await build({ ...nodeApp(['src/program-main.ts']), ...common });
// On its own, since a chunk that it shared with the other commands would bring in what only they need.
const mcp = nodeApp(['src/mcp-main.ts']);
await build({ ...mcp, ...common, clean: false, esbuildPlugins: [...mcp.esbuildPlugins, withoutAjv] });
await build({ ...common, entry: ['src/main.ts'], format: 'esm', target: 'es2023', bundle: false });
