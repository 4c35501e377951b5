export { hasCode, messageOf, SiteloreError, toFailure } from '../errors.js';
export * from './requests.js';
