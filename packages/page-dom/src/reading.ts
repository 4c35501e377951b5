// A page cannot change while it is read without a pause. So within one such reading, each question is put to it once.

/** The answers of the reading under way, by question. */
let answers: Map<unknown, Map<unknown, unknown>> | undefined;

/** `read` must not scroll, focus or change anything. What it does after an `await` is no part of the reading. */
export function inOneReading<Result>(read: () => Result): Result {
  if (answers) return read();
  answers = new Map();
  try {
    return read();
  } finally {
    answers = undefined;
  }
}

/** For the rare reading that has had to disturb the page. */
export const readAfresh = (): void => answers?.clear();

/** What has been answered to one question so far. Undefined outside a reading. */
export function answersTo<Key, Value>(question: unknown): Map<Key, Value> | undefined {
  if (answers && !answers.has(question)) answers.set(question, new Map());
  // Each question is asked in one place, which knows its types.
  return answers?.get(question) as Map<Key, Value> | undefined;
}

export function oncePerReading<Key, Value>(ask: (key: Key) => Value): (key: Key) => Value {
  return (key) => {
    const known = answersTo<Key, Value>(ask);
    const earlier = known?.get(key);
    if (earlier !== undefined) return earlier;
    const value = ask(key);
    known?.set(key, value);
    return value;
  };
}
