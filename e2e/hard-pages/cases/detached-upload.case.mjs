export const about = 'detached input in a cross-site frame';
export const pages = {
  '/': '<title>T</title><iframe src="{other}/f"></iframe>',
  '/f': "<button onclick=\"const i=document.createElement('input');i.type='file';i.onchange=async()=>report('f',await i.files[0].text());i.click()\">Attach</button>",
};
export const steps = [
  {
    do: 'upload',
    name: 'Attach',
    files: {
      'a.txt': 'abc',
    },
  },
];
export const expect = { f: 'abc' };
