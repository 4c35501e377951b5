import { attr, findAllIn, parentOf, textOf } from '../dom.js';
import { labelsOf } from '../name.js';

export type Sensitivity = 'password' | 'code' | 'card';

const CARD =
  /\b(?:(?:card|cc) ?(?:number|num|no|nr|code|exp\w*|verification|security)|(?:credit|debit) ?card$|cv[vc]2?|csc|cvn)\b|kartennummer|kartenprüf|num[eé]ro de (?:la )?carte|n[uú]mero (?:de (?:la )?tarjeta|do cart[aã]o)|numero (?:della )?carta|kaartnummer|numer karty|номер карты|カード番号|卡号|卡號|카드 ?번호/;
const OTHER_CARD = /\b(?:loyalty|library|id|identity|member\w*|sim|type|holder)\b/;
const CODE =
  /\b(?:t?otp\w*|2fa|mfa|one ?time ?(?:code|pass\w*|pin)|two ?(?:factor|step)|(?:verification|verify|security|authentication|authenticator|auth|sms|login|sign in|recovery|backup|digit) ?code)\b|(?:bestätigungs|sicherheits|verifizierungs|verificatie|einmal)code|c[oó]digo de (?:verifica|segur)|code de (?:vérification|sécurité)|codice di (?:verifica|sicurezza)|kod weryfikacyjny|код подтверждения|(?:確認|認証)コード|验证码|驗證碼|인증 ?번호/;
const PASSWORD =
  /\b(?:pass ?(?:word|wd|phrase|code)\d?|pwd|^pin$)\b|passwort|kennwort|contraseña|mot de passe|\bsenha\b|wachtwoord|hasło|пароль|パスワード|密码|密碼|비밀번호/;
/** Fields about a secret that do not hold it. */
const ABOUT =
  /\b(?:hint|search|filter|length|policy|question|user ?name|e ?mail(?: address)?$|phone(?: number)?$|captcha)\b/;
const TYPED = new Set(['text', 'password', 'tel', 'number']);

/** A "show password" button turns the field into a text field; it is still the same secret. */
const seenAsPassword = new WeakSet<Element>();

const toWords = (text: string | null | undefined): string =>
  (text ?? '')
    .slice(0, 120)
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[\s_\-.:*[\]]+/g, ' ')
    .trim();

/** One of the row of one-character boxes into which a code is typed. */
function isDigitBox(input: HTMLInputElement): boolean {
  if (input.maxLength !== 1) return false;
  const parent = parentOf(input);
  return [parent, parent && parentOf(parent)].some((row) => {
    const boxes = row ? findAllIn(row, 'input[maxlength="1"]').length : 0;
    return boxes >= 4 && boxes <= 8;
  });
}

function labelText(input: HTMLInputElement): string {
  const root = input.getRootNode();
  const ids = attr(input, 'aria-labelledby')?.split(/\s+/) ?? [];
  const named = root instanceof Document || root instanceof ShadowRoot ? ids.map((id) => root.getElementById(id)) : [];
  return [...labelsOf(input), ...named].map((label) => (label ? textOf(label) : '')).join(' ');
}

/** `label` saves looking it up, which costs a pass over the whole page. */
export function sensitivityOf(element: Element, label?: string): Sensitivity | undefined {
  const isInput = element instanceof HTMLInputElement;
  if (!isInput && !(element instanceof HTMLSelectElement) && !(element instanceof HTMLTextAreaElement))
    return undefined;
  const autocomplete = attr(element, 'autocomplete')?.toLowerCase() ?? '';
  if (/\bcc-(?:number|csc|exp)/.test(autocomplete)) return 'card';
  if (autocomplete.includes('one-time-code')) return 'code';
  if (!isInput || !TYPED.has(element.type)) return undefined;
  if (element.type === 'password') seenAsPassword.add(element);

  const texts = [
    label ?? labelText(element),
    attr(element, 'aria-label'),
    element.placeholder,
    element.name,
    element.id,
  ];
  const all = texts.map(toWords);
  const words = all.filter((text) => !ABOUT.test(text));
  const says = (pattern: RegExp): boolean => words.some((text) => pattern.test(text));
  if (says(CARD) && !says(OTHER_CARD)) return 'card';
  if (says(/security code/) && (element.maxLength === 3 || element.maxLength === 4)) return 'card';
  if (says(CODE) || isDigitBox(element)) return 'code';
  if (seenAsPassword.has(element) || autocomplete.includes('-password')) return 'password';
  const numeric = element.inputMode === 'numeric' || element.type !== 'text' || element.maxLength === 6;
  if (numeric && says(/^(?:enter (?:the |your )?)?code$/) && !says(/zip|post|area|country|promo|sort/)) return 'code';
  if (says(PASSWORD) && words.length === all.length) return 'password';
  return /disc|circle|square/.test(getComputedStyle(element).getPropertyValue('-webkit-text-security'))
    ? 'password'
    : undefined;
}

/** Password, one-time-code and card fields, whose values are never shown. */
export const isSensitiveField = (element: Element): boolean => sensitivityOf(element) !== undefined;
