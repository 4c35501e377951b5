import { useEffect } from 'react';
import { ask, type Reading, useNews, useReading } from '../../relay.js';

/** A reading of memory that keeps up with every change, a hand edit in another window included. */
export function useMemoryReading<Data>(subject: string, read: () => Promise<Data>): Reading<Data> {
  const reading = useReading(subject, read);
  const { reload } = reading;
  useNews((news) => news.type === 'memory' && reload());
  useEffect(() => {
    addEventListener('focus', reload);
    return () => removeEventListener('focus', reload);
  }, [reload]);
  return reading;
}

export function useMemoryList(site: string | undefined, query = '') {
  const reading = useMemoryReading(site ?? '', async () => ({ query, ...(await ask('listMemory', { site, query })) }));
  const { data, reload } = reading;
  // The last answer stays on show while the person types.
  useEffect(() => void (data && data.query !== query && reload()), [data, query, reload]);
  return reading;
}
