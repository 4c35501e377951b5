// Web Crypto is a global in browsers and in Node 20, but not in the ES library types.
declare const crypto: { getRandomValues(array: Uint32Array): Uint32Array };

export const randomString = (alphabet: string, length: number): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => alphabet.charAt(n % alphabet.length)).join('');
