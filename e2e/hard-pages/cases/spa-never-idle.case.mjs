export const about =
  'pushState routes with late content, on a page whose network and DOM never go quiet: an event stream, polling and a ticking counter.';

export const timeout = 40_000;

export const pages = {
  '/': `<title>Dashboard</title>
<a id="link" href="/alerts">Alerts</a> <span id="ticks">0</span>
<main id="view"></main>
<script>
  new EventSource('/stream').onmessage = ({ data }) => ($('ticks').textContent = data);
  setInterval(() => fetch('/poll'), 250);
  async function route() {
    if (location.pathname === '/') {
      $('view').innerHTML = '<h1>Overview</h1><button onclick="report(\\'home\\', location.pathname)">Refresh totals</button>';
      return;
    }
    $('view').textContent = 'Loading';
    $('view').innerHTML = await (await fetch('/alerts-view')).text();
  }
  $('link').onclick = (event) => {
    event.preventDefault();
    history.pushState(null, '', '/alerts');
    route();
  };
  onpopstate = route;
  route();
  report('loaded');
</script>`,
  '/alerts-view': ({ res }) =>
    setTimeout(
      () => res.end(`<h1>Disk nearly full</h1><button onclick="report('muted', location.pathname)">Mute</button>`),
      1500,
    ),
  '/poll': ({ res }) => setTimeout(() => res.end(), 300),
  '/stream': ({ res }) => {
    res.writeHead(200, { 'content-type': 'text/event-stream' });
    let ticks = 0;
    const timer = setInterval(() => res.write(`data: ${++ticks}\n\n`), 80);
    res.on('close', () => clearInterval(timer));
  },
};

export const steps = [
  { do: 'click', role: 'link', name: 'Alerts' },
  { do: 'wait-for-text', text: 'Disk nearly full' },
  { do: 'click', role: 'button', name: 'Mute' },
  { do: 'back' },
  { do: 'click', role: 'button', name: 'Refresh totals' },
];

export const expect = { loaded: true, muted: '/alerts', home: '/' };
