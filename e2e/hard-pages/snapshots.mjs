// Finds refs in the snapshot of any browser server.

const REF = /\b(?:ref|uid)[=:] ?"?([^\s\],)"']*[^\s\],)"':])|\[(@?[a-z]+\d\w*)\]|(?:^|\s)(@[a-z]*\d\w*)/;
const QUOTED = /(?<![=\w])"((?:[^"\\]|\\.)*)"/;
const TEXT_ROLE = /^(text|statictext|label|labeltext)$/;

/** Splits a line such as `- button "Save" [ref=e3]: text`; the order of its parts is free. */
function parseLine(line) {
  const label = QUOTED.exec(line)?.[1].replace(/\\(.)/g, '$1');
  const rest = line.replace(QUOTED, '');
  const ref = REF.exec(rest)?.slice(1).find(Boolean);
  const bare = rest.replace(REF, '').replace(/\[[^\]]*\]/g, '');
  const role = /[a-z]+/i.exec(bare)?.[0].toLowerCase();
  return { role, label, ref, text: /: (.*)$/.exec(bare)?.[1].trim() };
}

/** The ref of the best match: a control of that name, else that very text, else (if `partial`) a line containing it. */
export function findRef(snapshot, { role, name, after }, partial) {
  let lines = snapshot.split('\n');
  if (after) {
    const anchor = lines.findIndex((line) => line.includes(after));
    lines = anchor < 0 ? [] : lines.slice(anchor);
  }
  const nodes = lines
    .filter((line) => line.includes(name))
    .map(parseLine)
    .filter((node) => node.ref && (!role || node.role === role));
  const best =
    nodes.find((node) => node.label === name && !TEXT_ROLE.test(node.role)) ??
    nodes.find((node) => node.label === name || node.text === name) ??
    (partial ? nodes[0] : undefined);
  return best?.ref;
}

/** Drops lines such as `No matches for "x"`, which repeat the query and say nothing of the page. */
export function withoutEcho(snapshot) {
  const isEcho = (line) => !REF.test(line) && /\b(query|match\w*|found|search\w*|results?|filter\w*)\b/i.test(line);
  return snapshot
    .split('\n')
    .filter((line) => !isEcho(line))
    .join('\n');
}
