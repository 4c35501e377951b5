/** The recorder script's side. Resolves with whether the worker is still recording this tab. */
export async function reportToWorker(captured: unknown): Promise<boolean> {
  try {
    return (await chrome.runtime.sendMessage({ captured })) === true;
  } catch {
    return false;
  }
}
