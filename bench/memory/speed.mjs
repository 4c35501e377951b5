// Open, recall, arrival and search at two sizes, through the public API. Each store is built one note at a time.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openSiteMemory } from '@sitelore/site-memory';
import MiniSearch from 'minisearch';

const SIZES = [1000, 10_000];
const NOTES_A_SITE = 10;
const VOCABULARY = 20_000;

let seed = 4;
function random() {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}

// Word frequencies follow Zipf's law, so the commonest words are in nearly every note, as in real text.
const syllables = [...'bdfgklmnprtv'].flatMap((consonant) => [...'aeiou'].map((vowel) => consonant + vowel));
const spell = (rank) => (rank < 60 ? '' : spell(Math.floor(rank / 60))) + syllables[rank % 60];
const words = (count) => Array.from({ length: count }, () => spell(Math.floor(VOCABULARY ** random()))).join(' ');
const anyUrl = ({ size }) => `https://www.site${Math.floor((random() * size) / NOTES_A_SITE)}.example/orders`;

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Takes turns between the stores, so that a busy moment on the machine falls on both. */
async function measure(stores, runs, quantile, work) {
  const samples = stores.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, store] of stores.entries()) samples[index].push(await timed(() => work(store, run)));
  }
  return samples.map((times) => times.sort((a, b) => a - b)[Math.floor(quantile * (runs - 1))]);
}

function openInNewProcess(dir) {
  const script = `const { openSiteMemory } = await import(process.argv[1]);
    const start = performance.now();
    await openSiteMemory({ dir: process.argv[2] });
    process.stdout.write(String(performance.now() - start));`;
  const library = import.meta.resolve('@sitelore/site-memory');
  return Number(execFileSync(process.execPath, ['--input-type=module', '-e', script, library, dir]));
}

function found(result) {
  if (!result?.length) throw new Error('A measured read found nothing.');
}

const root = mkdtempSync(join(tmpdir(), 'sitelore-bench-'));
try {
  const stores = SIZES.map((size) => ({
    size,
    dir: join(root, String(size)),
    peer: new MiniSearch({ fields: ['text'] }),
  }));
  const writes = [];
  for (const { size, dir, peer } of stores) {
    const { review, close } = await openSiteMemory({ dir });
    const notes = Array.from({ length: size }, (_, id) => ({
      id,
      site: `site${Math.floor(id / NOTES_A_SITE)}.example`,
      text: words(40),
    }));
    const total = await timed(async () => {
      for (const note of notes) await review.addNote(note);
    });
    writes.push(total / size);
    peer.addAll(notes);
    await close();
  }

  const rows = { 'Add a note, mean': writes };
  rows['Open in a new process, median of 5'] = stores.map(
    ({ dir }) => Array.from({ length: 5 }, () => openInNewProcess(dir)).sort((a, b) => a - b)[2],
  );
  for (const store of stores) store.memory = await openSiteMemory({ dir: store.dir });
  const recall = async ({ memory }, url) => found((await memory.agent.recall({ url })).items);
  // A site's files are parsed at its first recall. Left mixed in, those would be a different share of each sample.
  rows['First recall of a site, p95 of 100'] = await measure(stores, 100, 0.95, (store, run) =>
    recall(store, `https://site${run}.example/`),
  );
  for (const { memory } of stores) await memory.review.active();
  rows['Later recalls, p95 of 2,000'] = await measure(stores, 2000, 0.95, (store) => recall(store, anyUrl(store)));
  rows['Baseline: read every note file, median of 5'] = await measure(stores, 5, 0.5, ({ dir }) => {
    for (const name of readdirSync(join(dir, 'sites'), { recursive: true })) {
      if (name.endsWith('SKILL.md')) readFileSync(join(dir, 'sites', name));
    }
  });
  for (const store of stores) {
    store.visits = store.memory.agent.visits();
    found(await store.visits.arrive('https://site1.example/'));
  }
  rows['Arrival with nothing new, p95 of 2,000'] = await measure(stores, 2000, 0.95, ({ visits }) =>
    visits.arrive('https://site1.example/'),
  );
  for (const store of stores) store.memory = await openSiteMemory({ dir: store.dir });
  const search = ({ memory }) => memory.agent.recall({ query: words(3) });
  rows['First search of all sites, which builds the index'] = await measure(stores, 1, 0, search);
  rows['Search of all sites, p95 of 500'] = await measure(stores, 500, 0.95, search);
  rows['Peer: MiniSearch in memory, p95 of 500'] = await measure(stores, 500, 0.95, ({ peer }) =>
    peer.search(words(3)),
  );
  rows['Search of one site, p95 of 500'] = await measure(stores, 500, 0.95, (store) =>
    store.memory.agent.recall({ url: anyUrl(store), query: words(3) }),
  );

  console.log(`| Milliseconds | ${SIZES.map((size) => `${size.toLocaleString('en')} items`).join(' | ')} | Ratio |`);
  console.log('|---|---|---|---|');
  for (const [name, [small, large]] of Object.entries(rows)) {
    const cells = [small, large].map((ms) => ms.toFixed(ms < 10 ? 2 : 0));
    console.log(`| ${name} | ${cells.join(' | ')} | ${(large / small).toFixed(1)}× |`);
  }
} finally {
  rmSync(root, { recursive: true });
}
