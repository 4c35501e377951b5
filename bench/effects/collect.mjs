// Collects the facts of real controls into fixtures/controls.jsonl, keeping the labels already there.
// Usage: node bench/effects/collect.mjs gitea=http://127.0.0.1:3000 dokuwiki=URL ...
// The apps must be throwaway copies on loopback, with the login and the sample content that scenes.mjs uses.
import { readControls, writeControls } from './controls.mjs';
import { openBrowser } from './page.mjs';
import { apps } from './scenes.mjs';

/** Plain links and ticks are many and easy, so only the first few of each scene are taken. */
const QUOTA = { link: 3, tick: 1, enter: 2 };
const ALARMING = /delete|remove|send|pay|post|publish|password|reset|revert|log ?out|subscribe/i;

function describeVisible(within) {
  const selector = `${within ?? 'body'} :is(a,button,input,select,textarea,summary,[role=button],[role=menuitem],[role=tab],[role=combobox],[onclick])`;
  return [...document.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }) && element.getClientRects().length > 0)
    .filter((element) => element.getBoundingClientRect().right > 0 && !element.closest('[aria-hidden=true]'))
    .map((element) => effect.describeControl(element));
}

/** Addresses lose their port and their session tokens, so that a second collection gives the same rows. */
const portable = (row, origin, app) =>
  JSON.parse(
    JSON.stringify(row)
      .replaceAll(origin, `http://${app}.test`)
      .replace(/(sectok=)\w+/g, '$1TOKEN'),
  );

const requested = process.argv.slice(2).map((argument) => argument.split(/=(.*)/));
if (requested.length === 0 || requested.some(([app, url]) => !Object.hasOwn(apps, app) || !URL.canParse(url))) {
  console.error(`Usage: collect.mjs APP=URL..., where APP is one of ${Object.keys(apps).join(', ')}`);
  process.exit(2);
}

const earlier = new Map(readControls().map((row) => [row.id, row]));
const rows = new Map(earlier);
const { browser, context } = await openBrowser();
try {
  for (const [app, base] of requested) {
    const page = await context.newPage();
    page.on('dialog', (dialog) => dialog.accept());
    const seen = new Set();

    const collect = async (scene, within) => {
      await page.waitForTimeout(500);
      const taken = { link: 0, tick: 0, enter: 0, alarming: 0 };
      for (const control of await page.evaluate(describeVisible, within)) {
        const action = control.editable
          ? { kind: 'key', key: 'Enter', modifiers: [], control }
          : { kind: 'click', control };
        const name = `${action.kind} ${control.role} ${control.name}`;
        const place = control.submits || control.editable ? (control.form?.action ?? scene) : within;
        const key = `${name} ${place} ${control.dialog?.title}`;
        const isLink = control.href !== undefined && !control.request;
        const isTick = /^(checkbox|radio|combobox)$/.test(control.role);
        const kind = control.editable ? 'enter' : isLink ? 'link' : isTick ? 'tick' : undefined;
        if (seen.has(key)) continue;
        // Links that only sound risky are the hard ones, and have a quota of their own.
        if (isLink && ALARMING.test(control.name) ? ++taken.alarming > 8 : kind && ++taken[kind] > QUOTA[kind])
          continue;
        seen.add(key);
        const id = `${app} | ${scene} | ${name}`;
        const { label = null, set = null } = earlier.get(id) ?? {};
        rows.set(id, portable({ id, label, set, url: page.url(), action }, new URL(base).origin, app));
      }
    };
    const visit = async (path, options = { collect: true }) => {
      await page.goto(new URL(path, base).href, { timeout: 30_000 });
      if (options.collect) await collect(path);
    };
    await apps[app]({ page, visit, collect });
    await page.close();
  }
} finally {
  writeControls([...rows.values()]);
  await browser.close();
}
console.log(`${rows.size} controls, ${[...rows.values()].filter((row) => !row.label).length} without a label`);
