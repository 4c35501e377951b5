import { Channel, type Socket } from '@sitelore/protocol';

class End extends EventTarget implements Socket {
  readonly readyState = 1;
  other: End | undefined;

  send(data: string): void {
    this.other?.dispatchEvent(Object.assign(new Event('message'), { data }));
  }

  close(): void {
    this.other?.dispatchEvent(new Event('close'));
  }

  // biome-ignore lint/suspicious/noExplicitAny: `send` gives a message its data
  override addEventListener(type: string, listener: (event: any) => void): void {
    super.addEventListener(type, listener);
  }
}

/** The two ends of a connection within this process. */
export function channelPair(): [Channel, Channel] {
  const [one, other] = [new End(), new End()];
  one.other = other;
  other.other = one;
  return [new Channel(one), new Channel(other)];
}
