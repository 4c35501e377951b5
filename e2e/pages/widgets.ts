// Pages for widgets.test.ts.

const PEOPLE = ['Ana', 'Ben', 'Chloé', 'Eve', 'Eve Adams', 'Farid'];
const JQUERY = '<script src="/npm/jquery/dist/jquery.js"></script>';

export const SELECT2 = {
  '/': `<link rel="stylesheet" href="/npm/select2/dist/css/select2.css">${JQUERY}
    <script src="/npm/select2/dist/js/select2.js"></script>
    <form method="post" action="/saved">
      <p><label for="owner">Owner</label> <select id="owner" name="owner" style="width: 200px"></select>
      <p><label for="watchers">Watchers</label> <select id="watchers" name="watchers" multiple style="width: 300px"></select>
      <p><button>Save</button>
    </form>
    <script>$('select').select2({ minimumInputLength: 1, ajax: { url: '/people', delay: 50 } })</script>`,
  '/people': ({ req, res }) => {
    const wanted = new URL(req.url, 'http://site').searchParams.get('q');
    const results = PEOPLE.flatMap((text, id) => (text.includes(wanted) ? { id: `p${id}`, text } : []));
    res.setHeader('content-type', 'application/json').end(JSON.stringify({ results }));
  },
  '/saved': '<p>Saved</p>',
};

/** Its tooltips take a handle's title away under the pointer. */
export const SORTABLE = `${JQUERY}<script src="/npm/jquery-ui/dist/jquery-ui.js"></script>
  <ul>${['a', 'b', 'c', 'd']
    .map(
      (id) =>
        `<li id="${id}" style="padding: 8px">Item ${id} <span title="Sort" class="handle" style="display: inline-block; width: 16px; height: 16px; background: gray; cursor: move"></span>`,
    )
    .join('')}</ul>
  <script>
    $('.handle').tooltip({ show: { delay: 5000 } });
    $('ul').sortable({ handle: '.handle', update: () => report('order', $('ul').sortable('toArray').join('')) });
  </script>`;

/** A click on an option turns it on or off, and closing the list saves. */
export const LABELS = `<input type="hidden" id="kept" value="1">
  <div role="combobox" id="box" tabindex="0" aria-label="Labels" aria-controls="menu" aria-expanded="false">Labels</div>
  <div role="listbox" id="menu" hidden><a data-value="1">bug</a> <a data-value="2">idea</a></div>
  <script>
    $('box').onclick = () => {
      $('box').ariaExpanded = $('menu').hidden;
      if (($('menu').hidden = !$('menu').hidden)) report('labels', $('kept').value);
    };
    $('menu').onclick = ({ target }) =>
      ($('kept').value = [...new Set($('kept').value.split(',')).symmetricDifference(new Set([target.dataset.value]))]);
  </script>`;

export const INBOX = `<p id="plain">Inbox</p>
  <div id="area" role="region" aria-label="Drop area" style="padding: 40px" ondragover="return false">Drop here</div>
  <button onpointerdown="timer = setTimeout(report, 400, 'armed')" onpointerup="clearTimeout(timer)">Arm</button>
  <script>
    $('area').ondrop = async (event) => {
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      fetch('/inbox', { method: 'POST', body: new URLSearchParams({ got: file?.name ?? event.dataTransfer.getData('text/plain') }) });
    };
  </script>`;

export const CLIPBOARD = `<button onclick="navigator.clipboard.writeText('two columns')">Copy</button>
  <button onclick="navigator.clipboard.readText().then((text) => ($('got').textContent = text), ({ name }) => ($('got').textContent = name))">Fetch</button>
  <p id="got"></p>`;

/** The site remembers a box and a switch. */
export function settingsSite() {
  const saved = { digest: false, alerts: false };
  const pages = {
    '/': ({ send }) =>
      send(`<form method="post" action="/save">
        <label><input type="checkbox" name="digest" ${saved.digest ? 'checked' : ''}> Weekly digest</label>
        <input type="hidden" name="alerts" id="alerts" value="${saved.alerts}">
        <button type="button" role="switch" aria-checked="${saved.alerts}"
          onclick="this.ariaChecked = $('alerts').value = this.ariaChecked !== 'true'">Alerts</button>
        <button>Save</button></form>`),
    '/save': ({ body, send }) => {
      const form = new URLSearchParams(body);
      Object.assign(saved, { digest: form.has('digest'), alerts: form.get('alerts') === 'true' });
      send('<h1>Saved</h1>');
    },
  };
  return { saved, pages };
}

/** A handler that sends a PDF with these lines on each of its pages. */
export function pdfOf(pages: string[][]) {
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${4 + 2 * at} 0 R`).join(' ')}]>>`,
    '<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>',
    ...pages.flatMap((lines, at) => {
      const text = `BT /F1 11 Tf 14 TL 50 780 Td ${lines.map((line) => `(${line})'`).join(' ')} ET`;
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F1 3 0 R>>>>/Contents ${5 + 2 * at} 0 R>>`,
        `<</Length ${text.length}>>stream\n${text}\nendstream`,
      ];
    }),
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join('');
  return ({ res }) =>
    res
      .writeHead(200, { 'content-type': 'application/pdf', 'cache-control': 'no-store' })
      .end(`%PDF-1.4\n${body}trailer<</Root 1 0 R>>\n%%EOF`);
}

export const GUARDED = ({ req, res, send }) =>
  req.headers.authorization === `Basic ${btoa('ana:sesame')}`
    ? send('<h1>Inside</h1>')
    : res.writeHead(401, { 'www-authenticate': 'Basic realm="Staff"' }).end();
