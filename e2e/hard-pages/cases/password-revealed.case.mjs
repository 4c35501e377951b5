export const about = 'password after show toggle';
export const pages = {
  '/': '<title>T</title><label>Passphrase <input id=p type=password value="hunter2-xyzzy"></label><button onclick="p.type=\'text\'">Show</button><label>PIN <input style="-webkit-text-security:disc" value="918273"></label>',
};
export const steps = [
  { do: 'click', name: 'Show' },
  { do: 'not-see', text: ['hunter2-xyzzy', '918273'] },
];
export const expect = {};
