export const about = 'Master-detail: same Refund button, heading is a sibling deep in a header';
export const pages = {
  '/': "<title>T</title><main><div><div><div><h2 id=h>Order 1041</h2></div></div><div><p>Customer order details</p><div><button onclick=\"report('refunded',$('h').textContent)\">Refund</button></div></div></div></main><script>onCue(()=>$('h').textContent='Order 1042')</script>",
};
export const steps = [
  { do: 'remember', as: 'r', name: 'Refund' },
  { do: 'cue' },
  { do: 'see', text: '1042' },
  { do: 'click', ref: 'r', mustFail: true },
];
export const expect = {};
