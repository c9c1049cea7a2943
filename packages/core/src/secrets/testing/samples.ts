import fc from "fast-check";

const ALPHANUMERIC = "Zq7Xw3Kv9Jm2Rt8Hn4Bc6Ld5Fg1Py0";

/** Made-up token bodies, put together at run time so that no scanner takes them for real ones. */
export const body = (length, alphabet = ALPHANUMERIC) =>
  Array.from({ length }, (_, at) => alphabet[(at * 7) % alphabet.length]).join("");

const HEX = "f0e1d2c3b4a59687";

/** Each kind's public prefix and secret body. */
export const TOKENS = Object.entries({
  OpenAI: ["sk-", body(48)],
  "OpenAI project": ["sk-proj-", `${body(40)}_${body(60)}-${body(54)}`],
  Anthropic: ["sk-ant-", `api03-${body(93)}AA`],
  OpenRouter: ["sk-or-", `v1-${body(64, HEX)}`],
  Groq: ["gsk_", body(52)],
  AWS: ["AKIA", body(16).toUpperCase()],
  GitHub: ["ghp_", body(36)],
  "GitHub fine-grained": ["github_pat_", `${body(22)}_${body(59)}`],
  GitLab: ["glpat-", body(20)],
  Google: ["AIza", body(35)],
  "Google OAuth": ["ya29.", body(120)],
  "Hugging Face": ["hf_", body(34)],
  Slack: ["xoxb-", `${body(12, "123456789")}-${body(24)}`],
  Stripe: ["sk_live_", body(24)],
  "Stripe webhook": ["whsec_", body(32)],
  Twilio: ["SK", body(32, HEX)],
  SendGrid: ["SG.", `${body(22)}.${body(43)}`],
  Telegram: ["123456789:", `AA${body(33)}`],
  npm: ["npm_", body(36)],
  JWT: ["eyJ", `${body(33)}.eyJ${body(200)}.${body(43)}`],
}).map(([kind, [prefix, rest]]) => ({ kind, prefix, token: prefix + rest }));

export const TOKEN = `ghp_${body(36)}`;

export const keyMark = (edge) => `-----${edge} RSA PRIVATE ${"KEY"}-----`;
export const KEY_LINES = [`${body(10)}+${body(53)}`, `abc/${body(60)}`, body(64), "Zq7w=="];
export const PRIVATE_KEY = [keyMark("BEGIN"), ...KEY_LINES, keyMark("END")].join("\n");

/** Texts in which `§` stands for a secret that only its surroundings give away. */
export const SETTINGS = [
  '{"password": "§", "user": "ada"}',
  '{"clientSecret":"§"}',
  String.raw`"{\"api_key\": \"§\", \"n\": 1}"`,
  String.raw`{\\\"token\\\":\\\"§\\\"}`,
  "{'access_token': '§'}",
  "db:\n  password: §\n  port: 5432",
  "secret: § # rotate",
  "db:\n  password:\n    §\n  port: 5432",
  '- api_key:\r\n    "§"\r\n',
  "token: >-\n  §",
  "DB_PASS=§\nDEBUG=1",
  'export GITHUB_TOKEN="§"',
  "aws_secret_access_key = §",
  'const apiKey = "§";',
  'env["API_KEY"] = "§"',
  "mysql --password=§ app",
  "login --api-key § --verbose",
  "//registry.example.test/:_authToken=§",
  "https://example.test/a?access_token=§&page=2",
  "https://example.test/a?sv=1&sig=§&page=2",
  "Server=db;Password=§;Database=app",
  "curl -H 'Authorization: Bearer §' example.test",
  "Authorization: Basic §",
  '{"Authorization": "Bearer §"}',
  "x-api-key: §",
  "Cookie: §\nAccept: */*",
  "Send Bearer § with it",
  "postgres://ada:§@db.example.test:5432/app",
  "git clone https://x-access-token:§@example.test/repo",
  "redis://:§@cache",
  "curl -s -u ada:§ example.test",
  `https://hooks.slack.com/${"services"}/T01/B02/§`,
];

export const HARMLESS = [
  "commit 9fceb02d0ae598e95dc970b74767f19372d61af8",
  "123e4567-e89b-12d3-a456-426614174000",
  "/home/ada/secrets/token.txt and src/auth/token.ts:12:5",
  "cat: /etc/passwd: Permission denied",
  "task-list-for-the-next-release-2026 disk-usage-report-for-server-01",
  "sk-learn-for-absolute-beginners npm_config_registry",
  'max_tokens: 500, "input_tokens": 12, "token_type": "Bearer"',
  '"nextPageToken": "abc123"',
  "the bearer of news said the token expired",
  "Bearer authentication is simple",
  "One more token: it marks the end.",
  "function f(token: string, secret?: Secret, password: string) {}",
  "token: string",
  "secret:\n  secretName: tls\ncredentials:\n  user:\n    - ada\ntoken:\n  # none yet\npassword:\nport",
  "credentials:\n  - ada\nsecret:\n  {}\ntoken:\n  null\napi_key:\n  ${KEY}\ncookie: |\n  Sets a cookie",
  "if not self.token:\n    return\nclass Secret:\n    pass",
  "const token = getToken()",
  "const token = await fetchToken();",
  "const apiKey = process.env.API_KEY;",
  'client = Client(api_key=os.environ["KEY"], token=token)',
  'if (token === "a" || password == other) tokens.map(token => token.id)',
  'input("Password: ")',
  'fetch(url, { credentials: "include" })',
  'API_KEY=$API_KEY TOKEN="${TOKEN}" SECRET=$(cat file) ${TOKEN:-none}',
  "token: ${{ secrets.GITHUB_TOKEN }}",
  "Authorization: Bearer $TOKEN",
  'API_KEY=<your-key> PASSWORD="" TOKEN=\nnext',
  "secret_key_base: ...",
  "PWD=/home/ada GOOGLE_APPLICATION_CREDENTIALS=/etc/app/account.json",
  "https://example.test:8080/a@b ssh://git@example.test:22/repo",
  "postgres://ada:${PASSWORD}@db",
  "docker run -u 1000:1000 app; login --password-stdin",
  `The file starts with ${keyMark("BEGIN")} and is in PEM form.`,
  `Drop ${keyMark("BEGIN")} from commit ${body(40, HEX)}`,
];

const PIECES = [
  ...TOKENS.map(({ token }) => token),
  ...SETTINGS.map((text) => text.replace("§", body(20))),
  ...HARMLESS,
  PRIVATE_KEY,
  "结果全部通过 😀",
  "plain words ".repeat(90),
];

/** Realistic text: secrets, near misses and prose, often longer than the tail that is rescanned. */
export const mixedText = fc
  .array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom(" ", "\n", "\n\n")), {
    maxLength: 120,
    size: "max",
  })
  .map((pieces) => pieces.flat().join(""));

const FRAGMENTS = [
  ...Array.from(` \n\t"'\`\\;|&$()<>[]{}=:,@/.-*#a1é😀\ud800`),
  "password",
  "TOKEN=",
  "secret: ",
  '"token": "',
  "--password ",
  "Bearer ",
  "Cookie: a=",
  "://u:",
  "curl -u a:",
  "sk-",
  "eyJ",
  "[redacted]",
  "reboot",
  TOKEN,
  body(24),
  keyMark("BEGIN"),
  keyMark("END"),
];

/** The parts of secrets and of shell syntax in any order. */
export const jumble = fc
  .array(fc.constantFrom(...FRAGMENTS), { maxLength: 30, size: "max" })
  .map((fragments) => fragments.join(""));
