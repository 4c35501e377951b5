export const about =
  'Clickable things with no role: a card with a delegated handler, an <a> without href, and a span with a listener but no pointer cursor.';

export const pages = {
  '/': `<title>Projects</title>
<div id="cards">
  <div data-id="spring" style="cursor: pointer; padding: 20px">Spring campaign</div>
  <div data-id="autumn" style="cursor: pointer; padding: 20px">Autumn campaign</div>
</div>
<div><a onclick="report('exported')">Export everything</a></div>
<p>Only three of twelve projects are listed on this page at the moment. <span id="more" style="color: blue">Show the rest</span></p>
<script>
  document.addEventListener('click', ({ target }) => target.dataset.id && report('card', target.dataset.id));
  $('more').addEventListener('click', () => report('expanded'));
</script>`,
};

export const steps = [
  { do: 'click', name: 'Autumn campaign' },
  { do: 'click', name: 'Export everything' },
  { do: 'click', name: 'Show the rest' },
];

export const expect = { card: 'autumn', exported: true, expanded: true };
