import { useEffect, useState } from 'react';

const SETTLE_MS = 700;

/** False just after `subject` appears: a click or a key meant for what was there before must not count as a yes. */
export function useSettled(subject = ''): boolean {
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(subject), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      // A subject that comes back is new again.
      setSettled(undefined);
    };
  }, [subject]);
  return settled === subject;
}
