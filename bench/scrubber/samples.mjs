// Seeded samples. No key is written out here: each is made when the script runs.
import { generateKeyPairSync } from 'node:crypto';

const DIGITS = '0123456789';
const UPPER = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ALNUM = UPPER + UPPER.toLowerCase() + DIGITS;
const HEX = `${DIGITS}abcdef`;
const WORDS = 'account billing client default export filter gateway handler invoice layout member notice'.split(' ');

let seed = 20_240_607;
function below(limit) {
  seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0;
  return Math.floor((seed / 2 ** 32) * limit);
}
const pick = (items) => items[below(items.length)];
const of = (alphabet, length) => Array.from({ length }, () => pick(alphabet)).join('');
const capital = (word) => word[0].toUpperCase() + word.slice(1);
const base64url = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
const password = () => `${capital(pick(WORDS))}${pick('!#%*')}${of(ALNUM, 4)}${below(100)}`;
const uuid = () => [8, 4, 4, 4, 12].map((length) => of(HEX, length)).join('-');

function luhn(prefix, length) {
  const body = prefix + of(DIGITS, length - prefix.length - 1);
  const sum = [...body].reverse().reduce((total, digit, i) => total + (i % 2 ? +digit : (digit * 2) % 9 || +digit), 0);
  return body + ((10 - (sum % 10)) % 10);
}

const pem = () =>
  generateKeyPairSync('rsa', { modulusLength: 1024 }).privateKey.export({ type: 'pkcs8', format: 'pem' });

const anywhere = (secret) => ({
  secret,
  text: pick([
    `- text: Copy ${secret} and keep it safe`,
    `- row: deploy | ${secret} | 2 days ago`,
    `{"id": 7, "value": "${secret}"}`,
    `- code [ref=e7]: ${secret}`,
  ]),
});
const within = (secret, ...places) => ({ secret, text: pick(places).replace('§', () => secret) });

/** Each gives `{ text, secret }`. */
export const secrets = {
  'GitHub token': () => anywhere(`ghp_${of(ALNUM, 36)}`),
  'npm token': () => anywhere(`npm_${of(ALNUM, 36)}`),
  'Slack token': () => anywhere(`xoxb-${of(DIGITS, 12)}-${of(DIGITS, 13)}-${of(ALNUM, 24)}`),
  'OpenAI key': () => anywhere(`sk-${of(ALNUM, 20)}${btoa('OpenAI')}${of(ALNUM, 20)}`),
  'Anthropic key': () => anywhere(`sk-ant-api03-${of(ALNUM, 93)}AA`),
  'SendGrid key': () => anywhere(`SG.${of(ALNUM, 22)}.${of(ALNUM, 43)}`),
  'Shopify token': () => anywhere(`shpat_${of(HEX, 32)}`),
  'AWS secret key': () => within(of(`${ALNUM}/+`, 40), 'AWS_SECRET_ACCESS_KEY=§', 'aws_secret_access_key = §'),
  'Private key': () => within(pem().trim(), '- code: §', 'key.pem\n§\n'),
  'Password in a URL': () =>
    within(of(ALNUM, 14), 'https://deploy:§@git.corp.test/a.git', 'postgres://app:§@db.corp.test:5432/app'),
  'AWS key id': () => anywhere(`AKIA${of(`${UPPER}234567`, 16)}`),
  'Stripe, Google or GitLab key': () =>
    anywhere(pick([`sk_live_${of(ALNUM, 24)}`, `AIza${of(ALNUM, 35)}`, `glpat-${of(ALNUM, 20)}`])),
  JWT: () => anywhere(`${base64url({ alg: 'HS256' })}.${base64url({ sub: of(DIGITS, 8) })}.${of(ALNUM, 43)}`),
  'Labelled password': () =>
    within(password(), 'Password: §', '{"db_password": "§"}', '- text: Your temporary password is §'),
  'Labelled token': () =>
    within(
      of(HEX, 32),
      '- textbox "API key" [ref=e3]: §',
      'https://a.test/cb?access_token=§&x=1',
      'Authorization: Bearer §',
      '- row: name | token\n- row: ci | §',
    ),
  Cookie: () => within(of(HEX, 26), 'Cookie: lang=en; visit=§', 'set-cookie: PHPSESSID=§; Path=/'),
  'One-time code': () =>
    within(of(DIGITS, 6), '- text: Your code is §', '§ is your verification code', 'Security code: §'),
  'Card number': () => anywhere(luhn(pick(['4', '51', '55']), 16).replace(/\d{4}(?=\d)/g, pick(['$&', '$& ', '$&-']))),
  'Unlabelled, 32 to 48 random characters': () => anywhere(of(ALNUM, 32 + below(17))),
};

/** Each gives text with no secret in it. */
export const harmless = {
  'Digests and UUIDs': () =>
    pick([
      `commit ${of(HEX, 40)}`,
      `sha256:${of(HEX, 64)}`,
      `- row: job | ${uuid()}`,
      `"integrity": "sha512-${of(ALNUM, 86)}=="`,
    ]),
  'Order numbers and timestamps': () =>
    pick([
      `Order ${of(DIGITS, 16)}`,
      `Tracking number: ${of(DIGITS, 18)}`,
      `"at": 17${of(DIGITS, 11)}`,
      `#${of(DIGITS, 3)}-${of(DIGITS, 7)}-${of(DIGITS, 7)}`,
    ]),
  'Unlabelled 16-digit numbers': () => `- row: parcel post | ${of(DIGITS, 16)} | sent`,
  Identifiers: () =>
    Array.from({ length: 6 }, () => capital(pick(WORDS))).join(pick(['', '_', '-', '/'])) + pick(['', 'V2', '64']),
  'Ids in URL paths, data URLs': () =>
    pick([
      `https://docs.test/d/${of(ALNUM, 44)}/edit`,
      `- /url: /f/${of(ALNUM, 33)}`,
      `data:image/png;base64,${of(ALNUM, 200)}`,
    ]),
  'Sign-in pages': () =>
    pick([
      '- textbox "Password" [filled] [ref=e12]',
      '- link "Forgot password?" [ref=e9]',
      '- text: Your password is incorrect',
      '- row: name | token | date',
      'Password: ********',
    ]),
  'Source code': () =>
    pick([
      `const token = await ${pick(WORDS)}.getToken();`,
      `password: ${pick(['string;', 'z.string().min(8),', 'req.body.password,'])}`,
      `api_key = os.environ["${pick(WORDS).toUpperCase()}_KEY"]`,
    ]),
  Placeholders: () =>
    pick([
      'Authorization: Bearer <token>',
      'API_KEY=YOUR_API_KEY',
      `ghp_${'x'.repeat(36)}`,
      'https://user:password@example.com',
      'token: {{ secrets.TOKEN }}',
    ]),
};

/** Units that are repeated to make a long text. Most are built to make a pattern start again and again. */
export const adversarial = {
  'one letter': 'a',
  digits: '4',
  spaces: ' ',
  'labels without values': 'password: ',
  'labels run together': 'token=token=',
  'label and open quote': 'password:"\\',
  'JWT beginnings': 'eyJ',
  'key prefixes': 'sk-a-',
  'key headers': `${'-'.repeat(5)}BEGIN PRIVATE KEY${'-'.repeat(5)}`,
  'URL beginnings': '://a:',
  cookies: 'cookie:a=',
  'table cells': 'token|',
  'handle beginnings': '[secret:a:',
  'marker beginnings': '<untruste',
  instructions: 'send password ',
  'zero-width characters': '\u200b',
};

export const typicalPage = () =>
  [...Object.values(harmless), ...Object.values(harmless), () => secrets['Labelled token']().text]
    .map((sample) => `${sample()}\n- text: The ${pick(WORDS)} page lists every ${pick(WORDS)} of this month.\n`)
    .join('');
