export const about =
  'Framework-style fields: state lives in script, direct writes to .value are ignored, and every change re-renders.';

export const pages = {
  '/': `<title>Profile</title>
<div id="app">
  <p><label>Display name <input id="nick"></label>
  <p><label>Motto <textarea id="motto"></textarea></label>
  <p><label>Plan <select id="plan"><option value="f">Free<option value="tp">Team Plus<option value="t">Team</select></label>
  <p><label><input id="news" type="checkbox"> Newsletter</label>
  <p><label><input id="beta" type="checkbox"> Beta features</label>
  <p><button id="save">Save</button>
</div>
<script>
  const state = { nick: 'old name', motto: 'old motto', plan: 'f', news: true, beta: true };
  const known = {};
  const propertyOf = (field) => (field.type === 'checkbox' ? 'checked' : 'value');
  for (const id in state) {
    const field = $(id), property = propertyOf(field);
    const native = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(field), property);
    Object.defineProperty(field, property, {
      get: () => native.get.call(field),
      set: (value) => native.set.call(field, (known[id] = value)),
    });
  }
  function render() {
    for (const id in state) if ($(id)[propertyOf($(id))] !== state[id]) $(id)[propertyOf($(id))] = state[id];
    Object.assign(known, state);
    $('save').disabled = state.nick === 'old name';
  }
  const eventOf = (field) => (field.type === 'checkbox' ? 'click' : field.tagName === 'SELECT' ? 'change' : 'input');
  for (const type of ['input', 'change', 'click']) {
    $('app').addEventListener(type, ({ target }) => {
      if (!(target.id in state) || type !== eventOf(target)) return;
      const value = target[propertyOf(target)];
      if (value !== known[target.id]) state[target.id] = value;
      render();
    });
  }
  $('save').onclick = () => report('saved', state);
  render();
</script>`,
};

export const steps = [
  {
    do: 'fill',
    fields: [
      { role: 'textbox', name: 'Display name', value: 'Ines' },
      { role: 'textbox', name: 'Motto', value: '' },
      { role: 'checkbox', name: 'Newsletter', value: 'false' },
    ],
  },
  { do: 'check', name: 'Beta features' }, // checked already: must stay so
  { do: 'select', role: 'combobox', name: 'Plan', values: ['Team'] },
  { do: 'click', role: 'button', name: 'Save' },
];

export const expect = { saved: { nick: 'Ines', motto: '', plan: 't', news: false, beta: true } };
