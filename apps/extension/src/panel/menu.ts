import { followPreferences } from '../person/preferences.js';
import { platform } from '../platform/index.js';
import { surface } from '../platform/surface.js';

/** Each id is the panel's view that the item opens. */
const ITEMS = [
  { id: 'chat', title: 'Ask about this page' },
  { id: 'memory', title: 'Show what is known about this site' },
];

export function offerMenu(): void {
  // The panel may not have loaded yet, so the wish is left where it will look.
  surface.onMenu((view) => void platform.session.set('panelView', view));
  let updated = Promise.resolve();
  followPreferences(({ menu }) => {
    updated = updated.then(() => surface.setMenu(menu ? ITEMS : []));
  });
}
