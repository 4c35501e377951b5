export const about = 'Digits-only field turns -12.50 into 1250';
export const pages = {
  '/': '<title>T</title><label>Amount <input id=a oninput="value=value.replace(/\\D/g,\'\')"></label>',
};
export const steps = [{ do: 'type', name: 'Amount', text: '-12.50', mustFail: true }];
export const expect = {};
