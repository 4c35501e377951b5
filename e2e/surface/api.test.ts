// Each library's exports are kept in its api.txt, so a break shows in review. `npm run reference` writes them again.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const root = join(import.meta.dirname, '../..');
const libraries = readdirSync(join(root, 'packages')).map((folder) => {
  const dir = join(root, 'packages', folder);
  const { name, exports } = JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'));
  const entries = Object.entries(exports)
    .filter(([, conditions]) => conditions['@sitelore/source'])
    .map(([path, conditions]) => [name + path.slice(1), join(dir, conditions['@sitelore/source'])]);
  return { name, dir, entries };
});

const { config } = ts.readConfigFile(join(root, 'tsconfig.base.json'), ts.sys.readFile);
const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, root);
const files = libraries.flatMap(({ entries }) => entries.map(([, file]) => file));
const program = ts.createProgram(files, { ...options, lib: ['lib.esnext.full.d.ts'], types: ['node'] });
const checker = program.getTypeChecker();

const { NoTruncation, InTypeAlias, UseAliasDefinedOutsideCurrentScope } = ts.TypeFormatFlags;
/** Inferred types can run to pages. The fields of the named ones are listed where they are exported. */
function clip(whole) {
  const text = whole.replaceAll(' | undefined;', ';');
  return text.length > 500 ? `${text.slice(0, 500)}…` : text;
}
const show = (type, flags = 0) =>
  clip(checker.typeToString(type, undefined, NoTruncation | UseAliasDefinedOutsideCurrentScope | flags));

function isPublic({ name, declarations: [declaration] = [] }) {
  if (!declaration) return true;
  const hidden = ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.NonPublicAccessibilityModifier;
  return !hidden && !name.startsWith('#') && !program.isSourceFileDefaultLibrary(declaration.getSourceFile());
}

const membersOf = (type) =>
  type
    .getProperties()
    .filter(isPublic)
    .map((member) => {
      const optional = member.flags & ts.SymbolFlags.Optional ? '?' : '';
      return `\n  ${member.name}${optional}: ${show(checker.getTypeOfSymbol(member))}`;
    })
    .sort()
    .join('');

function describeValue(name, type) {
  const signatures = type.getCallSignatures().map((call) => checker.signatureToString(call, undefined, NoTruncation));
  if (signatures.length > 0) return signatures.map((call) => `function ${name}${clip(call)}`).join('\n');
  const parsed = type.getProperty('_output');
  if (parsed) return describeType(`schema ${name}`, checker.getTypeOfSymbol(parsed));
  return describeType(`const ${name}`, type);
}

function describeType(heading, type) {
  if (type.isUnion())
    return `${heading} =${type.types
      .map((each) => `\n  | ${show(each)}`)
      .sort()
      .join('')}`;
  const isRecord = type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection) && !checker.isArrayLikeType(type);
  return heading + ((isRecord && membersOf(type)) || ` = ${show(type, InTypeAlias)}`);
}

function describeExport(exported) {
  const { name } = exported;
  const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  const declared = checker.getDeclaredTypeOfSymbol(symbol);
  if (symbol.flags & ts.SymbolFlags.Class) {
    const [make] = checker.getTypeOfSymbol(symbol).getConstructSignatures();
    return `class ${name}${clip(checker.signatureToString(make, undefined, NoTruncation))}${membersOf(declared)}`;
  }
  if (symbol.flags & ts.SymbolFlags.Value) return describeValue(name, checker.getTypeOfSymbol(symbol));
  return describeType(`type ${name}`, declared);
}

test.each(libraries)('$name exports what its api.txt says', async ({ dir, entries }) => {
  const sections = entries.map(([specifier, file]) => {
    const exports = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
    const sorted = exports.sort((one, other) => (one.name < other.name ? -1 : 1));
    return [`# ${specifier}`, ...sorted.map(describeExport)].join('\n');
  });
  await expect(`${sections.join('\n\n')}\n`).toMatchFileSnapshot(join(dir, 'api.txt'));
});
