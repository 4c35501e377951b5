export const about = 'row actions revealed on hover';
export const pages = {
  '/': '<title>T</title><style>li button{opacity:0;pointer-events:none}li:hover button{opacity:1;pointer-events:auto}</style><ul><li>Alpha file <button>Rename</button><li>Beta file <button onclick="report(\'r\')">Rename</button></ul>',
};
export const steps = [
  { do: 'hover', name: 'Beta file' },
  { do: 'click', name: 'Rename', after: 'Beta file' },
];
export const expect = { r: true };
