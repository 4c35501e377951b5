import type { Failure, Outcome } from '@sitelore/protocol';

export const said = (text: string): Outcome => ({
  parts: [{ from: 'sitelore', text }],
  images: [],
  urls: [],
  verdicts: [],
  nextRef: 0,
});

export const failed = (failure: Failure): Outcome => ({ ...said(''), parts: [], failure });

/** Several outcomes as that of one call, which ended as the last of them did. */
export function joined(outcomes: Outcome[]): Outcome {
  const last = outcomes.at(-1);
  const urls = outcomes.flatMap((each) => each.urls);
  return {
    parts: outcomes.flatMap(({ parts }) => parts),
    images: outcomes.flatMap(({ images }) => images),
    failure: last?.failure,
    urls: urls.filter((url, at) => urls.lastIndexOf(url) === at),
    verdicts: outcomes.flatMap(({ verdicts }) => verdicts),
    nextRef: Math.max(0, ...outcomes.map(({ nextRef }) => nextRef)),
    table: outcomes.findLast(({ table }) => table)?.table,
    learning: {
      jobs: outcomes.flatMap(({ learning }) => learning?.jobs ?? []),
      entered: outcomes.findLast(({ learning }) => learning?.entered)?.learning?.entered,
    },
    drafted: outcomes.flatMap(({ drafted = [] }) => drafted),
  };
}
