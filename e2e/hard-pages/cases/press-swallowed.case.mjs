export const about = 'A message shown on blur moves the button between press and release';
export const pages = {
  '/': '<title>T</title><label>Mail <input id=i onblur="e.style.display=\'block\'"></label><p id=e style="display:none;height:60px">Looks unusual</p><div><button onclick="report(\'saved\')">Save</button></div>',
};
export const steps = [
  { do: 'type', name: 'Mail', text: 'a@b' },
  { do: 'click', name: 'Save', retryWith: {} },
];
export const expect = { saved: true };
