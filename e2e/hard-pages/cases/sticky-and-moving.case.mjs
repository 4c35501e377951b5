export const about =
  'Targets under fixed bars on a page that scrolls smoothly, then a button that is still sliding when the click is asked for.';

export const pages = {
  '/': `<title>Catalogue</title>
<style>
  html { scroll-behavior: smooth }
  body { margin: 0; height: 4000px }
  header, footer { position: fixed; left: 0; right: 0; height: 25vh; background: #ddd; z-index: 1 }
  body > button { position: absolute; left: 40px }
  #undo { position: fixed; top: 48vh; left: 150px }
  #undo:not([hidden]) { animation: slide 3s linear forwards }
  @keyframes slide { to { left: 80vw } }
</style>
<header style="top: 0" onclick="report('wrong', 'header')">Offers</header>
<footer style="bottom: 0" onclick="report('wrong', 'footer')">Chat with us</footer>
<button style="top: 85vh" onclick="report('compared')">Compare</button>
<button style="top: 2600px" onclick="report('more')">Load more</button>
<button style="top: 1200px" onclick="report('archived'); $('undo').hidden = false">Archive</button>
<button id="undo" hidden onclick="report('undone')">Undo</button>
<script>addEventListener('click', ({ target }) => target.closest('button, header, footer') || report('wrong', 'background'));</script>`,
};

export const steps = [
  { do: 'click', role: 'button', name: 'Compare' }, // in the viewport, but under the footer
  { do: 'click', role: 'button', name: 'Load more' },
  { do: 'click', role: 'button', name: 'Archive' }, // scrolling just far enough leaves it under the header
  { do: 'click', role: 'button', name: 'Undo' },
];

export const expect = { compared: true, more: true, archived: true, undone: true };
