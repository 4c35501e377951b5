import { nodeApp, pageScripts } from '../../scripts/tsup.mjs';

export default [{ ...nodeApp(['src/main.ts']), clean: ['!in-page/**'] }, pageScripts('../../packages/cdp/src/in-page')];
