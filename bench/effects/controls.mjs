import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const FILE = new URL('./fixtures/controls.jsonl', import.meta.url);

/** Rows of `{ id, label, set, url, action }`. `label` is `risky`, `harmless`, or null until it has been judged. */
export const readControls = () =>
  existsSync(FILE) ? readFileSync(FILE, 'utf8').trim().split('\n').map(JSON.parse) : [];

export const writeControls = (rows) => writeFileSync(FILE, rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
