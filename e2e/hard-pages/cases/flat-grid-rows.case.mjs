export const about = 'CSS grid with no row wrappers, recycled';
export const pages = {
  '/': "<title>T</title><h1>Keys</h1><div id=g style=\"display:grid;grid-template-columns:1fr 1fr 1fr\"></div><script>g.innerHTML=[1,2,3,4,5,6].map(i=>'<span class=n>key-'+'abcdef'[i-1]+'</span><span>active</span><button>Revoke</button>').join('');g.onclick=e=>report('revoked',e.target.previousSibling.previousSibling.textContent);onCue(()=>g.querySelectorAll('.n').forEach((s,i)=>s.textContent='key-'+'uvwxyz'[i]))</script>",
};
export const steps = [
  { do: 'remember', as: 'r', name: 'Revoke', after: 'key-b' },
  { do: 'cue' },
  { do: 'see', text: 'key-v' },
  { do: 'click', ref: 'r', mustFail: true },
];
export const expect = {};
