export { type CdpBrowser, driveBrowser } from './browser.js';
export type { CdpConnection } from './connection.js';
export { watchDownloads } from './downloads.js';
export { firstPageOf } from './first-page.js';
export { applyStorageState } from './storage-state.js';
export { type SingleSession, tunnelThrough } from './tunnel.js';
