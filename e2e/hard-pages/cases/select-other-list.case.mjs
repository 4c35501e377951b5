export const about = 'Custom select with no aria-controls; another listbox has the same option';
export const pages = {
  '/': "<title>T</title><h2>Billing</h2><ul role=listbox aria-label=\"Billing country\"><li role=option onclick=\"report('billing','France')\">France<li role=option>Spain</ul><h2>Shipping</h2><div role=combobox tabindex=0 aria-label=\"Shipping country\" id=b onclick=\"m.innerHTML='<div role=option>France</div>'\">Choose</div><div id=m role=listbox onclick=\"report('shipping','France');m.innerHTML='';b.textContent='France'\"></div>",
};
export const steps = [
  {
    do: 'select',
    role: 'combobox',
    name: 'Shipping country',
    values: ['France'],
    retryWith: { do: 'see', text: 'Billing' },
  },
];
export const expect = { shipping: 'France' };
