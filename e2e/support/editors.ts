// Real code editors and a real terminal, each on a page whose Save button posts what the library itself holds.
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

let bundle: string | undefined;
const codeMirror6 = (): string =>
  (bundle ??= buildSync({
    stdin: {
      contents: `import { EditorView, basicSetup } from 'codemirror';
        import { javascript } from '@codemirror/lang-javascript';
        Object.assign(window, { EditorView, basicSetup, javascript });`,
      resolveDir: fileURLToPath(new URL('.', import.meta.url)),
    },
    bundle: true,
    write: false,
  }).outputFiles[0].text);

const monaco = (doc) =>
  `<div id="box" style="height: 300px"></div><script src="/npm/monaco-editor/min/vs/loader.js"></script>
  <script>
    require.config({ paths: { vs: '/npm/monaco-editor/min/vs' } });
    require(['vs/editor/editor.main'], () => {
      const editor = monaco.editor.create($('box'), { value: ${doc}, language: 'java', ariaLabel: 'Script', autoIndentOnPaste: true });
      ready(() => editor.getValue());
    });
  </script>`;

const LIBRARIES = {
  Monaco: monaco,
  'CodeMirror 5': (doc, options) =>
    `<link rel="stylesheet" href="/npm/codemirror5/lib/codemirror.css">
    <label for="source">Script</label><textarea id="source"></textarea>
    ${['lib/codemirror', 'mode/javascript/javascript', 'addon/edit/closebrackets', 'keymap/vim'].map((file) => `<script src="/npm/codemirror5/${file}.js"></script>`).join('')}
    <script>
      $('source').value = ${doc};
      const editor = CodeMirror.fromTextArea($('source'), { lineNumbers: true, autoCloseBrackets: true, ${options} });
      ready(() => editor.getValue());
    </script>`,
  'CodeMirror 6': (doc) =>
    `<style>.cm-editor { height: 300px }</style><div id="box"></div><script src="/codemirror6.js"></script>
    <script>
      const label = EditorView.contentAttributes.of({ 'aria-label': 'Script' });
      const view = new EditorView({ doc: ${doc}, extensions: [basicSetup, javascript(), label], parent: $('box') });
      ready(() => view.state.doc.toString());
    </script>`,
};
export const EDITORS = Object.keys(LIBRARIES);

export const editorPages = (library: string, doc: string, options = '') => ({
  '/': `<title>Editor</title><p id="state"></p><button id="save">Save</button>
    <script>
      function ready(text) {
        $('save').onclick = () => fetch('/save', { method: 'POST', body: JSON.stringify({ text: text() }) });
        $('state').textContent = 'Ready';
      }
    </script>${LIBRARIES[library](JSON.stringify(doc), options)}`,
  '/save': 'Saved',
  '/codemirror6.js': ({ res }) => res.writeHead(200, { 'content-type': 'text/javascript' }).end(codeMirror6()),
});

/** It posts each line with every byte that it was sent. After `login` it echoes nothing. */
export const terminalPages = () => ({
  '/': `<title>Shell</title><link rel="stylesheet" href="/npm/@xterm/xterm/css/xterm.css">
    <dialog open><div id="box"></div></dialog><script src="/npm/@xterm/xterm/lib/xterm.js"></script>
    <script>
      const shell = new Terminal({ cursorBlink: true, rows: 6, cols: 50 });
      shell.open($('box'));
      shell.write('Welcome\\r\\n$ ');
      let line = '', isSilent = false;
      shell.onData((data) => {
        if (data !== '\\r') return (line += data), isSilent || shell.write(data);
        fetch('/run', { method: 'POST', body: JSON.stringify({ text: line }) });
        isSilent = line === 'login';
        shell.write(isSilent ? '\\r\\nPassword: ' : '\\r\\n' + '.\\r\\n'.repeat(5) + 'ran ' + line.length + '\\r\\n$ ');
        line = '';
      });
    </script>`,
  '/run': 'Ran',
});

export const textsSent = (site): string[] => site.posts.splice(0).map(({ body }) => JSON.parse(body).text);

export const program = (count: number): string =>
  Array.from({ length: count }, (_, n) => (n % 10 === 5 ? '' : `\tcall(${n}, "host${n} up");`)).join('\n');
/** Typed key by key, it would be indented and have its brackets closed. */
export const AWKWARD = 'if (a) {\n      b("x\n\n\tc[ é 😀  \n        }\n';
