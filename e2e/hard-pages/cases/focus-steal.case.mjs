export const about = 'slowly typing, focus moves mid-way';
export const pages = {
  '/': '<title>T</title><label>Title <input id=a oninput="if(value.length==3)b.focus()"></label><label>Chat <input id=b oninput="if(!window.r)report(\'wrong field\'),window.r=1"></label>',
};
export const steps = [{ do: 'type', name: 'Title', text: 'abcdefgh', slowly: true, mustFail: true }];
export const expect = {};
