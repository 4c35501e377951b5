export const about =
  'Three sites nested in frames below the fold, with borders and padding; one frame has role="presentation".';

export const pages = {
  '/': `<title>Shop</title>
<label>Name on order <input onchange="report('name', this.value)"></label>
<div style="height: 1400px"></div>
<iframe title="Checkout" src="{other}/checkout" style="width: 600px; height: 420px; border: 25px solid #ccc; padding: 30px"></iframe>`,
  '/checkout': `<p style="height: 60px">Total: 18.50</p>
<iframe role="presentation" src="{third}/card" style="margin-left: 70px; width: 420px; height: 240px; border: 12px solid #eee"></iframe>`,
  '/card': `<label>Card number <input id="card"></label>
<p><iframe title="Terms" src="{origin}/terms" style="height: 60px"></iframe>
<p><button onclick="report('paid', $('card').value)">Pay now</button>`,
  '/terms': `<label><input type="checkbox" onchange="report('terms', this.checked)"> I agree</label>`,
};

export const steps = [
  { do: 'type', role: 'textbox', name: 'Name on order', text: 'Noor' },
  { do: 'type', role: 'textbox', name: 'Card number', text: '0000 1111 2222' },
  { do: 'check', name: 'I agree' },
  { do: 'click', role: 'button', name: 'Pay now' },
];

export const expect = { name: 'Noor', terms: true, paid: '0000 1111 2222' };
