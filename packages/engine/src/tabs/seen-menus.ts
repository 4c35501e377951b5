const MAX_SITES = 10;

const keyOf = (client: string, url: string): string => `${client} ${URL.canParse(url) ? new URL(url).origin : url}`;

/**
 * The menus of the last page that each client was given of each site. Only the last counts: a "Sign in" that comes
 * back is news, though it has been seen before.
 */
export class SeenMenus {
  private readonly latest = new Map<string, number[][]>();

  of(client: string, url: string): number[][] | undefined {
    return this.latest.get(keyOf(client, url));
  }

  note(client: string, url: string, menus: number[][]): void {
    this.forget(client, url);
    this.latest.set(keyOf(client, url), menus);
    for (const oldest of [...this.latest.keys()].slice(0, -MAX_SITES)) this.latest.delete(oldest);
  }

  forget(client: string, url: string): void {
    this.latest.delete(keyOf(client, url));
  }
}
