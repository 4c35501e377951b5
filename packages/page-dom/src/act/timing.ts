const SLOW_FRAME_MS = 100;

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Lets the tasks that are already queued run. Unlike a timer, it is not slowed down in a hidden tab. */
export const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });

/** Until the next frame has been drawn. Hidden tabs and off-screen frames draw none. */
export async function nextFrame(): Promise<void> {
  if (!document.hidden)
    await Promise.race([new Promise((drawn) => requestAnimationFrame(drawn)), sleep(SLOW_FRAME_MS)]);
  await nextTask();
}
