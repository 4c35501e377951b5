import { siteOf } from '@sitelore/scope';
import { findInstructions, revealInvisible, scrubLine } from '@sitelore/scrubber';
import { freeText } from './format/document.js';
import type { ItemDocument } from './item.js';
import { ownerOf, sitesOf } from './tombstones.js';

const MAX_OF_A_KIND = 5;
const HOST = String.raw`(?:[\p{L}\p{N}-]{1,63}\.){1,8}\p{L}{2,24}`;
const ADDRESSES = [
  // With a scheme, or with the two slashes that borrow the page's.
  /(?:\bhttps?:[/\\]{0,2}|(?<![\w/:])\/\/)([^\s<>"'`)/\\?#]{1,300})/giu,
  // Without: a mail address, a host before a path, or a host that nobody would take for a file name.
  new RegExp(String.raw`(?<=\w@)(${HOST})`, 'giu'),
  new RegExp(String.raw`(?<![\w./@-])(${HOST}(?=\/)|www\.${HOST}|${HOST}(?<=\.(?:com|net|org|io))\b)`, 'giu'),
];
const OTHER_SCHEMES = /\b(?:javascript|vbscript|data|file|ftp|wss?):(?=\S)/gi;

function linksAway(document: ItemDocument, text: string): string[] {
  const owners = sitesOf(document).map(ownerOf);
  const hosts = ADDRESSES.flatMap((pattern) => [...text.matchAll(pattern)].map(([, host = '']) => host));
  const sites = hosts.map((host) => siteOf(`http://${host.replace(/[.,;:!]+$/, '')}`) ?? host);
  return [...sites.filter((site) => !owners.includes(ownerOf(site))), ...(text.match(OTHER_SCHEMES) ?? [])];
}

function listed(label: string, findings: string[]): string[] {
  const distinct = [...new Set(findings)];
  const shown = distinct.slice(0, MAX_OF_A_KIND).map((finding) => `${label}: ${scrubLine(finding, 100)}`);
  return distinct.length > MAX_OF_A_KIND ? [...shown, `${label}: ${distinct.length - MAX_OF_A_KIND} more`] : shown;
}

/** What a reviewer should look at twice. None of it stops an approval. */
export function warningsFor(document: ItemDocument, replaced: readonly ItemDocument[]): string[] {
  const text = freeText(document);
  const instructions = findInstructions(text)
    .map(({ start, end }) => scrubLine(text.slice(start, end), 90))
    // A finding made only of invisible characters has its own warning below.
    .flatMap((words) => (words ? `"${words}"` : []));
  const warnings = [
    ...listed('Reads like an instruction to the agent', instructions),
    ...listed('Links off the site', linksAway(document, text)),
  ];
  if (revealInvisible(text) !== text) warnings.push('Holds invisible characters');
  if (replaced.some(({ source }) => source === 'person')) warnings.push('Replaces something that you wrote');
  const sites = sitesOf(document);
  // The proposer reads these too, so the other sites are named only in the reviewer's diff.
  if (replaced.flatMap(sitesOf).some((site) => !sites.includes(site)))
    warnings.push('Replaces an item of another scope');
  if (document.supersedes && replaced.length === 0) warnings.push('What it corrects is no longer active');
  if (document.kind === 'skill') warnings.push('A general skill applies on every site');
  return warnings;
}
