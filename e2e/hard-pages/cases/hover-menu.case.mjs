export const about =
  'A two-level menu that is open only while the pointer is on it: CSS :hover, then mouseenter with a delay.';

export const pages = {
  '/': `<title>Hardware</title>
<style>
  ul { list-style: none; margin: 0; padding: 0; width: 160px; background: #eee }
  li { position: relative }
  a { display: block; padding: 10px }
  #level1, #level2 { position: absolute; left: 100%; top: 0 }
  #top:not(:hover) > #level1 { display: none }
</style>
<ul><li id="top"><a href="#products">Products</a>
  <ul id="level1">
    <li id="tools"><a href="#tools">Hand tools</a>
      <ul id="level2" hidden><li><a href="#saws">Saws</a><li><a href="#planes">Planes</a></ul>
    <li><a href="#paint">Paint</a>
  </ul>
</ul>
<script>
  let timer;
  $('tools').onmouseenter = () => (timer = setTimeout(() => ($('level2').hidden = false), 300));
  $('tools').onmouseleave = () => {
    clearTimeout(timer);
    $('level2').hidden = true;
  };
  addEventListener('click', ({ target }) => report('opened', target.hash ?? 'nothing'));
</script>`,
};

export const steps = [
  { do: 'hover', role: 'link', name: 'Products' },
  { do: 'hover', role: 'link', name: 'Hand tools' },
  { do: 'click', role: 'link', name: 'Saws' },
];

export const expect = { opened: '#saws' };
