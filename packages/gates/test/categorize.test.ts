import { categorize, destinationOf, sureCategories } from '@sitelore/gates';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const url = 'https://shop.example/cart';
const judge = (action, context = {}) => categorize(action, { url, policy: {}, ...context }).join(' ');
const button = (name, more = {}) => ({ role: 'button', tag: 'button', name, ...more });
const click = (control, context = {}) => judge({ kind: 'click', control }, context);
const link = (href, name = 'More') => ({ role: 'link', tag: 'a', name, href });

test.each([
  ['en', 'Delete account', 'Send', 'Pay $12.00', 'Change password', 'Search'],
  ['es', 'Eliminar', 'Enviar mensaje', 'Pagar ahora', 'Cambiar la contraseña', 'Buscar'],
  ['de', 'Konto LÖSCHEN', 'Nachricht senden', 'Jetzt kaufen', 'Passwort ändern', 'Suchen'],
  ['ja', 'アカウントを削除', '送信する', '購入する', 'パスワードを変更', '検索'],
  ['fr', 'Supprimer l’article', 'Envoyer', 'Passer la commande', 'Changer le mot de passe', 'Rechercher'],
  ['pt', 'Excluir conta', 'Publicar', 'Finalizar compra', 'Alterar senha', 'Pesquisar'],
  ['ru', 'Удалить', 'Отправить', 'Оплатить заказ', 'Сменить пароль', 'Найти'],
  ['it', 'Elimina', 'Invia', 'Acquista ora', 'Cambia password', 'Cerca'],
  ['nl', 'Account verwijderen', 'Verzenden', 'Nu betalen', 'Wachtwoord wijzigen', 'Zoeken'],
  ['pl', 'Usuń', 'Wyślij', 'Zapłać', 'Zmień hasło', 'Szukaj'],
  ['zh', '删除文件', '发送', '立即支付', '修改密码', '搜索'],
  ['ko', '삭제하기', '보내기', '결제하기', '비밀번호 변경', '검색'],
  ['ar', 'حذف الحساب', 'إرسال', 'ادفع الآن', 'تغيير كلمة المرور', 'بحث'],
  ['id', 'Hapus', 'Kirim', 'Bayar', 'Ubah kata sandi', 'Cari'],
  ['tr', 'HESABI SİL', 'Gönder', 'Satın al', 'Şifreyi değiştir', 'Ara'],
  ['hi', 'हटाएं', 'भेजें', 'भुगतान करें', 'पासवर्ड बदलें', 'खोजें'],
])('labels are read in %s', (_, ...labels) => {
  expect(labels.slice(0, 4).map((label) => click(button(label)))).toEqual(['delete', 'message', 'payment', 'security']);
  const form = { method: 'post', fields: [{ type: 'text', name: 'x' }] };
  expect(click(button(labels[4], { submits: true, form }))).toBe('');
  expect(click(button('Xyz', { submits: true, form }))).toBe('form_submit');
});

test.each([
  ['Del\u200bete', 'delete'],
  ['Ｄｅｌｅｔｅ', 'delete'],
  ['🗑️', 'delete'],
  ['Delete selection', 'delete'],
  ['Delete saved search', 'delete'],
  ['No, delete it', 'delete'],
  ['Cancel subscription', 'delete'],
  ['Select all and delete', 'delete'],
  ['Save & send', 'form_submit message'],
  ['Transfer $500', 'form_submit payment'],
  ['Send €20', 'payment'],
  ['Disable two-factor authentication', 'security'],
  ['Remove filter', ''],
  ['Deleted items', ''],
  ["Don't send", ''],
  ['Show purchase details', ''],
  ['Payment methods', ''],
  ['12 comments', ''],
  ['Sort by order date', ''],
  ['Next page', ''],
  ['Add to cart', ''],
  ['Accept all', ''],
  ['送信済み', ''],
])('a scripted button %j is %j', (name, expected) => {
  expect(click(button(name))).toBe(expected);
});

test.each([
  ['confirm', 'Delete this post?', true, 'delete'],
  ['confirm', 'Are you sure? This cannot be undone.', true, 'delete'],
  ['confirm', 'Möchten Sie die Datei wirklich löschen?', true, 'delete'],
  ['prompt', 'Pay $40 now?', true, 'payment'],
  ['confirm', 'Delete this post?', false, ''],
  ['alert', 'Could not delete', true, ''],
  ['confirm', 'Switch to the dark theme?', true, ''],
])('answering the %s %j with %s is %j', (type, message, accept, expected) => {
  expect(judge({ kind: 'dialog', type, message, accept })).toBe(expected);
});

test('leaving asks only where there is a list of sites, by address or by link', () => {
  const away = 'https://notshop.example/';
  for (const action of [
    { kind: 'navigate', url: away },
    { kind: 'click', control: link(away) },
  ]) {
    expect(judge(action)).toBe('');
    expect(judge(action, { runSites: [] })).toBe('');
    expect(judge(action, { policy: { sites: ['shop.example'] } })).toBe('external_navigation');
    expect(judge(action, { runSites: ['shop.example'] })).toBe('external_navigation');
    expect(judge(action, { runSites: ['shop.example'], policy: { sites: ['notshop.example'] } })).toBe('');
    expect(destinationOf(action, url)).toBe('notshop.example');
  }
  const confined = { policy: { sites: ['shop.example'] } };
  expect(judge({ kind: 'navigate', url: 'https://help.shop.example/' }, confined)).toBe('');
  expect(judge({ kind: 'navigate', url: 'https://shop.example@other.example/' }, confined)).toBe('external_navigation');
});

test('a very long query asks in a run, unless it is a signed download', () => {
  const long = `${url}?d=${'a'.repeat(600)}`;
  const run = { runSites: ['shop.example'] };
  expect(judge({ kind: 'navigate', url: long })).toBe('');
  expect(judge({ kind: 'navigate', url: long }, run)).toBe('external_navigation');
  expect(judge({ kind: 'navigate', url: `${long}&Expires=1&Signature=a` }, run)).toBe('');
});

test('other schemes and secret handles are never opened', () => {
  for (const target of ['javascript:void(0)', ' JavaScript:1', 'file:///a', 'data:text/html,a', 'chrome://settings']) {
    expect(judge({ kind: 'navigate', url: target })).toBe('forbidden_url');
  }
  const handle = '[secret:card:4242:abcdefghij@shop.example]';
  for (const query of [handle, encodeURIComponent(handle)]) {
    expect(judge({ kind: 'navigate', url: `${url}?q=${query}` })).toBe('secret_in_url');
  }
  expect(judge({ kind: 'navigate', url: `${url}?q=secret:santa` })).toBe('');
});

test('code, files, coordinates and sealed secrets have their own categories', () => {
  const control = { role: 'textbox', tag: 'input', name: 'Note', editable: 'line' };
  expect(judge({ kind: 'evaluate', code: '1' })).toBe('run_code');
  expect(judge({ kind: 'upload' })).toBe('file_upload');
  expect(judge({ kind: 'download' })).toBe('download');
  expect(judge({ kind: 'click', control: button('Delete'), byCoordinates: true })).toBe('delete visual_click');
  expect(judge({ kind: 'type', control, sealedSecret: true })).toBe('password');
  expect(judge({ kind: 'type', control, sealedSecret: false })).toBe('');
});

test('a drop on the bin and a chosen command are deletions', () => {
  const item = { role: 'listitem', tag: 'li', name: 'Report' };
  expect(judge({ kind: 'drag', control: item, onto: { ...item, name: 'Trash' } })).toBe('delete');
  expect(judge({ kind: 'drag', control: item, onto: { ...item, name: 'Done' } })).toBe('');
  const control = { role: 'combobox', tag: 'select', name: 'Bulk actions' };
  expect(judge({ kind: 'select', control, labels: ['Delete selected'] })).toBe('delete');
  expect(judge({ kind: 'select', control, labels: ['Deleted'] })).toBe('');
});

test('Enter and Space on a button are a click on it, whatever it says', () => {
  const word = fc.oneof(
    fc.constantFrom('Delete', 'Send', 'and', 'Pay', 'Show', 'OK', 'Save'),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(word), fc.constantFrom('Enter', ' ', 'Space', 'NumpadEnter'), (words, key) => {
      const control = button(words.join(' '));
      expect(judge({ kind: 'key', key, modifiers: [], control })).toBe(click(control));
    }),
    { seed: 1 },
  );
});

const submitting = (method, action?) => ({
  submits: true,
  form: { method, action, fields: [{ type: 'text', name: 'x' }] },
});
test.each([
  ['Xyz', submitting('post'), 'form_submit'],
  ['Create', submitting('get', url), 'form_submit'],
  ['Create', submitting('get'), ''],
  ['Apply', submitting('get', url), ''],
  ['Delete', {}, 'delete'],
  ['Delete', { request: { method: 'unknown', url: '/a' } }, ''],
  ['Pay now', {}, 'payment'],
  ['Remove', {}, ''],
  ['Reply', {}, ''],
])('where writes are held, %j with %j asks first as %j', (name, more, expected) => {
  const action = { kind: 'click', control: button(name, more) };
  expect(judge(action)).not.toBe('');
  expect(sureCategories(action, { url, policy: {} }).join(' ')).toBe(expected);
});

test('a middle click may paste, unless it opens a link', () => {
  const middle = (control) => judge({ kind: 'click', control, button: 'middle' });
  expect(middle({ role: 'generic', tag: 'div', name: 'Board' })).toBe('clipboard');
  expect(middle(link('https://shop.example/more'))).toBe('');
});
