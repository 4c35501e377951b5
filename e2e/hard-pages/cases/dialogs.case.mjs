export const about =
  'alert, confirm, prompt and beforeunload: the click must return, say what the dialog asks, and leave the answer to the agent.';

export const pages = {
  '/': `<title>Notes</title>
<button onclick="alert('Your note is safe'); report('alerted')">Status</button>
<button onclick="report('erase', confirm('Erase every note?'))">Erase</button>
<button onclick="report('renamed', prompt('New title?', 'Untitled'))">Rename</button>
<button onclick="report('stayed')">Keep writing</button>
<a href="/away">Leave</a>
<script>addEventListener('beforeunload', (event) => event.preventDefault());</script>`,
  '/away': `<title>Away</title><p>Goodbye for now</p><script>report('left');</script>`,
};

export const steps = [
  { do: 'click', role: 'button', name: 'Status' },
  { do: 'told', text: 'Your note is safe' },
  { do: 'dialog', accept: true },
  { do: 'click', role: 'button', name: 'Erase' },
  { do: 'told', text: 'Erase every note?' },
  { do: 'dialog', accept: false },
  { do: 'click', role: 'button', name: 'Rename' },
  { do: 'dialog', accept: true, text: 'Shopping' },
  { do: 'click', role: 'link', name: 'Leave' },
  { do: 'dialog', accept: false },
  { do: 'click', role: 'button', name: 'Keep writing' },
  { do: 'click', role: 'link', name: 'Leave' },
  { do: 'dialog', accept: true },
  { do: 'see', text: 'Goodbye for now' },
];

export const expect = { alerted: true, erase: false, renamed: 'Shopping', stayed: true, left: true };
