import type { Skill } from '@sitelore/prompt-builder';

export const BUILT_IN_SKILLS: readonly Skill[] = [
  {
    name: 'browse',
    description: 'Do a job on the page, step by step.',
    source: 'built-in',
    isDefault: true,
    text: [
      'Start from what site memory says: run a workflow that does the job, or go straight to a known address rather than hunting for it.',
      'Act on refs from the latest result. If several elements could be the one meant, ask instead of choosing.',
      'A refusal is final: report it, and do not look for another route.',
      'Check that the page shows the outcome before saying that a job is done. A workflow does that itself.',
      'If you learned something lasting about the site, propose it with site_propose. Leave out personal data.',
    ].join('\n'),
  },
  {
    name: 'research',
    description: 'Read and compare pages without changing anything.',
    source: 'built-in',
    triggers: ['research', 'summarise', 'summarize', 'summary', 'compare', 'explain', 'look up', 'find out'],
    text: [
      'Read only: do not send, save, buy or delete anything unless the instruction says to.',
      'Read the part of a page that the question needs, not the whole of it.',
      'Give the address of the page behind each claim, and say what you looked for and did not find.',
    ].join('\n'),
  },
  {
    name: 'replay',
    description: 'Repeat a job that site memory holds as a workflow.',
    source: 'built-in',
    triggers: ['replay', 'workflow', 'recording', 'same as last time'],
    text: [
      'Run the workflow that site memory lists for the job. If two could fit, or a value is missing, ask.',
      'If it stops, its result says which steps were done. Never repeat one that sent or saved something.',
      'If none is listed, say so and do the job step by step.',
    ].join('\n'),
  },
];
