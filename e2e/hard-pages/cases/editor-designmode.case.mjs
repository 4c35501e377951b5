export const about = 'TinyMCE-like';
export const pages = {
  '/': '<title>T</title><iframe id=f title="Rich text area"></iframe><button onclick="report(\'t\',f.contentDocument.body.innerText.trim())">Save</button><script>const d=f.contentDocument;d.open();d.write(\'<body contenteditable aria-label="Body"><p>Old</p></body>\');d.close()</script>',
};
export const steps = [
  { do: 'type', name: 'Body', text: 'Hello there' },
  { do: 'click', name: 'Save' },
];
export const expect = { t: 'Hello there' };
