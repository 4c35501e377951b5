export const about = 'Page stops propagation at window capture';
export const pages = {
  '/': "<title>T</title><script>for(const t of ['pointerdown','mousedown','pointerup','mouseup','click'])addEventListener(t,e=>{e.stopImmediatePropagation();if(t=='click')report('hit',e.target.textContent)},true)</script><button>Send</button>",
};
export const steps = [{ do: 'click', name: 'Send' }];
export const expect = { hit: 'Send' };
