export const about = 'blob download; target=_blank POST';
export const pages = {
  '/': "<title>T</title><button onclick=\"const a=document.createElement('a');a.href=window.URL.createObjectURL(new Blob(['a,b']));a.download='x.csv';a.click();window.URL.revokeObjectURL(a.href)\">Export</button><form method=post action=/p target=_blank><input name=action type=hidden value=1><button>Preview</button></form>",
  '/p': '<title>Previewed</title><button onclick="report(\'done\')">Done</button>',
};
export const steps = [
  { do: 'click', name: 'Export' },
  { do: 'downloaded', content: 'a,b' },
  { do: 'click', name: 'Preview' },
  { do: 'switch-tab', title: 'Previewed' },
  { do: 'click', name: 'Done' },
];
export const expect = { done: true };
