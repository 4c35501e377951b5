import { MAP_LIMITS } from '../limits.js';
import { onOrigin } from '../sources/text.js';
import type { Link } from '../survey.js';
import { parseAddress, withoutAnchor } from './address.js';
import type { Kind, Sighting } from './kinds.js';
import { partsOf, type Ranked, rank } from './rank.js';
import { isFile, labelChangesState, urlChangesState } from './safety.js';
import { inferTemplates, type Templates } from './templates.js';
import { Views } from './views.js';
import { remembering } from './words.js';

const MAX_LABELS_OF_URL = 6;
const MAX_SCORED = 500;

/** Every link seen on one origin, and which kind of page to open next. */
export class Frontier {
  readonly views = new Views();
  /** Where the first page turned out to be. */
  start: string | undefined;
  private readonly links = new Map<string, Sighting[]>();
  private readonly tried = new Set<string>();
  private readonly acting = new Set<string>();
  private readonly saysChange = remembering(labelChangesState);
  private readonly addressSaysChange = remembering(urlChangesState);
  private inferred: Templates | undefined;

  constructor(
    private readonly origin: string,
    private readonly allows: (url: string) => boolean,
  ) {}

  add(links: readonly Link[], from: number, page = ''): void {
    this.inferred = undefined;
    for (const link of links) {
      const whole = link.url.length <= MAP_LIMITS.urlChars ? onOrigin(link.url, this.origin) : undefined;
      if (!whole || isFile(whole)) continue;
      const url = withoutAnchor(whole);
      const known = this.links.get(url) ?? [];
      if (known.length === 0 && this.links.size >= MAP_LIMITS.knownUrls) continue;
      if (link.acts || (link.place !== 'row' && this.saysChange(link.label))) this.acting.add(url);
      const same = known.find(
        ({ label, place, cue }) => label === link.label && place === link.place && cue === link.cue,
      );
      const staysOnPath = url.split('?')[0] === page.split('?')[0];
      if (same) same.from = Math.min(same.from, from);
      else if (known.length < MAX_LABELS_OF_URL) this.links.set(url, [...known, { ...link, url, from, staysOnPath }]);
    }
  }

  get templates(): Templates {
    this.inferred ??= inferTemplates([...this.links.values()].flat());
    return this.inferred;
  }

  markTried(url: string): void {
    this.tried.add(withoutAnchor(url));
  }

  /** By its address, or by the words or markup of any link to it. */
  private changesState(address: string): boolean {
    const url = withoutAnchor(address);
    return (
      this.acting.has(url) ||
      this.addressSaysChange(url) ||
      (this.links.get(url) ?? []).some(({ label }) => this.saysChange(label))
    );
  }

  /** In the order first seen. A kind whose links all say that they act is left out. */
  kinds(): Kind[] {
    const groups = new Map<string, Sighting[]>();
    for (const [url, links] of this.links) {
      const template = this.templates.of(url);
      const group = groups.get(template) ?? [];
      group.push(...links);
      groups.set(template, group);
    }
    return [...groups].flatMap(([template, links]) => {
      const isPlain = ({ url }: Link): boolean => !parseAddress(url, true).hasExtras;
      const isUsable = ({ url }: Link): boolean => this.allows(url) && !this.changesState(url);
      const plainest = (fits: (link: Link) => boolean): Link | undefined =>
        links.find((link) => isPlain(link) && fits(link)) ?? links.find(fits);
      const shows = this.views.testFor(template, links);
      const view = plainest((link) => isUsable(link) && shows(link));
      const sample = view ?? plainest(isUsable);
      return sample ? [{ template, links, sample: sample.url, shows: view !== undefined }] : [];
    });
  }

  /** Whether any address, linked to or not, is known to show something. */
  shows(address: string): boolean {
    const url = withoutAnchor(address);
    const template = this.templates.of(url);
    const kind = this.kinds().find((each) => each.template === template);
    const links: Link[] = this.links.get(url) ?? [{ url, label: '', place: 'body', cue: 'aside' }];
    return !this.changesState(url) && links.some(this.views.testFor(template, kind?.links ?? []));
  }

  /** The worthiest first. */
  ranked(): Ranked[] {
    return rank(this.kinds(), this.templates.of(this.start ?? this.origin));
  }

  /** The worthiest kind not yet sampled, with a leaning to sections little seen. */
  next(): Ranked | undefined {
    const done = new Set([...this.tried].map((url) => this.templates.of(url)));
    const sectionOf = (template: string): string => partsOf(template).slice(0, depth).join('/');
    const depth = partsOf(this.templates.of(this.start ?? this.origin)).length + 1;
    const sections = [...done].map(sectionOf);
    const scoreOf = ({ template, worth }: Ranked): number =>
      worth - 0.4 * sections.filter((section) => section === sectionOf(template)).length;
    return this.ranked()
      .filter(({ template, shows }) => shows && !done.has(template))
      .slice(0, MAX_SCORED)
      .sort((a, b) => scoreOf(b) - scoreOf(a))[0];
  }
}
