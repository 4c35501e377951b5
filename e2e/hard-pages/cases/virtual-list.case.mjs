export const about =
  'A virtual list in an inner scroll container: a row exists only while it is near the visible part.';

export const pages = {
  '/': `<title>Invoices</title>
<body style="overflow: hidden">
<section id="pane" aria-label="Invoice list" tabindex="0" style="height: 380px; width: 600px; overflow: auto; border: 1px solid">
  <div id="rows" style="position: relative; height: 200000px"></div>
</section>
<script>
  const live = new Map();
  function render() {
    const first = Math.max(0, Math.floor($('pane').scrollTop / 40) - 2), last = first + 14;
    for (const [n, row] of live) if (n < first || n > last) row.remove(), live.delete(n);
    for (let n = first; n <= last; n++) {
      if (live.has(n)) continue;
      const row = document.createElement('div');
      row.style = 'position: absolute; top: ' + n * 40 + 'px';
      row.innerHTML = '<button>Open INV-' + (1000 + n) + '</button>';
      row.firstChild.onclick = () => report('opened', 1000 + n);
      live.set(n, $('rows').appendChild(row));
    }
  }
  $('pane').onscroll = render;
  render();
</script>`,
};

export const steps = [
  { do: 'not-see', text: 'INV-1057' },
  { do: 'scroll', role: 'region', name: 'Invoice list', until: 'INV-1057' },
  { do: 'click', role: 'button', name: 'Open INV-1057' },
];

export const expect = { opened: 1057 };
