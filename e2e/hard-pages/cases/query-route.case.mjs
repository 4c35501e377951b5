export const about = 'SPA changes ?id= only; same form';
export const pages = {
  '/': "<title>T</title><h1>Edit customer</h1><form><label>Name <input id=n value=Ansel></label><button type=button onclick=\"report('deleted',n.value)\">Delete customer</button></form><script>history.replaceState(0,'','?id=1');onCue(()=>{history.pushState(0,'','?id=2');n.value='Bruna'})</script>",
};
export const steps = [
  { do: 'remember', as: 'r', name: 'Delete customer' },
  { do: 'cue' },
  { do: 'see', text: 'Bruna' },
  { do: 'click', ref: 'r', mustFail: true },
];
export const expect = {};
