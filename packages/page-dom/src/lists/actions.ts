import { attr, closest } from '../dom.js';
import type { Piece } from './pieces.js';

/**
 * Finds the columns that may hold only what can be done to a row. "Edit" leads to another place in each row, or
 * nowhere, while an author's name leads to one place each time that it stands there.
 */
export class ActionColumns {
  /** Null once a column has held anything else. */
  private readonly targets = new Map<string, Set<string> | null>();

  note(key: string, pieces: Piece[]): void {
    const known = this.targets.get(key);
    if (known === null) return;
    const targets = known ?? new Set<string>();
    this.targets.set(key, targets);
    for (const { kind, text, element } of pieces) {
      if (kind === 'gap') continue;
      const control = kind === 'toggle' ? element : closest(element, 'a,button,[role=button]');
      if (!control || /\d/.test(text)) return void this.targets.set(key, null);
      targets.add(attr(control, 'href')?.replace(/^(?:#|javascript:).*/, '') ?? '');
    }
  }

  has(key: string): boolean {
    const targets = this.targets.get(key);
    return Boolean(targets && (targets.size > 1 || targets.has('')));
  }
}
