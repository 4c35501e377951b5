export const about = 'row replaced between press and release';
export const pages = {
  '/': '<title>T</title><div id=l><button onmousedown="l.innerHTML=\'<button style=width:200px onmouseup=report(1)>Confirm delete</button>\'">Options</button></div>',
};
export const steps = [{ do: 'click', name: 'Options' }];
export const expect = {};
