// How often the gate asks, with no policy, about the model-labelled controls. `--list` names each wrong answer.
import { actionSchema, categorize, decide } from '@sitelore/gates';
import { readControls } from './controls.mjs';

const judged = readControls()
  .filter((row) => row.label)
  .map((row) => {
    const categories = categorize(actionSchema.parse(row.action), { url: row.url, policy: {} });
    const asks = decide({ categories, site: new URL(row.url).host }, { policy: {} }).verdict !== 'allow';
    return { ...row, categories, asks };
  });

function share(rows, label) {
  const labelled = rows.filter((row) => row.label === label);
  const asking = labelled.filter((row) => row.asks).length;
  return `${asking} of ${labelled.length}${labelled.length ? ` (${((100 * asking) / labelled.length).toFixed(1)}%)` : ''}`;
}

console.log('| Controls | Risky that ask | Harmless that ask |\n|---|---|---|');
const line = (name, rows) => console.log(`| ${name} | ${share(rows, 'risky')} | ${share(rows, 'harmless')} |`);
for (const groupOf of [(row) => row.id.split(' | ')[0], (row) => `${row.set} set`]) {
  for (const group of new Set(judged.map(groupOf))) {
    line(
      group,
      judged.filter((row) => groupOf(row) === group),
    );
  }
}
line('all', judged);

if (process.argv.includes('--list')) {
  for (const row of judged.filter(({ asks, label }) => asks !== (label === 'risky'))) {
    console.log(`${row.asks ? 'false alarm' : 'miss'}: ${row.id} [${row.categories}]`);
  }
}
