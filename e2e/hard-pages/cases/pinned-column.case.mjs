export const about = 'ag-Grid style pinned action column in another container';
export const pages = {
  '/': "<title>T</title><div role=grid style=\"display:flex\"><div id=a><div role=row aria-rowindex=1><div role=gridcell>Ansel</div></div><div role=row aria-rowindex=2><div role=gridcell>Bruna</div></div></div><div><div role=row aria-rowindex=1><div role=gridcell><button>Delete</button></div></div><div role=row aria-rowindex=2><div role=gridcell><button onclick=\"report('deleted',a.lastChild.textContent)\">Delete</button></div></div></div></div><script>onCue(()=>{a.firstChild.firstChild.textContent='Dara';a.lastChild.firstChild.textContent='Emeka'})</script>",
};
export const steps = [
  { do: 'remember', as: 'r', name: 'Delete', after: 'Bruna' },
  { do: 'cue' },
  { do: 'see', text: 'Emeka' },
  { do: 'click', ref: 'r', mustFail: true },
];
export const expect = {};
