export const about = 'beforeunload and prompt from timer in frame';
export const pages = {
  '/': '<title>T</title><iframe src="{other}/f"></iframe>',
  '/f': "<button onclick=\"setTimeout(()=>report('n',prompt('Name?')),300)\">Rename</button>",
};
export const steps = [
  { do: 'click', name: 'Rename' },
  { do: 'dialog', accept: true, text: 'Zed' },
];
export const expect = { n: 'Zed' };
