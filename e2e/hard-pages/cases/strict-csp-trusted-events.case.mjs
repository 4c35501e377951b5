export const about =
  'A strict CSP with Trusted Types (no eval, inline script or innerHTML), on a page that heeds only isTrusted input.';

const policy =
  "default-src 'none'; script-src 'self'; connect-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'";

export const pages = {
  '/': ({ send }) =>
    send(
      `<title>Bank</title>
<label>Reference <input id="reference"></label> <button id="sign">Sign</button> <p id="status"></p>
<script src="/app.js"></script>`,
      { 'content-security-policy': policy },
    ),
  '/app.js': `
    let typed = '';
    const seen = [];
    $('reference').addEventListener('input', (event) => event.isTrusted && (typed = event.target.value));
    $('reference').addEventListener('keydown', (event) => {
      if (event.isTrusted && event.key === 'Escape') report('escape', [event.code, event.keyCode]);
    });
    for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
      $('sign').addEventListener(type, (event) => event.isTrusted && seen.push(type));
    }
    $('sign').addEventListener('click', () => {
      report('signed', { typed, seen, activated: navigator.userActivation.isActive });
      setTimeout(() => ($('status').textContent = 'Transfer signed'), 800);
    });`,
};

export const steps = [
  { do: 'type', role: 'textbox', name: 'Reference', text: 'Rent' },
  { do: 'press', key: 'Escape' },
  { do: 'click', role: 'button', name: 'Sign' },
  { do: 'wait-for-text', text: 'Transfer signed' },
];

export const expect = {
  escape: ['Escape', 27],
  signed: { typed: 'Rent', seen: ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'], activated: true },
};
