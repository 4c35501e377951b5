import { library, pageScripts } from '../../scripts/tsup.mjs';

export default [
  { ...library(['src/index.ts', 'src/node/index.ts']), clean: ['!types/**', '!in-page/**'] },
  pageScripts('src/in-page'),
];
