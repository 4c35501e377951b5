// Build settings that every package's tsup.config.mjs starts from.

/** A published library: its dependencies stay imports. Declarations come from declarations.mjs, into dist/types. */
export const library = (entry = ['src/index.ts']) => ({
  entry,
  format: 'esm',
  target: 'es2023',
  removeNodeProtocol: false,
  clean: ['!types/**'],
});

// `import { z } from 'zod'` would carry error messages in fifty languages into every start.
const englishOnly = {
  name: 'zod-in-english',
  setup(build) {
    build.onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
    }));
  },
};

/** An app: everything is bundled, with our libraries read from source. */
export const app = (options) => ({
  target: 'es2023',
  noExternal: [/.*/],
  removeNodeProtocol: false,
  clean: true,
  esbuildPlugins: [englishOnly],
  esbuildOptions(esbuild) {
    esbuild.conditions = ['@sitelore/source', 'module'];
  },
  ...options,
});

/** An app for Node. Bundled CommonJS dependencies need a `require`. */
export const nodeApp = (entry) =>
  app({
    entry,
    format: 'esm',
    minifyWhitespace: true,
    minifySyntax: true,
    banner: {
      js: "import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);",
    },
  });

/** The scripts of the DevTools driver, which are read as text and run in pages. */
export const pageScripts = (folder) =>
  app({
    entry: [`${folder}/*.ts`],
    outDir: 'dist/in-page',
    format: 'iife',
    platform: 'browser',
    minify: true,
    outExtension: () => ({ js: '.js' }),
  });
