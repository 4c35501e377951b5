import { encode } from 'gpt-tokenizer/encoding/o200k_base';

export const tokens = (text) => encode(text).length;

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return { result, ms: performance.now() - start };
}

const cell = (value) => (typeof value === 'number' ? Math.round(value).toLocaleString('en-US') : (value ?? ''));

export function printTable(title, header, rows) {
  const line = (cells) => `| ${cells.map(cell).join(' | ')} |`;
  console.log([`### ${title}`, '', line(header), `|${'---|'.repeat(header.length)}`, ...rows.map(line), ''].join('\n'));
}

/** Runs `measure` for each contender in turn, `rounds` times; gives each one's medians by key. */
export async function interleave(contenders, rounds, measure) {
  const samples = contenders.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [i, contender] of contenders.entries()) samples[i].push(await measure(contender, round));
  }
  return (key) => samples.map((own) => median(own.map((sample) => sample[key])));
}
