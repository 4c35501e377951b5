export { useShadowRootAccess } from './dom.js';
export { nameOf } from './name.js';
export { roleOf } from './role.js';
