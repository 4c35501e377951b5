export const about =
  'Every row has a button named "Delete". After the list re-renders with other rows, the old ref must not reach the row now in its place.';

export const pages = {
  '/': `<title>Members</title>
<ul id="list"></ul>
<button onclick="show(['Dara', 'Emeka', 'Farah'])">Next page</button>
<script>
  function show(names) {
    $('list').innerHTML = names.map((name) => '<li><span>' + name + '</span> <button>Delete</button>').join('');
    $('list').querySelectorAll('button').forEach((button, i) => (button.onclick = () => report('deleted', names[i])));
  }
  show(['Ansel', 'Bruna', 'Cyril']);
</script>`,
};

export const steps = [
  { do: 'remember', as: 'bruna', role: 'button', name: 'Delete', after: 'Bruna' },
  { do: 'click', role: 'button', name: 'Next page' },
  { do: 'see', text: 'Emeka' }, // a tool that numbers refs anew for each snapshot now gives Emeka's button the old ref
  { do: 'click', ref: 'bruna', mustFail: true },
  { do: 'click', role: 'button', name: 'Delete', after: 'Farah' },
];

export const expect = { deleted: 'Farah' };
