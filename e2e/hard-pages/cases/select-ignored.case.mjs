export const about = 'custom option click is ignored';
export const pages = {
  '/': '<title>T</title><div role=combobox tabindex=0 aria-label=Plan aria-controls=m aria-expanded=false onclick="m.hidden=false;ariaExpanded=true">Free</div><div id=m role=listbox hidden onclick="hidden=true"><div role=option>Free</div><div role=option>Pro</div></div>',
};
export const steps = [{ do: 'select', role: 'combobox', name: 'Plan', values: ['Pro'], mustFail: true }];
export const expect = {};
