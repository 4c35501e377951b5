// A GET can change things too, and no network rule sees that. These checks lean towards leaving a link alone.
import { categorize } from '@sitelore/gates';
import { COMMAND_KEY } from './address.js';
import { decoded, setOf, wordsOf } from './words.js';

const SIGN_OUT =
  /(?:log|sign) ?(?:out|off)|end ?session|abmelden|ausloggen|d[eé]connex|d[eé]connect|cerrar sesi|\bsalir\b|\bsair\b|\besci\b|disconne|uitloggen|afmelden|wyloguj|выйти|выход|çıkış|keluar|退出|登出|注销|ログアウト|サインアウト|로그아웃|تسجيل الخروج|लॉग आउट/iu;
const VERBS = setOf(`accept activate approve ban block buy cancel clear close confirm deactivate decline del delete deny
  destroy disable discard dismiss downvote drop empty enable erase flush follow impersonate install kill leave like lock
  mark merge mute pay pin publish purge reboot reject remove reopen resend reset restart restore revert revoke rm
  rollback run save send set shutdown star start stop subscribe switch sync terminate toggle trash trigger unblock undo
  unfollow uninstall unlike unlink unlock unpin unpublish unstar unsubscribe unwatch update upvote verify vote watch wipe`);
/** These name a list or a form on their own, and an action after a record or as a query's command. */
const VERBS_ON_RECORD = setOf('add archive complete copy done duplicate hide join move read unread');
/** Also the names of ordinary pages, so they count only as `VERBS_ON_RECORD` do. */
const ALSO_NOUNS = setOf('start install');
const EDITORS = setOf('edit compose create');
const NEVER_A_NOUN = /delete|remove|destroy|unsubscribe|revoke|purge|addtocart/;
const TOKEN_KEY = /csrf|xsrf|nonce|sectok|sesskey|token|signature|^sig$/i;
const FILE =
  /\.(?:7z|apk|atom|avi|bundle|bz2|css|csv|deb|diff|dmg|docx?|epub|exe|gif|gz|ics|ico|iso|jpe?g|js|json|mov|mp[34]|msi|patch|pdf|png|pptx?|rar|rpm|rss|svg|tar|tgz|txt|wav|web[mp]|woff2?|xlsx?|xml|xz|zip)$/i;

/** Whether opening this address may sign the person out or change something. */
export function urlChangesState(address: string): boolean {
  const { pathname, searchParams, hash } = new URL(address);
  const route = /^#!?\//.test(hash) ? hash : '';
  const segments = `${pathname}/${route}`.split('/').map((segment) => wordsOf(decoded(segment)));
  const commands = [...searchParams].flatMap(([key, value]) => (COMMAND_KEY.test(key) ? [wordsOf(value)] : []));
  const keys = [...searchParams.keys()].map(wordsOf);
  const isVerb = (word = ''): boolean => VERBS.has(word) && !ALSO_NOUNS.has(word);
  const isAnyVerb = (word = ''): boolean => VERBS.has(word) || VERBS_ON_RECORD.has(word);
  const namesAction = (words: string[]): boolean =>
    SIGN_OUT.test(words.join(' ')) || NEVER_A_NOUN.test(words.join('')) || isVerb(words[0]);
  const namesRecord = segments.some((words) => /^\d/.test(words[0] ?? '')) || searchParams.has('id');
  return (
    [...segments, ...keys].some(namesAction) ||
    commands.some((words) => namesAction(words) || words.some(isAnyVerb)) ||
    (namesRecord && isAnyVerb(segments.findLast((words) => words.length > 0)?.[0])) ||
    [...searchParams].some(([key, value]) => SIGN_OUT.test(decoded(value)) || (value !== '' && TOKEN_KEY.test(key)))
  );
}

/** The same for a link's words, in the languages that the gates read. */
export function labelChangesState(label: string): boolean {
  const [first = '', ...rest] = wordsOf(label);
  if (SIGN_OUT.test(label) || (VERBS.has(first) && !ALSO_NOUNS.has(first) && rest.length < 4)) return true;
  const control = { role: 'button', tag: 'button', name: label };
  return categorize({ kind: 'click', control }, { url: 'https://site.invalid/', policy: {} }).some((category) =>
    ['delete', 'payment', 'message', 'security'].includes(category),
  );
}

/** Opening an editor can lock its record or make a draft. Its address is worth knowing, and is not opened. */
export function opensEditor(address: string): boolean {
  const { pathname, searchParams, hash } = new URL(address);
  const commands = [...searchParams].flatMap(([key, value]) => (COMMAND_KEY.test(key) ? [value] : []));
  return [pathname, hash, ...commands].flatMap(wordsOf).some((word) => EDITORS.has(word));
}

export const isFile = (address: string): boolean => FILE.test(new URL(address).pathname);
