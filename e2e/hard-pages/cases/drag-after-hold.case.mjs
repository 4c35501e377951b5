export const about = 'pointer sortable with hold delay';
export const pages = {
  '/': '<title>T</title><ul id=l style="user-select:none"><li style="cursor:grab;height:50px">Alpha<li style="cursor:grab;height:50px">Beta<li style="cursor:grab;height:50px">Gamma</ul><script>let t,d;l.onpointerdown=e=>{t=setTimeout(()=>d=e.target,200)};onpointermove=e=>{if(!d&&e.buttons)clearTimeout(t)};onpointerup=e=>{clearTimeout(t);if(d){e.target.after(d);report(\'order\',l.innerText.replace(/\\s/g,\'\'))}}</script>',
};
export const steps = [{ do: 'drag', from: { name: 'Alpha' }, to: { name: 'Gamma' } }];
export const expect = { order: 'BetaGammaAlpha' };
