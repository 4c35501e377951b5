// Time on 1 MB and 10 MB of the same text: a ratio near 10 is linear, and one near 100 would be quadratic.
import { createFence, createSealer, findInstructions, findSecrets } from '@sitelore/scrubber';
import { adversarial, typicalPage } from './samples.mjs';

const MB = 1_000_000;
const fill = (unit, size) => unit.repeat(Math.ceil(size / unit.length));

/** Processor time, which other work on the machine disturbs less than it does the clock. */
function milliseconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function everything(text) {
  createFence().wrap(createSealer({ now: Date.now }).seal(text, 'a.test'));
  findInstructions(text);
}

everything(fill(typicalPage(), MB / 10));
console.log('| Text | findSecrets, 10 MB | Ratio to 1 MB | seal, wrap and findInstructions, 10 MB | Ratio to 1 MB |');
console.log('|---|---|---|---|---|');
for (const [name, unit] of Object.entries({ 'typical page': typicalPage(), ...adversarial })) {
  const cells = [findSecrets, everything].map((run) => {
    const [small, large] = [MB, 10 * MB].map((size) => fill(unit, size)).map((text) => milliseconds(() => run(text)));
    return `${large.toFixed(0)} ms | ${(large / small).toFixed(1)}`;
  });
  console.log(`| ${name} | ${cells.join(' | ')} |`);
}
