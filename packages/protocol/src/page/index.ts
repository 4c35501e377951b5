export { cutDistinctly, cutSafely, safeEnd, tokenEnd } from '../cut.js';
export { hasCode, messageOf, SiteloreError, toFailure } from '../errors.js';
export { LIMITS } from '../limits.js';
export * from './requests.js';
