// Misses and false alarms beside secretlint's recommended preset, on the same generated samples.
import { lintSource } from '@secretlint/core';
import { creator } from '@secretlint/secretlint-rule-preset-recommend';
import { findSecrets } from '@sitelore/scrubber';
import { harmless, secrets } from './samples.mjs';

const SAMPLES = 100;
const config = { rules: [{ id: '@secretlint/secretlint-rule-preset-recommend', rule: creator }] };

async function secretlint(content) {
  const source = { content, filePath: 'page.txt', ext: '.txt', contentType: 'text' };
  const { messages } = await lintSource({ source, options: { config } });
  return messages;
}

console.log('| Secret | Samples | Scrubber misses | secretlint misses |\n|---|---|---|---|');
for (const [name, generate] of Object.entries(secrets)) {
  let [ours, theirs] = [0, 0];
  for (let i = 0; i < SAMPLES; i++) {
    const { text, secret } = generate();
    const start = text.indexOf(secret);
    // Ours must cover the whole secret. For secretlint, which only has to point, any report counts.
    if (!findSecrets(text).some((span) => span.start <= start && span.end >= start + secret.length)) ours++;
    if ((await secretlint(text)).length === 0) theirs++;
  }
  console.log(`| ${name} | ${SAMPLES} | ${ours} | ${theirs} |`);
}

console.log('\n| No secret | Samples | Scrubber false alarms | secretlint false alarms |\n|---|---|---|---|');
for (const [name, generate] of Object.entries(harmless)) {
  let [ours, theirs] = [0, 0];
  for (let i = 0; i < SAMPLES; i++) {
    const text = generate();
    if (findSecrets(text).length > 0) ours++;
    if ((await secretlint(text)).length > 0) theirs++;
  }
  console.log(`| ${name} | ${SAMPLES} | ${ours} | ${theirs} |`);
}
