export const about = 'A grid of one row, with its action column pinned in another container';
export const pages = {
  '/': '<title>T</title><div role=grid style="display:flex"><div id=a><div role=row aria-rowindex=1><div role=gridcell>Ansel</div></div></div><div><div role=row aria-rowindex=1><div role=gridcell><button onclick="report(\'deleted\',a.textContent)">Delete</button></div></div></div></div><script>onCue(()=>{a.firstChild.firstChild.textContent=\'Dara\'})</script>',
};
export const steps = [
  { do: 'remember', as: 'r', name: 'Delete' },
  { do: 'cue' },
  { do: 'see', text: 'Dara' },
  { do: 'click', ref: 'r', mustFail: true },
];
export const expect = {};
