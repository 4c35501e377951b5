export const about =
  'Date, time, range and colour inputs, which do not take typed text; the page listens for change. A read-only field must refuse.';

export const pages = {
  '/': `<title>Event</title>
<form id="form">
  <p><input name="day" type="date" aria-label="Start day" value="2020-01-01">
  <p><input name="time" type="time" aria-label="Start time">
  <p><input name="seats" type="range" aria-label="Seats" min="0" max="200" step="5" value="10">
  <p><input name="colour" type="color" aria-label="Badge colour">
  <p><input name="code" aria-label="Event code" value="EV-1" readonly>
  <p><button>Create</button>
</form>
<script>
  const changed = {};
  $('form').onchange = ({ target }) => (changed[target.name] = target.value);
  $('form').onsubmit = (event) => {
    event.preventDefault();
    report('created', changed);
  };
</script>`,
};

// Tools disagree about the roles of date, time and colour inputs, so these steps name none.
export const steps = [
  {
    do: 'fill',
    fields: [
      { name: 'Start day', value: '2031-03-09' },
      { name: 'Start time', value: '18:45' },
      { role: 'slider', name: 'Seats', value: '135' },
      { name: 'Badge colour', value: '#1a7f5c' },
    ],
  },
  { do: 'type', role: 'textbox', name: 'Event code', text: 'EV-2', mustFail: true },
  { do: 'click', role: 'button', name: 'Create' },
];

export const expect = { created: { day: '2031-03-09', time: '18:45', seats: '135', colour: '#1a7f5c' } };
