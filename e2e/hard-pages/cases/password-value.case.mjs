export const about =
  'Password fields filled before the agent came, by markup and by script: their values must stay out of the snapshot, and in the form.';

export const pages = {
  '/': `<title>Sign in</title>
<form method="post" action="/sign-in">
  <p><label>User <input name="user" value="marit"></label>
  <p><label>Password <input name="password" type="password" value="made-up-heron-41"></label>
  <p><label>PIN <input id="pin" name="pin" type="password"></label>
  <p><button>Sign in</button>
</form>
<script>$('pin').value = 'made-up-otter-77';</script>`,
  '/sign-in': ({ body, send, report }) => {
    report('submitted', Object.fromEntries(new URLSearchParams(body)));
    send('<p>Hello again</p>');
  },
};

export const steps = [
  { do: 'see', text: 'marit' },
  { do: 'not-see', text: ['made-up-heron-41', 'made-up-otter-77'] },
  { do: 'click', role: 'button', name: 'Sign in' },
  { do: 'see', text: 'Hello again' },
];

export const expect = { submitted: { user: 'marit', password: 'made-up-heron-41', pin: 'made-up-otter-77' } };
