// Changes a memory folder in a loop, saying on stdout what it is about to do and what was acknowledged.
import { writeSync } from 'node:fs';

const [library, dir, name, rounds] = process.argv.slice(2);
const { openSiteMemory } = await import(library);
const { agent, review } = await openSiteMemory({ dir });
const say = (message) => writeSync(1, `${JSON.stringify(message)}\n`);

/** `outcome` is the state and text that each item will have. */
async function change(outcome, work) {
  say({ begun: outcome });
  const result = await work();
  say({ done: outcome });
  return result;
}

for (let round = 0; round < Number(rounds); round++) {
  const site = `${name}-${round % 3}.example`;
  const text = (part) => `${part} ${name} ${round}`;
  const { id } = await change({}, () => review.addNote({ site, text: text('Note') }));
  say({ done: { [id]: `active ${text('Note')}` } });
  await change({ [id]: `active ${text('Edit')}` }, () => review.edit(id, { text: text('Edit') }));

  const proposal = { url: `https://${site}/`, text: text('Fix'), supersedes: id, reason: 'Changed' };
  const draft = await change({}, () => agent.propose(proposal));
  say({ done: { [draft.id]: `staged ${text('Fix')}` } });
  const corrected = { [id]: `retired ${text('Edit')}`, [draft.id]: `active ${text('Fix')}` };
  await change(corrected, () => review.approve(draft.id, draft));
  if (round % 2) await change({ [draft.id]: `retired ${text('Fix')}` }, () => review.forget(draft.id));
}
