// Writes each library's declarations to its dist/types. A `tsc` for each would work out the types of all that it imports
// again, so one program serves them all. `npm run typecheck` does the checking.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';
import { root } from './workspace.mjs';

const libraries = join(root, 'packages');
const config = {
  extends: './tsconfig.base.json',
  compilerOptions: {
    lib: ['ES2023', 'DOM', 'DOM.Iterable'],
    rootDir: libraries,
    outDir: libraries,
    emitDeclarationOnly: true,
    noCheck: true,
  },
  include: ['packages/*/src'],
  exclude: ['**/node_modules'],
};
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
for (const name of ts.sys.getDirectories(libraries))
  rmSync(join(libraries, name, 'dist/types'), { recursive: true, force: true });

const { diagnostics } = ts.createProgram(fileNames, options).emit(undefined, (besideSource, text) => {
  const file = join(libraries, relative(libraries, besideSource).replace(/([\\/])src(?=[\\/])/, '$1dist$1types'));
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
});
if (diagnostics.length > 0) {
  console.error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  process.exitCode = 1;
}
