export const about = 'controlled checkbox reverted shortly after';
export const pages = {
  '/': '<title>T</title><label><input type=checkbox onchange="setTimeout(()=>this.checked=false,40)">Notify</label>',
};
export const steps = [{ do: 'check', name: 'Notify', mustFail: true }];
export const expect = {};
