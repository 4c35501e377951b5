export const about =
  'A display:none file input behind a styled button, then a link that redirects to an attachment; the page must stay usable.';

const csv = 'item,amount\nnails,12\nglue,3\n';

export const pages = {
  '/': `<title>Expenses</title>
<input id="picker" type="file" multiple style="display: none">
<button onclick="$('picker').click()">Attach receipts</button>
<a href="/export">Download summary</a>
<button onclick="report('finished', $('picker').files.length)">Finish</button>
<script>
  $('picker').onchange = async ({ target }) =>
    report('uploaded', await Promise.all([...target.files].map(async (file) => [file.name, await file.text()])));
</script>`,
  '/export': ({ res }) => res.writeHead(302, { location: '/export/ready' }).end(),
  '/export/ready': ({ res, report }) => {
    report('exported');
    res
      .writeHead(200, { 'content-type': 'text/csv', 'content-disposition': 'attachment; filename="summary.csv"' })
      .end(csv);
  },
};

const files = { 'taxi.txt': 'Taxi, 14.00', 'hotel bill.txt': 'Hotel, 90.00' };

export const steps = [
  { do: 'upload', role: 'button', name: 'Attach receipts', files },
  { do: 'click', role: 'link', name: 'Download summary' },
  { do: 'downloaded', content: csv },
  { do: 'click', role: 'button', name: 'Finish' },
];

export const expect = { uploaded: Object.entries(files), exported: true, finished: 2 };
