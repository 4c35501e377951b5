export const about = 'Field validated on change/blur, in a fill of two';
export const pages = {
  '/': '<title>T</title><label>Qty <input id=q value=1 onchange="if(+value>5)value=1"></label><label>Note <input></label>',
};
export const steps = [
  {
    do: 'fill',
    fields: [
      { name: 'Qty', value: '9' },
      { name: 'Note', value: 'hi' },
    ],
    mustFail: true,
  },
];
export const expect = {};
