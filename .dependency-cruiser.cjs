// Which of our packages each library may import. Apps may import any library, and no other app.
const MAY_IMPORT = {
  scope: [],
  scrubber: [],
  gates: ['scope'],
  'memory-store': ['scope', 'scrubber'],
  'memory-sync': ['scope', 'scrubber', 'memory-store'],
  'prompt-builder': ['scope', 'scrubber', 'memory-store'],
  'site-memory': ['scope', 'scrubber', 'memory-store', 'prompt-builder'],
  recorder: ['scope', 'scrubber', 'gates'],
  'site-map': ['scrubber', 'gates'],
  protocol: ['scrubber', 'site-map', 'gates', 'recorder'],
  runners: [],
  schedule: ['protocol', 'recorder', 'scrubber'],
  watch: ['scrubber'],
  'page-dom': ['scrubber', 'site-map', 'gates', 'protocol', 'recorder'],
  home: ['gates', 'protocol', 'watch'],
  clients: ['home', 'protocol'],
  rows: ['home', 'protocol', 'recorder'],
  'site-tools': ['gates', 'home', 'protocol', 'recorder', 'rows', 'scope', 'scrubber', 'site-map', 'site-memory'],
  engine: ['gates', 'page-dom', 'protocol', 'recorder', 'scope', 'scrubber', 'site-map', 'watch'],
  cdp: ['engine', 'page-dom', 'protocol'],
  playwright: ['cdp', 'engine', 'gates', 'home', 'protocol', 'scrubber', 'site-map', 'site-memory', 'site-tools'],
};

const libraryRules = Object.entries(MAY_IMPORT).map(([name, allowed]) => ({
  name: `${name}-imports`,
  severity: 'error',
  from: { path: `^packages/${name}/` },
  to: { path: '^(packages|apps)/', pathNot: `^packages/(${[name, ...allowed].join('|')})/` },
}));

module.exports = {
  forbidden: [
    ...libraryRules,
    {
      name: 'unlisted-library',
      severity: 'error',
      from: { path: '^packages/', pathNot: `^packages/(${Object.keys(MAY_IMPORT).join('|')})/` },
      to: {},
    },
    {
      name: 'apps-stay-apart',
      severity: 'error',
      from: { path: '^apps/([^/]+)/' },
      to: { path: '^apps/', pathNot: '^apps/$1/' },
    },
    {
      name: 'loads-in-a-browser',
      severity: 'error',
      from: {
        path: '^(packages/(scope|scrubber|watch|gates|recorder|protocol|site-map|page-dom|engine|cdp)|apps/extension)/src/',
        pathNot: '/src/node[/.]',
      },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
    {
      name: 'features-plug-in',
      severity: 'error',
      from: { path: '^packages/engine/src/(action|guard|input|page|tabs|tools)/' },
      to: { path: '^packages/engine/src/(maps|workflows)/' },
    },
    { name: 'resolvable', severity: 'error', from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(apps|packages)/[^/]+/(dist|dist-firefox|test)/|tsup\\.config' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['@sitelore/source', 'import', 'node', 'default'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
