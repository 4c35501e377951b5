import { admitCaller, Channel, greetDaemon, Peer, SiteloreError } from '@sitelore/protocol';
import { expect, test } from 'vitest';
import * as z from 'zod';

function channelPair() {
  const ends = [new EventTarget(), new EventTarget()];
  const sent = [];
  const channels = ends.map(
    (own, i) =>
      new Channel({
        readyState: 1,
        addEventListener: (type, listener) => own.addEventListener(type, listener),
        send(data) {
          sent.push(data);
          queueMicrotask(() => ends[1 - i].dispatchEvent(new MessageEvent('message', { data })));
        },
        close: () => queueMicrotask(() => ends[1 - i].dispatchEvent(new Event('close'))),
      }),
  );
  return { channels, sent };
}

async function shakeHands({ secret = 'the-secret', port = 1000 }) {
  const { channels, sent } = channelPair();
  const outcomes = await Promise.all([
    greetDaemon(channels[0], port, { role: 'client', id: 'a' }, secret),
    admitCaller(channels[1], 1000, async () => 'the-secret'),
  ]);
  return { outcomes, sent };
}

test('a handshake proves a shared secret on one port, without sending it', async () => {
  const { outcomes, sent } = await shakeHands({});
  expect(outcomes).toMatchObject([{ proven: true }, { proven: true, key: outcomes[0].key }]);
  expect(sent.join()).not.toMatch(new RegExp(`the-secret|${outcomes[0].key}`));
  for (const wrong of [{ secret: 'a-guess' }, { port: 1001 }])
    expect((await shakeHands(wrong)).outcomes).toMatchObject([{ proven: false }, { proven: false }]);
});

function peers(halve) {
  const methods = { halve: { params: z.number(), result: z.int() } };
  const lost = () => new SiteloreError('daemon_unavailable', 'Gone.', 'Retry.');
  const { channels } = channelPair();
  new Peer(channels[1], { serves: methods, handlers: { halve }, calls: {}, lost });
  return { caller: new Peer(channels[0], { serves: {}, handlers: {}, calls: methods, lost }), far: channels[1] };
}

test('requests and results are parsed at each end, and errors keep their code', async () => {
  const { caller } = peers((number) =>
    number < 0 ? Promise.reject(new SiteloreError('denied', 'No.', 'Stop.')) : number / 2,
  );
  expect(await caller.request('halve', 4)).toBe(2);
  await expect(caller.request('halve', 3)).rejects.toBeInstanceOf(z.core.$ZodError);
  await expect(caller.request('halve', 'four')).rejects.toMatchObject({ code: 'invalid_arguments' });
  await expect(caller.request('halve', -2)).rejects.toMatchObject({ code: 'denied', message: 'No. Stop.' });
  await expect(caller.request('constructor', 1)).rejects.toMatchObject({ code: 'unsupported' });
});

test('a cancelled request reaches its handler, and a lost connection fails what was waiting', async () => {
  const signals = [];
  const { caller, far } = peers((_, signal) => new Promise(() => signals.push(signal)));
  const controller = new AbortController();
  const [first, second] = [caller.request('halve', 2, controller.signal), caller.request('halve', 2)];
  controller.abort();
  await expect(first).rejects.toMatchObject({ code: 'cancelled' });
  await expect.poll(() => signals.map(({ aborted }) => aborted)).toEqual([true, false]);
  far.close();
  await expect(second).rejects.toMatchObject({ code: 'daemon_unavailable' });
});
