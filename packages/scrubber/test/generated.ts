// Keys are made when the tests run, so that no scanner finds one in the repository.
import { createHash } from 'node:crypto';

const digest = (seed, encoding) =>
  [1, 2, 3].map((round) => createHash('sha512').update(`${seed}${round}`).digest(encoding)).join('');

export const alnum = (length, seed = '') => digest(seed, 'base64').replace(/\W/g, '').slice(0, length);
export const hex = (length, seed = '') => digest(seed, 'hex').slice(0, length);
export const githubToken = (seed = '') => `ghp_${alnum(36, seed)}`;
export const card = `4${'1'.repeat(15)}`;
