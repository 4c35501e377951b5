// The time of describeControl and formValues in Chromium on a small and a large page, beside one pass over that page.
import { openBrowser } from './page.mjs';

const row = (i) =>
  `<li><span>Item ${i}</span><a href="/${i}">Open</a><button type="button"><i>Delete</i></button></li>`;
const field = (i) => `<p><label for="f${i}">Field ${i}</label><input id="f${i}" name="f${i}"></p>`;
const pageOf = (elements) => `<!doctype html><h1>Items</h1>
  <form method="post">${Array.from({ length: 10 }, (_, i) => field(i)).join('')}<button id="save">Save</button></form>
  <ul>${Array.from({ length: elements / 5 }, (_, i) => row(i)).join('')}</ul>`;

function measure() {
  const mean = (work) => {
    work();
    const start = performance.now();
    for (let i = 0; i < 30; i++) work();
    return `${((performance.now() - start) / 30).toFixed(2)} ms`;
  };
  const targets = ['li:last-child i', '#save', '#f3'].map((selector) => document.querySelector(selector));
  return [
    ...targets.map((target) => mean(() => effect.describeControl(target))),
    mean(() => effect.formValues(targets[0])),
    mean(() => [...document.querySelectorAll('*')]),
  ];
}

const { browser, context } = await openBrowser();
try {
  console.log(
    '| Elements | Button in a row | Submit of 10 fields | One of those fields | formValues | Listing all elements |',
  );
  console.log('|---|---|---|---|---|---|');
  for (const elements of [1000, 100_000]) {
    const page = await context.newPage();
    await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body: pageOf(elements) }));
    await page.goto('http://127.0.0.1/', { timeout: 60_000 });
    console.log(`| ${elements} | ${(await page.evaluate(measure)).join(' | ')} |`);
  }
} finally {
  await browser.close();
}
