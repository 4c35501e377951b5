// Both ends prove that they hold a shared secret, which is never sent: any process can take a port first.
import * as z from 'zod';
import type { Channel } from './channel.js';

export const PROTOCOL_VERSION = 1;
/** Where a person's own browser looks for the daemon. */
export const KNOWN_PORTS = [47821, 47822, 47823] as const;
const HANDSHAKE_MS = 5_000;
const STRETCH_ROUNDS = 250_000;

const hex = (bytes: number): z.ZodString => z.string().regex(new RegExp(`^[0-9a-f]{${bytes * 2}}$`));

const identity = z.object({
  /** `client` holds the daemon's token, `browser` a pairing key, `pairing` a code that the person typed. */
  role: z.enum(['client', 'browser', 'pairing']),
  id: z.string().regex(/^[\w-]{1,64}$/),
});
export type Identity = z.output<typeof identity>;

const hello = identity.extend({ protocol: z.int(), nonce: hex(16) });
const challenge = z.object({ protocol: z.int(), nonce: hex(16) });
const proof = z.object({ proof: hex(32) });

const encoder = new TextEncoder();
const toHex = (bytes: ArrayBuffer | Uint8Array): string =>
  Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, '0')).join('');

export const randomHex = (bytes: number): string => toHex(crypto.getRandomValues(new Uint8Array(bytes)));
export const sha256 = async (text: string): Promise<string> =>
  toHex(await crypto.subtle.digest('SHA-256', encoder.encode(text)));

async function hmac(secret: string, text: string): Promise<string> {
  const key = await crypto.subtle.importKey('raw', encoder.encode(secret), { name: 'HMAC', hash: 'SHA-256' }, false, [
    'sign',
  ]);
  return toHex(await crypto.subtle.sign('HMAC', key, encoder.encode(text)));
}

/** Makes a short pairing code costly to guess. Case, spaces and dashes do not count. */
export async function stretchCode(code: string): Promise<string> {
  const plain = encoder.encode(code.toUpperCase().replace(/[\s-]/g, ''));
  const key = await crypto.subtle.importKey('raw', plain, 'PBKDF2', false, ['deriveBits']);
  const salt = encoder.encode('sitelore pairing code');
  return toHex(
    await crypto.subtle.deriveBits({ name: 'PBKDF2', hash: 'SHA-256', salt, iterations: STRETCH_ROUNDS }, key, 256),
  );
}

/** Compares digests, so that the time taken says nothing about the values. */
const same = async (a: string, b: string): Promise<boolean> => (await sha256(a)) === (await sha256(b));

/** The port is signed too, so that a process on one port cannot relay a handshake to the daemon on another. */
const signer =
  (secret: string, port: number, { role, id, nonce }: z.output<typeof hello>, daemonNonce: string) =>
  (label: 'caller' | 'daemon' | 'key'): Promise<string> =>
    hmac(secret, [label, PROTOCOL_VERSION, port, role, id, nonce, daemonNonce].join('|'));

export type Handshake =
  /** `key` is new, and known to both ends only: pairing keeps it. */
  { proven: true; identity: Identity; key: string } | { proven: false; reason: 'unproven' | 'protocol_mismatch' };

const UNPROVEN: Handshake = { proven: false, reason: 'unproven' };
const MISMATCH: Handshake = { proven: false, reason: 'protocol_mismatch' };

async function inTime(channel: Channel, exchange: () => Promise<Handshake>): Promise<Handshake> {
  const timer = setTimeout(() => channel.close(), HANDSHAKE_MS);
  const outcome = await exchange().finally(() => clearTimeout(timer));
  if (!outcome.proven) channel.close();
  return outcome;
}

export const greetDaemon = (channel: Channel, port: number, who: Identity, secret: string): Promise<Handshake> =>
  inTime(channel, async () => {
    const greeting = { ...who, protocol: PROTOCOL_VERSION, nonce: randomHex(16) };
    channel.send(greeting);
    const reply = await channel.receive(challenge);
    if (!reply) return UNPROVEN;
    if (reply.protocol !== PROTOCOL_VERSION) return MISMATCH;
    const sign = signer(secret, port, greeting, reply.nonce);
    channel.send({ proof: await sign('caller') });
    const answer = await channel.receive(proof);
    if (!answer || !(await same(answer.proof, await sign('daemon')))) return UNPROVEN;
    return { proven: true, identity: who, key: await sign('key') };
  });

export const admitCaller = (
  channel: Channel,
  port: number,
  secretOf: (who: Identity) => Promise<string | undefined>,
): Promise<Handshake> =>
  inTime(channel, async () => {
    const greeting = await channel.receive(hello);
    if (!greeting) return UNPROVEN;
    const nonce = randomHex(16);
    channel.send({ protocol: PROTOCOL_VERSION, nonce });
    if (greeting.protocol !== PROTOCOL_VERSION) return MISMATCH;
    const who = { role: greeting.role, id: greeting.id };
    const answer = await channel.receive(proof);
    const secret = answer && (await secretOf(who));
    if (!answer || !secret) return UNPROVEN;
    const sign = signer(secret, port, greeting, nonce);
    if (!(await same(answer.proof, await sign('caller')))) return UNPROVEN;
    const key = await sign('key');
    channel.send({ proof: await sign('daemon') });
    return { proven: true, identity: who, key };
  });
