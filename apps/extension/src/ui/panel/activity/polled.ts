import { useEffect } from 'react';
import { type Reading, useReading } from '../../relay.js';

/** A reading of something that changes with the clock or through other programs, repeated while it is on show. */
export function usePolled<Data>(subject: string, read: () => Promise<Data>, everyMs: number): Reading<Data> {
  const reading = useReading(subject, read);
  const { reload } = reading;
  useEffect(() => {
    const timer = setInterval(() => document.hidden || reload(), everyMs);
    return () => clearInterval(timer);
  }, [reload, everyMs]);
  return reading;
}
