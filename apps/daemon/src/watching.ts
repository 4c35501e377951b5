import { readFileSync } from 'node:fs';
import { Downloads, type HomePaths, saveOutput } from '@sitelore/home';
import { type Download, type Handlers, messageOf, type watchingToDaemon } from '@sitelore/protocol';

const SWEEP_MS = 60 * 60 * 1000;

/** The daemon's part in monitors and downloads. */
export class Watching {
  /** The ids of the browsers in which a monitor runs. */
  readonly monitoring = new Set<string>();
  private readonly downloads: Downloads;

  constructor(
    private readonly paths: HomePaths,
    private readonly outputDirOf: (callId: string) => string | undefined,
  ) {
    this.downloads = new Downloads(paths);
    this.sweep();
    setInterval(() => this.sweep(), SWEEP_MS).unref();
  }

  handlersFor(browser: string): Omit<Handlers<typeof watchingToDaemon>, 'runOnVisit'> {
    return {
      listDownloads: () => this.downloads.list(),
      keepDownload: ({ callId, path, url }) => {
        const download = this.downloads.keep(path, url);
        const output = this.outputDirOf(callId);
        return { download: download && output ? this.copied(download, output) : download };
      },
      deleteDownload: ({ id }) => {
        this.downloads.delete(id);
        return {};
      },
      monitoring: ({ isOn }) => {
        this.monitoring[isOn ? 'add' : 'delete'](browser);
        return {};
      },
    };
  }

  /** Only a file that has passed the gate and the checks reaches --output-dir. */
  private copied(download: Download, output: string): Download {
    const file = { name: download.name, base64: readFileSync(download.path, 'base64'), isNamed: false };
    try {
      return { ...download, ...saveOutput(this.paths, { output }, file) };
    } catch (error) {
      // The result then gives the place where the browser put it.
      console.error(`A download was not copied to --output-dir: ${messageOf(error)}`);
      return download;
    }
  }

  private sweep(): void {
    try {
      this.downloads.sweep();
    } catch (error) {
      console.error(`Downloads were not swept: ${messageOf(error)}`);
    }
  }
}
