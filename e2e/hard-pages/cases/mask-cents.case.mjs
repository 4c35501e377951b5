export const about = 'Currency mask turns 25 into 0.25';
export const pages = {
  '/': '<title>T</title><label>Amount <input id=a oninput="value=(Number(value.replace(/\\D/g,\'\'))/100).toFixed(2)"></label>',
};
export const steps = [{ do: 'type', name: 'Amount', text: '25', mustFail: true }];
export const expect = {};
