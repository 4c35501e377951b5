export const about = 'Typing under a small busy overlay';
export const pages = {
  '/': '<title>T</title><div style="position:relative;width:400px"><label>City <input oninput="report(\'typed\')"></label><div style="position:absolute;inset:0;background:#ccc">Saving, please wait</div></div>',
};
export const steps = [{ do: 'type', name: 'City', text: 'Oslo', mustFail: true }];
export const expect = {};
