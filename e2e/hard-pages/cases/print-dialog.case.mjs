// Shows its fault only in a browser with a window (xvfb-run, no --headless): headless, print() returns at once.
export const about =
  'A button calls window.print(), whose preview blocks the page. The work on the page must go on afterwards, with nothing lost.';

export const pages = {
  '/': `<title>Receipt</title>
<p><label>Remark <input id="remark"></label>
<p><button onclick="print()">Print receipt</button> <button onclick="report('remark', $('remark').value)">Finish</button>`,
};

export const steps = [
  { do: 'type', role: 'textbox', name: 'Remark', text: 'Paid in cash' },
  { do: 'click', role: 'button', name: 'Print receipt' },
  { do: 'click', role: 'button', name: 'Finish' },
];

export const expect = { remark: 'Paid in cash' };
