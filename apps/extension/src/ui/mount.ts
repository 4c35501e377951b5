import '../no-eval.js';
import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';

export function mount(page: ReactElement): void {
  const root = document.getElementById('root');
  if (root) createRoot(root).render(page);
}
