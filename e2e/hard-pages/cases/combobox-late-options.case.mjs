export const about =
  'A custom combobox: options arrive late, sit at the end of <body> in a scrolling list, and vanish if the field loses focus.';

const towns = [...Array.from({ length: 24 }, (_, i) => `Port Number ${i + 1}`), 'Portree Harbour', 'Portree'];

export const pages = {
  '/': `<title>Ferry</title>
<label>Destination <input id="box" role="combobox" aria-expanded="false" aria-controls="list" autocomplete="off"></label>
<button onclick="report('booked', chosen)">Book</button>
<script>
  let chosen = null, timer;
  function closeList() {
    $('list')?.remove();
    $('box').ariaExpanded = 'false';
  }
  async function openList() {
    const towns = await (await fetch('/towns')).json();
    if (document.activeElement !== $('box')) return;
    closeList();
    document.body.insertAdjacentHTML('beforeend',
      '<ul id="list" role="listbox" style="position: absolute; top: 24px; max-height: 130px; overflow: auto; background: #eee">' +
      towns.map((town) => '<li role="option">' + town).join('') + '</ul>');
    $('box').ariaExpanded = 'true';
    $('list').onmousedown = (event) => event.preventDefault();
    $('list').onclick = ({ target }) => {
      chosen = $('box').value = target.textContent;
      closeList();
    };
  }
  $('box').onblur = closeList;
  $('box').oninput = () => {
    chosen = null;
    clearTimeout(timer);
    timer = setTimeout(openList, 600);
  };
</script>`,
  '/towns': ({ res }) => setTimeout(() => res.end(JSON.stringify(towns)), 900),
};

export const steps = [
  { do: 'type', role: 'combobox', name: 'Destination', text: 'Port' },
  { do: 'wait-for-text', text: 'Port Number 1' },
  { do: 'click', role: 'option', name: 'Portree' },
  { do: 'click', role: 'button', name: 'Book' },
];

export const expect = { booked: 'Portree' };
