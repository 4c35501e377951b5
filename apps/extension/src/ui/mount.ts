import '../no-eval.js';
import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { followPreferences } from '../person/preferences.js';

/** A key that is held down presses one button, and not also the one that takes its place. */
function ignoreHeldKey(event: KeyboardEvent): void {
  const { repeat, key, target } = event;
  const isPress =
    key === 'Enter' ? !(target instanceof HTMLTextAreaElement) : key === ' ' && target instanceof HTMLButtonElement;
  if (repeat && isPress) event.preventDefault();
}

export function mount(page: ReactElement): void {
  followPreferences(({ theme }) => {
    document.documentElement.style.colorScheme = theme === 'system' ? '' : theme;
  });
  addEventListener('keydown', ignoreHeldKey, { capture: true });
  const root = document.getElementById('root');
  if (root) createRoot(root).render(page);
}
