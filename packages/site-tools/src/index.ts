export type { ClientBrowser, InBrowser } from './client-browser.js';
export { failed, said } from './outcomes.js';
export { renderResult } from './render.js';
export type { RunTerms } from './runner.js';
export { SiteTools } from './site-tools.js';
export { type ActiveWorkflow, asFailure, documentOf } from './workflows.js';
