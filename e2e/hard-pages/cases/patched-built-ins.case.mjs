export const about = 'patched builtins and clobbered names';
export const pages = {
  '/': '<title>T</title><form><input name=parentElement aria-label=Q oninput="report(\'v\',value)"><input type=hidden name=children><input type=hidden name=tagName><button type=button onclick="report(\'go\')">Go</button></form><img name=body><img name=getAnimations><script>Element.prototype.getBoundingClientRect=()=>({});window.requestAnimationFrame=()=>0;Array.from=null;window.CustomEvent=null</script>',
};
export const steps = [
  { do: 'type', name: 'Q', text: 'x' },
  { do: 'click', name: 'Go' },
];
export const expect = { v: 'x', go: true };
