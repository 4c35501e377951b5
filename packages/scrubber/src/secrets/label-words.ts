// The words that introduce a secret, as sources of regular expressions. Each may end a longer name: `db_password`.

export const PASSWORD_LABEL =
  'pass(?:word|wd|phrase|code|wort)|pwd|(?<=_)pass|kennwort|contraseña|mot de passe|senha|wachtwoord|hasło|пароль|密码|密碼|パスワード|비밀번호';

export const KEY_LABEL =
  '(?:api|access|secret|private|auth|account|licen[cs]e|signing|encryption|master|app|recovery|subscription)[ _-]?key(?:[ _-]?base)?';

export const TOKEN_LABEL =
  'token|secret|credentials?|[cx]srf|sess(?:ion)?[ _-]?(?:id|key)|(?<![a-z])(?:sid|session|auth|cookie)';

export const ANY_LABEL = `${PASSWORD_LABEL}|${KEY_LABEL}|${TOKEN_LABEL}`;
