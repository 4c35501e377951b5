import '../no-eval.js';
import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { followPreferences } from '../person/preferences.js';

export function mount(page: ReactElement): void {
  followPreferences(({ theme }) => {
    document.documentElement.style.colorScheme = theme === 'system' ? '' : theme;
  });
  const root = document.getElementById('root');
  if (root) createRoot(root).render(page);
}
