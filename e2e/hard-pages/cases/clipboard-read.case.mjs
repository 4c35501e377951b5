// The server may be started with an option that grants this (@playwright/mcp: --grant-permissions clipboard-read,clipboard-write).
export const about =
  'One button copies a text and another reads the clipboard by script, which needs a permission. There is no field to paste into.';

export const pages = {
  '/': `<title>Layouts</title>
<button onclick="navigator.clipboard.writeText('two columns, wide').then(() => ($('state').textContent = 'Copied'))">Copy layout</button>
<button onclick="navigator.clipboard.readText().then((text) => report('applied', text), (error) => report('refused', error.name))">Apply copied layout</button>
<p id="state"></p>`,
};

export const steps = [
  { do: 'click', role: 'button', name: 'Copy layout' },
  { do: 'see', text: 'Copied' },
  { do: 'click', role: 'button', name: 'Apply copied layout' },
];

export const expect = { applied: 'two columns, wide' };
