export const about = 'An app shell in which the body scrolls, and not the viewport';
export const pages = {
  '/': '<title>T</title><style>html{overflow:hidden;height:100%}body{height:100%;overflow:auto;margin:0}</style><button onclick="report(\'top\')">Top</button><div style="height:3000px"></div><button onclick="report(\'bottom\')">Bottom</button>',
};
export const steps = [
  { do: 'click', name: 'Bottom' },
  { do: 'click', name: 'Top' },
];
export const expect = { top: true, bottom: true };
