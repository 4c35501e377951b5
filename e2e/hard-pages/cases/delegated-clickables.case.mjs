export const about = 'delegated handler, no cursor';
export const pages = {
  '/': "<title>T</title><div id=t><span data-action=a>Inbox</span> <span data-action=b>Archive</span></div><script>document.addEventListener('click',e=>e.target.dataset.action&&report('a',e.target.dataset.action))</script>",
};
export const steps = [{ do: 'click', name: 'Archive' }];
export const expect = { a: 'b' };
