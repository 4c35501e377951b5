#!/usr/bin/env node
// Runs the hard pages against an MCP browser server. See README.md.
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { isDeepStrictEqual, parseArgs, stripVTControlCharacters } from 'node:util';
import { connect } from './mcp-client.mjs';
import { serve } from './server.mjs';
import { findRef, withoutEcho } from './snapshots.mjs';

const USAGE = 'Usage: node run.mjs [--cases DIR] [--only NAME] [--verbose] -- COMMAND ARGS...';
const CASE_TIMEOUT_MS = 60_000;
const PATIENCE_MS = 3_000; // for an element, a tab, a file or a report to turn up
const QUIET_MS = 400; // for a stray report to arrive after the right ones
const MAX_SCROLLS = 25;

/** Errors that say that the call or the tool broke, which is no judgement of the page. */
const BREAKDOWN = /^(?:invalid_arguments|unknown_tool|timeout|internal|daemon_\w+|browser_\w+|no_tab|page_crashed):/;

/** The tool refused the action. `mustFail` and `retryWith` accept this. */
class ToolError extends Error {}
/** The snapshot shows the element, and offers no ref for it. `mustFail` accepts this. */
class NoRef extends Error {}

const brief = (text, max = 240) => stripVTControlCharacters(text).replace(/\s+/g, ' ').trim().slice(0, max);

async function poll(attempt, ms = PATIENCE_MS) {
  for (const deadline = Date.now() + ms; ; await sleep(200)) {
    const result = await attempt();
    if (result || Date.now() > deadline) return result;
  }
}

async function withTimeout(promise, ms) {
  let timer;
  const late = new Promise(
    (_, reject) => (timer = setTimeout(reject, ms, new Error(`timed out after ${ms / 1000} s`))),
  );
  return Promise.race([promise, late]).finally(() => clearTimeout(timer));
}

// Steps

/** Maps each kind of step to tool calls. Every reply is appended to `replies`. */
function createActions({ client, schemas }, site, dir, replies) {
  const takes = (tool, property) => Boolean(schemas.get(tool)?.properties?.[property]);
  const [refKey, startKey, endKey] = takes('browser_click', 'target')
    ? ['target', 'startTarget', 'endTarget']
    : ['ref', 'startRef', 'endRef'];
  const remembered = new Map();

  async function call(tool, args = {}) {
    const { text, isError, ms } = await client.call(tool, args);
    replies.push(text);
    if (options.verbose) console.log(`> ${tool} ${JSON.stringify(args)} (${ms} ms)\n${text.slice(0, 3000)}\n`);
    if (!isError) return text;
    // A failed snapshot must never count as the refusal that a mustFail step asks for.
    throw new (tool === 'browser_snapshot' || BREAKDOWN.test(text) ? Error : ToolError)(`${tool}: ${brief(text)}`);
  }
  /** Applies `read` to the plain snapshot, and if that gives nothing, to one narrowed by `query`. */
  async function look(query, read) {
    const found = read(await call('browser_snapshot'));
    if (found || !takes('browser_snapshot', 'query')) return found;
    return read(withoutEcho(await call('browser_snapshot', { query })));
  }
  const sees = (text) => look(text, (snapshot) => snapshot.includes(text));
  async function refOf(step) {
    if (step.selector) return step.selector;
    if (step.ref) {
      if (!remembered.has(step.ref)) throw new Error(`no earlier step remembered "${step.ref}"`);
      return remembered.get(step.ref);
    }
    const find = (partial) => look(step.name, (snapshot) => findRef(snapshot, step, partial));
    const ref = (await poll(() => find(false))) ?? (await find(true));
    if (ref) return ref;
    const Failure = (await sees(step.name)) ? NoRef : Error;
    throw new Failure(`no ref for ${step.role ?? 'element'} "${step.name}" in the snapshot`);
  }
  const target = async (step) => ({ element: step.name ?? step.ref, [refKey]: await refOf(step) });
  const write = (files) =>
    Object.entries(files).map(([name, content]) => {
      writeFileSync(join(dir, name), content);
      return join(dir, name);
    });
  const holds = (path, content) => {
    try {
      return statSync(path).size === Buffer.byteLength(content) && readFileSync(path, 'utf8') === content;
    } catch {
      return false;
    }
  };

  const actions = {
    navigate: ({ path }) => call('browser_navigate', { url: site.origin + path }),
    back: () => call('browser_navigate_back'),
    click: async (step) => call('browser_click', { ...(await target(step)), delay: step.delay }),
    drop: async (step) => call('browser_drop', { ...(await target(step)), paths: write(step.files) }),
    hover: async (step) => call('browser_hover', await target(step)),
    type: async (step) =>
      call('browser_type', { ...(await target(step)), text: step.text, slowly: step.slowly, submit: step.submit }),
    select: async (step) => call('browser_select_option', { ...(await target(step)), values: step.values }),
    press: ({ key }) => call('browser_press_key', { key }),
    check: ({ role = 'checkbox', checked = true, ...step }) =>
      actions.fill({ fields: [{ ...step, role, value: String(checked) }] }),
    dialog: ({ accept, text }) => call('browser_handle_dialog', { accept, promptText: text }),
    'wait-for-text': ({ text }) => call('browser_wait_for', { text }),
    remember: async (step) => remembered.set(step.as, await refOf(step)),
    cue: () => site.cue(),

    async fill(step) {
      const fields = [];
      for (const field of step.fields) {
        fields.push({
          name: field.name,
          type: field.role ?? 'textbox',
          [refKey]: await refOf(field),
          value: field.value,
        });
      }
      await call('browser_fill_form', { fields });
    },
    async drag({ from, to }) {
      await call('browser_drag', {
        startElement: from.name,
        [startKey]: await refOf(from),
        endElement: to.name,
        [endKey]: await refOf(to),
      });
    },
    async upload(step) {
      await actions.click(step);
      await call('browser_file_upload', { paths: write(step.files) });
    },
    async scroll(step) {
      const wheel = schemas.has('browser_mouse_wheel');
      await (wheel ? actions.hover(step) : actions.click(step));
      for (let i = 0; i < MAX_SCROLLS; i++) {
        await (wheel ? call('browser_mouse_wheel', { deltaX: 0, deltaY: 300 }) : actions.press({ key: 'PageDown' }));
        await sleep(300);
        if (await sees(step.until)) return;
      }
      throw new Error(`"${step.until}" never came into the snapshot`);
    },
    async 'switch-tab'({ title }) {
      const list = () => call('browser_tabs', { action: 'list' });
      const line = await poll(async () =>
        (await list()).split('\n').find((row) => row.includes(title) && /^\W*\d/.test(row)),
      );
      if (!line) throw new Error(`no tab titled "${title}" in the list`);
      await call('browser_tabs', { action: 'select', index: Number(/\d+/.exec(line)[0]) });
    },
    async see({ text }) {
      if (!(await poll(() => sees(text)))) throw new Error(`"${text}" is not in the snapshot`);
    },
    async 'not-see'({ text }) {
      const shown = [];
      for (const one of [text].flat()) if (await sees(one)) shown.push(one);
      if (shown.length) throw new Error(`the snapshot shows ${JSON.stringify(shown)}`);
    },
    told({ text }) {
      if (!replies.at(-1).includes(text)) throw new Error(`the last reply does not mention "${text}"`);
    },
    async downloaded({ content }) {
      const saved = await poll(async () => {
        await call('browser_snapshot'); // gives the tool a chance to say where the file went
        const named = replies.join('\n').match(/(?:[A-Z]:)?[\w.~-]*[\\/][^\s"'`()<>]+\w/g) ?? [];
        return [...readdirSync(dir, { recursive: true }), ...named].some((path) => holds(resolve(dir, path), content));
      });
      if (!saved)
        throw new Error('the downloaded file is neither in the working directory nor at a path that a reply named');
    },
  };
  return actions;
}

async function perform(actions, step) {
  if (!actions[step.do]) throw new Error('unknown kind of step');
  try {
    await actions[step.do](step);
  } catch (error) {
    if (step.mustFail && (error instanceof ToolError || error instanceof NoRef)) return;
    if (step.retryWith && error instanceof ToolError) return actions[step.do]({ ...step, ...step.retryWith });
    throw error;
  }
  if (step.mustFail) throw new Error('the tool reported success where it must answer with an error');
}

/** Each expected key must be reported exactly once with its value, and nothing else may be. */
function differences(expect, reports) {
  const keys = new Set([...Object.keys(expect), ...reports.map(({ key }) => key)]);
  return [...keys].flatMap((key) => {
    const got = reports.filter((report) => report.key === key).map(({ value }) => value);
    const wanted = key in expect ? [expect[key]] : [];
    const show = (values) => values.map((value) => JSON.stringify(value)).join(' and ') || 'nothing';
    return isDeepStrictEqual(got, wanted) ? [] : [`${key}: expected ${show(wanted)}, got ${show(got)}`];
  });
}

/** Resolves with `{ failure, longestReply }`; `failure` is undefined if the case passed. */
async function runCase({ pages, steps, expect, timeout = CASE_TIMEOUT_MS }, tool, dir) {
  const site = await serve(pages);
  const replies = [];
  const actions = createActions(tool, site, dir, replies);
  let stage, failure;
  async function play() {
    for (const [i, step] of [{ do: 'navigate', path: '/' }, ...steps].entries()) {
      stage = `step ${i} (${[step.do, step.name ?? step.ref].filter(Boolean).join(' ')})`;
      await perform(actions, step);
    }
    stage = 'oracle';
    await poll(() => !differences(expect, site.reports).length);
    await sleep(QUIET_MS);
    const wrong = differences(expect, site.reports);
    if (wrong.length) throw new Error(wrong.join('; '));
  }
  try {
    await withTimeout(play(), timeout);
  } catch (error) {
    failure = `${stage}: ${brief(error.message, 400)}`;
    const wrong = site.reports.filter(({ key, value }) => !isDeepStrictEqual(value, expect[key]));
    if (wrong.length) failure = `WRONG ACTION ${brief(JSON.stringify(wrong), 200)}; ${failure}`;
  }
  site.close();
  return { failure, longestReply: Math.max(0, ...replies.map((reply) => reply.length)) };
}

async function startTool(commandLine, dir) {
  // The server runs in `dir`, so paths relative to the caller's directory are made absolute.
  const absolute = (arg) => (/[\\/.]/.test(arg) && existsSync(arg) ? resolve(arg) : arg);
  const [command, ...args] = commandLine.map((arg) => absolute(arg).replaceAll('{dir}', dir));
  const client = await connect(command, args, { cwd: dir });
  const site = await serve({ '/': '<title>Ready</title>' });
  try {
    const tools = await withTimeout(client.listTools(), CASE_TIMEOUT_MS);
    // Starts the browser now, so that its start is not charged to a case.
    await withTimeout(client.call('browser_navigate', { url: site.origin }), CASE_TIMEOUT_MS);
    return { client, schemas: new Map(tools.map((tool) => [tool.name, tool.inputSchema])) };
  } catch (error) {
    await client.close();
    throw error;
  } finally {
    site.close();
  }
}

// Main

function quit(message) {
  console.error(`${message}\n${USAGE}`);
  process.exit(2);
}

function readCommandLine() {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { cases: { type: 'string' }, only: { type: 'string', multiple: true }, verbose: { type: 'boolean' } },
    });
    const cases = resolve(values.cases ?? fileURLToPath(new URL('cases', import.meta.url)));
    const all = readdirSync(cases)
      .flatMap((file) => /^(.+)\.case\.mjs$/.exec(file)?.[1] ?? [])
      .sort();
    const unknown = values.only?.find((name) => !all.includes(name));
    if (!positionals.length) quit('No COMMAND given.');
    if (!all.length) quit(`No cases in ${cases}.`);
    if (unknown) quit(`No case named ${unknown}.`);
    return { cases, names: values.only ?? all, verbose: values.verbose, commandLine: positionals };
  } catch (error) {
    quit(error.message);
  }
}

const options = readCommandLine();
const root = realpathSync(mkdtempSync(join(tmpdir(), 'hard-pages-')));
let tool;
let dir;
let failed = 0;

async function finish(code) {
  await tool?.client.close();
  rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  process.exit(code);
}
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => finish(130));

for (const name of options.names) {
  let testCase;
  try {
    testCase = await import(pathToFileURL(join(options.cases, `${name}.case.mjs`)));
    if (!tool) dir = mkdtempSync(join(root, 'run-'));
    tool ??= await startTool(options.commandLine, dir);
  } catch (error) {
    console.error(`Could not run ${name}: ${error.message}`);
    await finish(2);
  }
  const start = Date.now();
  const { failure, longestReply } = await runCase(testCase, tool, dir);
  const cost = `${((Date.now() - start) / 1000).toFixed(1)} s, longest reply ${longestReply} chars`;
  console.log(failure ? `FAIL ${name} (${cost}) ${failure}` : `ok   ${name} (${cost})`);
  if (failure) {
    // The server may be stuck, or left with an open dialog: the next case gets a new one.
    failed++;
    await tool.client.close();
    tool = undefined;
  }
}
console.log(`${options.names.length - failed} passed, ${failed} failed`);
await finish(failed ? 1 : 0);
