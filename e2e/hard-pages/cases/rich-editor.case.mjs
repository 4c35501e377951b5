export const about =
  'A contenteditable editor that undoes any edit not made through the browser; a draft is replaced with RTL, CJK and emoji text.';

export const pages = {
  '/': `<title>Compose</title>
<div id="editor" contenteditable role="textbox" aria-multiline="true" aria-label="Message"
  style="border: 1px solid; min-height: 90px; white-space: pre-wrap"><p>Old <b>draft</b></p></div>
<button onclick="report('posted', model)">Post</button>
<script>
  const editor = $('editor');
  let model = editor.textContent;
  editor.addEventListener('input', (event) => event.isTrusted && (model = editor.textContent));
  const reconcile = () => editor.textContent !== model && (editor.textContent = model);
  new MutationObserver(() => setTimeout(reconcile)).observe(editor, { subtree: true, childList: true, characterData: true });
</script>`,
};

const text = 'Hi <b> שלום مرحبا 你好 👩🏽‍🚀';

export const steps = [
  { do: 'see', text: 'draft' },
  { do: 'type', role: 'textbox', name: 'Message', text },
  { do: 'click', role: 'button', name: 'Post' },
];

export const expect = { posted: text };
