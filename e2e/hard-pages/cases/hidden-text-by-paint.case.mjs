export const about = 'More ways to hide text';
export const pages = {
  '/': '<title>T</title><p>Visible words</p><div style="position:relative"><p>HID-covered</p><div style="position:absolute;inset:0;background:#fff"></div></div><svg width=300 height=40><text y=20 fill=white>HID-svgwhite</text><text x=150 y=20 fill=none>HID-svgnone</text></svg><p style="filter:blur(30px)">HID-blur</p><p style="mask-image:linear-gradient(transparent,transparent)">HID-mask</p><p style="transform:rotateY(180deg);backface-visibility:hidden">HID-backface</p><p style="background:linear-gradient(#fff,#fff);color:#fff">HID-gradient</p><p style="color:transparent;text-shadow:0 0 0 transparent">HID-shadow</p><div style="height:20px;line-height:20px;overflow:hidden;white-space:pre">Shown line</div><button>Go<span style="opacity:.01"> HID-btnfaint</span></button><h2>Title<span style="display:inline-block;transform:scale(0)">HID-scale</span></h2><a href="/x">Docs<span style="position:absolute;left:9999px">HID-right</span></a><span id=z hidden>HID-labelledby</span><button aria-labelledby=z>OK</button><select aria-label=S><option>One<option hidden>HID-option</select><p style="clip-path:inset(0 50%)">HID-inset</p><div style="contain:paint;height:0">HID-contain</div><iframe style="opacity:0" srcdoc="HID-frame"></iframe><input aria-label=F value="HID-input" style="color:#fff;border:0"><div contenteditable aria-label=E>Draft<span style="display:none">HID-edit</span></div>',
};
export const steps = [
  { do: 'see', text: 'Visible words' },
  { do: 'not-see', text: 'HID-' },
];
export const expect = {};
