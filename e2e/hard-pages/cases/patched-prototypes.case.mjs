export const about =
  'Old libraries have replaced built-ins, and form fields named like DOM properties hide those properties on the form.';

export const pages = {
  '/': `<title>Hotel</title>
<form id="booking">
  <p><label>Children <input name="children"></label>
  <p><label>Room style <select name="style"><option>Twin<option>Family</select></label>
  <input type="hidden" name="id" value="7"><input type="hidden" name="attributes" value="none">
  <p><button>Reserve</button>
</form>
<script>
  const { children, style } = $('booking').elements;
  $('booking').onsubmit = (event) => {
    event.preventDefault();
    report('reserved', children.value + ', ' + style.value);
  };
  Array.prototype.toJSON = () => 'a list';
  Object.prototype.extend = function () {};
  Array.from = () => [];
  JSON.stringify = () => '';
  window.Map = window.Set = window.WeakMap = window.MutationObserver = function () {};
  window.requestAnimationFrame = () => 0;
  window.getComputedStyle = () => ({});
  Element.prototype.getBoundingClientRect = () => ({ x: 0, y: 0, top: 0, left: 0, width: 0, height: 0 });
  Document.prototype.querySelectorAll = Element.prototype.querySelectorAll = () => [];
  Document.prototype.elementFromPoint = () => null;
  HTMLElement.prototype.click = HTMLElement.prototype.focus = EventTarget.prototype.dispatchEvent = () => {};
</script>`,
};

export const steps = [
  { do: 'type', role: 'textbox', name: 'Children', text: '2' },
  { do: 'select', role: 'combobox', name: 'Room style', values: ['Family'] },
  { do: 'click', role: 'button', name: 'Reserve' },
];

export const expect = { reserved: '2, Family' };
