export { useShadowRootAccess } from './dom.js';
export { describeControl } from './effect/describe.js';
export { nameOf } from './name.js';
export { Page } from './page.js';
export { probe, probeSource } from './probe.js';
export { takeFingerprint } from './recall/fingerprint.js';
export { searchFor } from './recall/search.js';
export { roleOf } from './role.js';
export { fitLines, linesLength, renderLine } from './snapshot/render.js';
