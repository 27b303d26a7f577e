import fc from 'fast-check';
import { parse as parseToml } from 'smol-toml';
import { describe, expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { maskSecrets, secretMasker } from '../../src/core/secrets.js';
import { grammarOf, withTree } from '../../src/evidence/code/parser.js';

const RANDOM = `Zq8${'x7KP'.repeat(9)}`;
const edge = (word) => `-----${word} RSA ${['PRIVATE', 'KEY'].join(' ')}-----`;

/** Each `§` is a secret. */
const SECRETS = {
  'a.js': [
    'const password = "§";',
    "const db = { 'password': '§', user: 'sam' };",
    'const key = process.env.JWT_SECRET || "§";',
    'const key = process.env["JWT_SECRET"] ?? `§`;',
    'const apiKey =\n  "§";',
    'const secret = "§" +\n  "§";',
    'const API_KEYS = ["§", "§"];',
    'const signingKey = Buffer.from("§");',
    'if (user.token !== "§" || "§" === password) fail();',
    'expect(user.password).toBe("§");',
    'await page.getByLabel("Password").fill("§");',
    'await page.fill("#password", "§");',
    'fetch("/in?user=sam&access_token=§&page=2");',
    'connect("postgres://sam:§@db/shop");',
    'const body = "{\\"password\\": \\"§\\"}";',
    'const password = process.env.DB || "§";',
    'const password = live ? "§" : "§";',
    'const STRIPE_KEY = "§x123";',
    'jwt.sign({ a: 1, "b": 2 }, "§", options);',
    'const quote = /"/; const secret = "§";',
    'await login("sam", "§"); await signInAs(page, "kim", "§");',
    'const apiKeys = { shop: "§", bank: "§" };',
    '// password: §',
    '/* const token = "§" */',
  ],
  'i18n/sync.js': ['const apiKey = "§";'],
  'a.ts': ['const clientSecret: string | undefined = "§";'],
  'a.py': [
    'SECRET_KEY = os.environ.get("SECRET_KEY", "§")',
    'password: Optional[str] = b"§"',
    'password: SecretStr = SecretStr("§")',
    'parser.add_argument("--password", default="§")',
    'SECRET = """\n§\n§\n"""',
    'SECRET = (\n  "§"\n  "§"\n)',
    'connect(user="sam", passwd="§")',
    'run(["login", "--token", "§"])',
    'password = os.getenv("DB", "§")',
    'get(url, auth=("sam", "§"))',
    'passwords = {"sam": "§", "kim": "§"}',
    'assertEqual(user.password, "§")',
    'SECRET_KEY = "This is § too"',
    'password = "correct horse §"',
  ],
  'a.go': ['package a\nvar dbPass string = "§"', 'package a\nvar jwtKey = []byte("§")'],
  'A.java': ['class A { void a() { source.setPassword("§"); if (password.equals("§")) b(); } }'],
  'a.rb': ['config = { :password => "§", api_key: "§" }'],
  'a.rs': ['const TOKEN: &\'static str = "§";'],
  'a.php': ['<?php define("DB_PASSWORD", "§"); $pwd = \'§\';'],
  'a.c': ['#define WIFI_PASSWORD "§"\nchar secret[] = "§";\n'],
  'a.sh': ['export DB_PASSWORD=§', 'PGPASSWORD=§ psql shop', 'login --password §', 'curl -u sam:§ https://shop.test'],
  'a.yml': [
    'POSTGRES_PASSWORD: §',
    'password: §(1)',
    'run: mysql -u root -p§ shop',
    'run: |\n  curl -H "Authorization: Bearer §"',
    'DB_PASS: § # live',
    'SECRET_KEY_BASE: §$x',
    'password: two § words',
    'password: &main §',
    'env:\n  - DB_PASSWORD=§',
    'env:\n  - name: DB_PASSWORD\n    value: §',
    'db: { user: sam, password: §, port: 1 }',
    'env: [A=b, TOKEN=§]',
    'private_key: |\n  §\n  §\nnext: 1',
    'passwords:\n  sam: §\n  kim: "§"\nnext: 1',
    'api_keys:\n  - §\n  - "§"',
    `password: $\{DB_PASSWORD:-§}`,
  ],
  'a.json': [
    '{"Db": "Server=db;User Id=sa;Password=§;"}',
    '{"name": "API_TOKEN", "value": "§"}',
    '{"_authToken": "§"}',
  ],
  'a.conf': ['requirepass §'],
  'a.toml': ['[db]\npassword = "§"'],
  'a.properties': ['spring.datasource.password=§', 'db.password.live = §'],
  'a.xml': ['<password>§</password>', '<add key="ApiKey" value="§"/>', '<string name="api_key">§</string>'],
  'a.tf': ['variable "db_password" {\n  type    = string\n  default = "§"\n}'],
  'a.sql': ["CREATE USER sam WITH PASSWORD '§';", "CREATE USER sam IDENTIFIED BY '§';"],
  Dockerfile: ['ENV API_TOKEN §', 'ENV A=b API_TOKEN=§'],
  '': ['Sign in as sam, password: §', 'Set API_KEY=§ first.'],
};

const ORDINARY = {
  'a.py': [
    'token = next_token()',
    'MAX_TOKENS = 500',
    'max_token = 128000',
    'PASSWORD_MIN_LENGTH = 8',
    'def login(password: str, token: Optional[Token] = None) -> Token:\n    """Signs in."""',
    'connect(password=password, token=token2)',
    'password = form.get("password")',
    'TOKEN_URL = "/oauth/token"',
    'fields = ["username", "password", "email"]',
    'token = f"{prefix}-{body}"',
    'raise ValueError("Invalid token: " + token + " for sam")',
    'run("UPDATE users SET password=%s, token=:token WHERE secret = ?")',
  ],
  'a.ts': [
    'type Token = "word" | "number";',
    'if (typeof password === "string" && token === "(") go();',
    'const type = shown ? "password" : "text";',
    'const url = "/in?token=" + token + "&page=2";',
    `const headers = { Authorization: \`Bearer $\{token}\`, credentials: "include" };`,
    'const errors = { password: "Must have 8 characters", invalidToken: "Expired" };',
    'const RESET_PASSWORD = "resetPassword", author = "Sam", cacheKey = "users", key = "address_line1", compass = "north";',
    'import a from "components/UI/forms/Step2AddressFields";',
    'logInfo("cart", "emptied"); loginAs(page, "admin"); const password = { label: "Word" };',
    'const sortKeys = { first: "name" };',
    'const agent = process.env.npm_config_user_agent2;',
  ],
  'package.json': ['{"scripts": {"test:token": "vitest run token"}}'],
  Makefile: ['test-token: build lint'],
  'a.js': [
    'if (token.raw === "name") go();',
    'const pages = { "/reset-password": "Reset", password: "form.password" };',
  ],
  'a.go': ['const q = `UPDATE users SET password=$20, api_key=$21`'],
  'a.json': ['{"jsonwebtoken": "^9.0.2"}'],
  'a.yml': [
    `token: $\{{ secrets.TOKEN }}`,
    'password: $DB_PASSWORD',
    'token_ttl: 3600',
    'id-token: write',
    'secrets:\n  - db_password',
    'secrets:\n  db:\n    file: ./db.txt',
    'password:\n  type: string\n  minLength: 8',
  ],
  'a.html': ['<input type="password" name="password" id="form-password"><label for="password">Your word</label>'],
  'a.vue': ['<Form :token="session.token" @reset-password="open" />'],
  'locales/fr.json': ['{"password": "Mot de passe"}'],
  '': ['token: refresh it before it expires'],
};

const rows = (table) => Object.entries(table).flatMap(([file, texts]) => texts.map((text) => [file, text]));
const parses = async (file, text) => {
  const parse = { yml: parseYaml, json: JSON.parse, toml: parseToml }[file.split('.').at(-1)];
  if (parse) return parse(text) !== undefined;
  return !grammarOf(file) || withTree(file, text, (tree) => !tree.rootNode.hasError);
};

describe('a value under the name of a secret', () => {
  test.each(rows(SECRETS))('is masked in %s: %j', async (file, template) => {
    for (const value of ['QUINCE', 'quinceJam', 'quince-42']) {
      for (const eol of ['\n', '\r\n']) {
        const text = template.replaceAll('§', value).replaceAll('\n', eol);
        const masked = maskSecrets(text, file);
        // Items that read as names are references, as Compose's `secrets` are.
        if (template.includes('api_keys:') && !/\d/.test(value)) continue;
        expect(masked).not.toMatch(/quince/i);
        expect(masked.split(eol)).toHaveLength(text.split(eol).length);
        expect(await parses(file, masked)).toBe(true);
        expect(maskSecrets(masked, file)).toBe(masked);
      }
    }
  });

  test('is masked when it is a number, and the data still parses', () => {
    expect(JSON.parse(maskSecrets('{"pin": 4821, "port": 5432}', 'a.json'))).toEqual({ pin: '[secret]', port: 5432 });
  });

  test('is masked where the file repeats it', () => {
    expect(maskSecrets('const password = "quince42"; login("sam", "quince42");', 'a.js')).not.toContain('quince');
  });
});

test.each(rows(ORDINARY))('ordinary text stays in %s: %j', (file, text) => {
  expect(maskSecrets(text, file)).toBe(text);
});

test.each([
  ['ghp', '_', RANDOM],
  ['sk', '_live_', RANDOM],
  ['AK', 'IA', 'X7KP'.repeat(4)],
  ['ey', 'J', `${RANDOM}.${RANDOM}.${RANDOM}`],
  ['Bearer', ' ', RANDOM],
  ['https://hooks.', 'slack.com/services/', RANDOM],
  ['', '', RANDOM],
])('a key that starts with "%s%s" is masked under any name', (...pieces) => {
  for (const file of ['a.js', 'a.yml', 'locales/en.json', ''])
    expect(maskSecrets(`a = "${pieces.join('')}"`, file)).not.toMatch(/x7KP/i);
});

test.each([
  ['a.js', `const a = "${edge('BEGIN')}\\n" +\n  "${RANDOM}ab\\n" +\n  "tail=\\n" +\n  "${edge('END')}";\nkept();`],
  ['a.py', `a = """${edge('BEGIN')}\n${RANDOM}ab\ntail=\n${edge('END')}"""\nkept()`],
  ['a.json', `{"a": "${edge('BEGIN')}\\n${RANDOM}ab\\ntail=\\n${edge('END')}\\n", "kept": 1}`],
  ['a.yml', `a: |\n  ${edge('BEGIN')}\n  ${RANDOM}ab\n  tail=\n  ${edge('END')}\nkept: 1`],
])('a private key is masked in %s, and the text around it parses', async (file, text) => {
  const masked = maskSecrets(text, file);
  expect(masked).not.toMatch(/x7KP|tail/);
  expect(masked).toContain('kept');
  expect(await parses(file, masked)).toBe(true);
});

test('equal values get equal masks, and others do not', () => {
  const mask = secretMasker();
  const masks = ['plum', 'pear', 'plum'].map((value) => mask(`secret = "${value}"`, 'a.py'));
  expect(masks).toEqual(['secret = "[secret]"', 'secret = "[secret-2]"', 'secret = "[secret]"']);
});

test('no text loses or gains a line', () => {
  const piece = fc.constantFrom(
    ...'password token = : " \' ` \\ | - # [ ( , x1y2z3 value'.split(' '),
    ' ',
    '\n',
    '\r\n',
  );
  const file = fc.constantFrom('a.js', 'a.py', 'a.yml', 'a.xml', 'a.sh', '');
  const property = fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), file, (pieces, name) => {
    const text = pieces.join('');
    expect(maskSecrets(text, name).match(/\r?\n/g)).toEqual(text.match(/\r?\n/g));
  });
  fc.assert(property, { seed: 7, numRuns: 2000 });
});
