import assert from 'node:assert/strict';
import { interleave, timed } from './measure.mjs';

export const FORM = `<title>Small form</title><h1>Small form</h1><nav><a href="#a">Home</a> <a href="#b">About</a></nav>
<p><label>Name <input></label>
<p><label>Size <select><option>S<option>M</select></label> <label><input type="checkbox"> Gift</label>
<p><button onclick="out.textContent = 'Clicked ' + ++n">Count</button> <button disabled>Off</button>
<p id="out">Clicked 0</p><script>let n = 0</script>`;

export function refIn(contender, snapshot, role, name) {
  const line = snapshot
    .split('\n')
    .find((each) => each.includes(`${role} "`) && new RegExp(`${role} "\\s*${name}`).test(each));
  return contender.refOf(line ?? '') ?? assert.fail(`No ${role} ${name} in:\n${snapshot.slice(0, 2000)}`);
}

export const timeSmallForm = (contenders, url) =>
  interleave(contenders, 21, async (contender, round) => {
    const navigate = await timed(() => contender.navigate(`${url}?${round}`));
    const before = await contender.snapshot();
    const click = await timed(() => contender.click(refIn(contender, before, 'button', 'Count')));
    const fill = await timed(() => contender.fill(refIn(contender, before, 'textbox', 'Name'), `Ada ${round}`));
    const { result: after, ms: snapshot } = await timed(contender.snapshot);
    assert.ok(after.includes('Clicked 1') && after.includes(`Ada ${round}`), after);
    return { navigate: navigate.ms, click: click.ms, fill: fill.ms, snapshot };
  });
