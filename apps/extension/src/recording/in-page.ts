export const PAGE_EVENT = 'sitelore-recording';

/**
 * Tells the recorder script what no DOM event does: the answers to the browser's dialogs, and the writes that a server
 * accepts. It runs among the page's own scripts, so it uses nothing from outside itself, and undoes itself at the end.
 */
export function watchInPage(event: string): void {
  if (!dispatchEvent(new Event(`${event}-begin`, { cancelable: true }))) return;
  const lifetime = new AbortController();
  const { signal } = lifetime;
  addEventListener(`${event}-begin`, (again) => again.preventDefault(), { signal });
  addEventListener(`${event}-end`, () => lifetime.abort(), { signal });
  const tell = (news: object): unknown => dispatchEvent(new CustomEvent(event, { detail: JSON.stringify(news) }));

  function after(
    owner: object,
    name: string,
    note: (given: unknown[], result: unknown, at: number, self: unknown) => void,
  ): void {
    const original = Reflect.get(owner, name);
    function watched(this: unknown, ...given: unknown[]): unknown {
      const at = Date.now();
      const result = Reflect.apply(original, this, given);
      note(given, result, at, this);
      return result;
    }
    Reflect.set(owner, name, watched);
    signal.addEventListener('abort', () => Reflect.get(owner, name) === watched && Reflect.set(owner, name, original));
  }
  function answered(method: unknown, url: string, status: number, at: number): void {
    if (url && status < 400 && !/^(?:GET|HEAD|OPTIONS)$/i.test(String(method)))
      tell({ at, wroteTo: new URL(url).origin });
  }

  for (const type of ['alert', 'confirm', 'prompt'])
    after(window, type, ([message = ''], answer, at) => {
      const text = typeof answer === 'string' ? answer : undefined;
      tell({ at, type, message: String(message), accept: answer !== false && answer !== null, text });
    });
  after(window, 'fetch', ([input, options], response, at) => {
    const method = Object(options).method ?? Object(input).method ?? 'GET';
    Promise.resolve(Object(response))
      .then(({ url, status }) => answered(method, url, status, at))
      .catch(() => undefined);
  });
  after(XMLHttpRequest.prototype, 'open', ([method], _, at, request) => {
    if (request instanceof XMLHttpRequest)
      request.addEventListener('load', () => answered(method, request.responseURL, request.status, at), { once: true });
  });
}
