export const about = 'Boxes that advance, slowly';
export const pages = {
  '/': "<title>T</title><div id=o></div><button onclick=\"report('c',[...o.children].map(i=>i.value).join(''))\">Verify</button><script>o.innerHTML=[1,2,3,4].map(i=>'<input maxlength=1 size=1 aria-label=\"Digit '+i+'\">').join('');o.oninput=e=>e.target.nextSibling?.focus()</script>",
};
export const steps = [
  { do: 'type', name: 'Digit 1', text: '4821', slowly: true },
  { do: 'click', name: 'Verify' },
];
export const expect = { c: '4821' };
