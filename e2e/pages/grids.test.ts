import { describe, expect, test } from 'vitest';
import { DRIVERS } from '../support/both-drivers.ts';
import { refIn } from '../support/installation.ts';
import { serveSite } from '../support/site.ts';

const AG_GRID = `<script src="/npm/ag-grid-community/dist/ag-grid-community.min.js"></script>
<div id="grid" style="height: 320px; width: 800px"></div>
<script>agGrid.createGrid($('grid'), {
  columnDefs: [{ field: 'sku', pinned: 'left' }, { field: 'name' }, { field: 'stock', editable: true }, { field: 'note', pinned: 'right' }],
  rowData: Array.from({ length: 40 }, (_, i) => ({ sku: 'SKU-' + (101 + i), name: 'Item ' + (i + 1), stock: 5, note: 'n' + i })),
  animateRows: false,
  onCellClicked: ({ data, colDef }) => colDef.field === 'name' && report('clicked', data.sku),
  onCellValueChanged: ({ data }) => report(data.sku, data.stock),
})</script>`;

const JQUERY_UI = `<link rel="stylesheet" href="/npm/jquery-ui/dist/themes/base/jquery-ui.min.css">
<script src="/npm/jquery/dist/jquery.min.js"></script><script src="/npm/jquery-ui/dist/jquery-ui.min.js"></script>
<p>Volume</p><div id="volume"></div><p>Price</p><div id="price"></div>
<ul id="steps">${['Wash', 'Peel', 'Chop', 'Boil', 'Serve'].map((step) => `<li>${step}</li>`).join('')}</ul>
<script>
  jQuery('#volume').slider({ min: 10, max: 60, step: 5, value: 20, change: (_, { value }) => report('volume', value) });
  jQuery('#price').slider({ range: true, max: 500, step: 50, values: [100, 300], change: (_, { values }) => report('price', values) });
  jQuery('#steps').sortable();
</script>`;

/** The texts of each row that has cells with refs. */
const rowsIn = (page: string): string[] =>
  page
    .split('- row')
    .map((row) => [...row.matchAll(/gridcell "(.*?)"/g)].map(([, text]) => text).join(' | '))
    .filter(Boolean);

describe.each(DRIVERS)('through %s', (_, start) => {
  const { ok } = start();
  async function open(html: string) {
    const site = await serveSite({ '/': html });
    await ok('navigate', { url: site.origin });
    return { ...site, page: await ok('snapshot') };
  }

  test("AG Grid's rows are whole, and a cell is clicked and edited by its ref", async () => {
    const { page, reports } = await open(AG_GRID);
    expect(rowsIn(page).slice(0, 2)).toEqual(['SKU-101 | Item 1 | 5 | n0', 'SKU-102 | Item 2 | 5 | n1']);
    await ok('click', { target: refIn(page, '"Item 3"') });
    const editing = await ok('click', { target: refIn(page, 'gridcell "5"', 'SKU-102'), doubleClick: true });
    const edited = await ok('type', { target: refIn(editing, 'spinbutton'), text: '17', submit: true });
    expect(edited).toContain('gridcell "17"');
    await expect
      .poll(() => reports)
      .toEqual([
        ['clicked', 'SKU-103'],
        ['SKU-102', 17],
      ]);

    await ok('click', { target: 'text=Stock' });
    await ok('click', { target: 'text=Stock' });
    expect(rowsIn(await ok('snapshot')).slice(0, 2)).toEqual([
      'SKU-102 | Item 2 | 17 | n1',
      'SKU-101 | Item 1 | 5 | n0',
    ]);
    const table = await ok('extract', { next: true });
    expect(table).toContain('40 rows');
    expect(table).toMatch(/Sku\tName\tStock\tNote\nSKU-102\tItem 2\t17\tn1\n[\s\S]*SKU-140\tItem 40\t5\tn39/);
  });

  test('a row that is split over boxes, in any order, is listed once and in its place', async () => {
    const box = (column: string): string =>
      `<div role="rowgroup">${[3, 1, 2].map((n) => `<div role="row" aria-rowindex="${n}"><div role="gridcell" tabindex="-1">${column}${n}</div></div>`).join('')}</div>`;
    const { page } = await open(`<div role="grid" style="display: flex">${box('A')}${box('B')}</div>`);
    expect(rowsIn(page)).toEqual(['A1 | B1', 'A2 | B2', 'A3 | B3']);
  });

  test("jQuery UI's sliders give their range and are set by value, and each sortable item has a ref", async () => {
    const { page, reports } = await open(JQUERY_UI);
    expect(page).toMatch(/slider "Volume" \[min=10\] \[max=60\] \[ref=e\d+\]: 20/);
    expect(page.match(/(?<=slider "Price" \[min=0\] \[max=500\] \[ref=e\d+\]: )\d+/g)).toEqual(['100', '300']);
    expect(page.match(/(?<=generic ")\w+(?=" \[ref=)/g)).toEqual(['Wash', 'Peel', 'Chop', 'Boil', 'Serve']);
    const fields = [
      { target: refIn(page, 'slider "Volume"'), value: '35' },
      { target: refIn(page, ': 300'), value: '200' },
    ];
    await ok('fill_form', { fields });
    await expect.poll(() => Object.fromEntries(reports)).toEqual({ volume: 35, price: [100, 200] });
  });
});
