export const about =
  'An HTML5 drag that carries data, and a pointer drag that, like common sortable libraries, spends the first move on starting.';

export const pages = {
  '/': `<title>Board</title>
<style>
  main { display: grid; grid-template-columns: 200px 200px; gap: 40px }
  main > * { height: 90px; border: 1px solid; user-select: none; touch-action: none }
</style>
<main>
  <div id="card" role="button" draggable="true">Fix roof</div> <section id="done" aria-label="Done column">Done</section>
  <div id="track" role="button">Track 7</div> <section id="queue" aria-label="Play queue">Queue</section>
</main>
<script>
  $('card').ondragstart = (event) => event.dataTransfer.setData('text/x-card', 'roof');
  $('done').ondragover = (event) => event.preventDefault();
  $('done').ondrop = (event) => report('html5', event.dataTransfer.getData('text/x-card'));

  let drag;
  $('track').onpointerdown = ({ x, y }) => (drag = { x, y, started: false, over: null });
  addEventListener('pointermove', ({ x, y, buttons }) => {
    if (!drag || buttons !== 1) return;
    if (drag.started) drag.over = document.elementFromPoint(x, y)?.closest('section')?.id ?? null;
    else drag.started = Math.hypot(x - drag.x, y - drag.y) > 5;
  });
  addEventListener('pointerup', () => {
    if (drag) report('pointer', drag.over);
    drag = undefined;
  });
</script>`,
};

export const steps = [
  { do: 'drag', from: { role: 'button', name: 'Fix roof' }, to: { role: 'region', name: 'Done column' } },
  { do: 'drag', from: { role: 'button', name: 'Track 7' }, to: { role: 'region', name: 'Play queue' } },
];

export const expect = { html5: 'roof', pointer: 'queue' };
