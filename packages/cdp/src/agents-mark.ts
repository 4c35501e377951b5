import { custodySource } from '@sitelore/page-dom';
import type { TabDevtools } from './devtools.js';

/** Tells each new document of a tab, before its own scripts run, that an agent has the tab. */
export class AgentsMark {
  private script: Promise<{ identifier: string } | undefined> | undefined;

  constructor(private readonly devtools: TabDevtools) {}

  set(isOn: boolean): void {
    const { devtools, script } = this;
    if (!devtools.isAttached || isOn === (script !== undefined)) return;
    if (isOn) {
      const request = { source: custodySource('agent'), runImmediately: true };
      this.script = devtools.command('Page.addScriptToEvaluateOnNewDocument', request).catch(() => undefined);
      return;
    }
    this.forget();
    void devtools.broadcast('Runtime.evaluate', { expression: custodySource('person') });
    script
      ?.then((added) => added && devtools.command('Page.removeScriptToEvaluateOnNewDocument', added))
      .catch(() => undefined);
  }

  /** The script goes with the connection. */
  forget(): void {
    this.script = undefined;
  }
}
