export const about = 'confirm in scaled cross-site frame';
export const pages = {
  '/': '<title>T</title><div style="height:1500px"></div><iframe src="{other}/f" style="transform:scale(.6);transform-origin:0 0;width:700px;height:400px"></iframe>',
  '/f': '<div style="height:250px"></div><button style="margin-left:400px" onclick="report(\'ok\',confirm(\'Sure?\'))">Archive</button>',
};
export const steps = [
  { do: 'click', name: 'Archive' },
  { do: 'dialog', accept: true },
];
export const expect = { ok: true };
