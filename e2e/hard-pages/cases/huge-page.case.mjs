export const about =
  '50,000 rows, all in the DOM; the wanted link is near the end. The length of the longest reply shows what that costs an agent.';

export const timeout = 120_000;

const rows = Array.from({ length: 50_000 }, (_, i) => `<li><a href="#${i + 1}">Order ${i + 1}</a></li>`);

export const pages = {
  '/': `<title>Orders</title>
<h1>All orders</h1>
<ul style="list-style: none" onclick="report('opened', event.target.textContent.slice(0, 20))">${rows.join('')}</ul>`,
};

export const steps = [{ do: 'click', role: 'link', name: 'Order 48731' }];

export const expect = { opened: 'Order 48731' };
