import { pattern } from "./pattern.ts";

/** Tokens that are known by their shape alone. */
const TOKENS = [
  // OpenAI, Anthropic, OpenRouter and others; `sk-learn-for-beginners-guide` is not one
  /sk-(?=proj-|ant-|or-|[\w-]{0,40}[A-Z\d]|[a-z]{20})[\w-]{20}[\w-]*/,
  // Groq, npm, Hugging Face, Replicate, DigitalOcean, Shopify, Linear, Notion, Supabase, Grafana and others
  /(?:gsk|npm|hf|r8|do[opr]_v1|shp(?:at|ss|ca)|lin_api|ntn|sbp|sb_secret|gl[sc]a?|lsv2_[ps][tk]|rubygems)_[A-Za-z\d]{20}\w*/,
  // xAI, Perplexity, NVIDIA, Tavily, PyPI, Docker, Vault, Doppler, Sentry, Postman, Atlassian, age and others
  /(?:(?:xai|pplx|nvapi|tvly|pypi|tskey|sq0[a-z]{3}|xkeysib|PMAK|NRAK|AGE-SECRET-KEY)-|(?:dckr_pat|figd|pcsk|sntry[su]|pscale_[a-z]{2,5})_|hv[sb]\.|dp\.[ps]t\.|ATATT|dapi)(?=[\w-]{0,40}(?:\d[A-Za-z]|[A-Z]{2}))[\w-]{20}[\w=-]*/,
  // A private key in base64, as in a kubeconfig: "-----BEGIN", then "PRIVATE" at any offset
  /LS0tLS1CRUdJTi(?=\w{0,16}(?:UFJJVkFU|BSSVZBVE|QUklWQVRF))[\w+/=]*/,
  // AWS
  /A[KS]IA[A-Z\d]{16}\b/,
  // GitHub, GitLab
  /(?:gh[pousr]_|github_pat_|glpat-)[\w-]{20}[\w-]*/,
  // Google
  /(?:AIza|GOCSPX-|ya29\.(?:c\.)?|1\/\/0)[\w-]{24}[\w-]*/,
  // Slack
  /(?:xox[a-z]|xapp)-\d[\w-]{9}[\w-]*/,
  // Stripe
  /(?:[sr]k_(?:live|test)|whsec)_[A-Za-z\d]{16}\w*/,
  // Twilio
  /SK[\da-f]{32}\b/,
  // SendGrid
  /SG\.[\w-]{16,32}\.[\w-]{16}[\w-]*/,
  // Telegram, also as it stands in a URL
  /(?:bot)?\d{6,10}:AA[\w-]{30}[\w-]*/,
  // JWT, signed or encrypted
  /(?<![_-])eyJ[\w-]{8,2000}\.[\w.-]{8}[\w.-]*(?<!\.)|(?<![_-])eyJ[\w-]{2000}[\w.-]*/,
];

/** A word starts after punctuation, and also after `\n`, `%20` or a terminal's colour code. */
const WORD_START = /(?<=^|[^A-Za-z\d]|\\[nrt]|%[\dA-F]{2}|\[[\d;]{0,12}m)/;

/** Between a key's lines there may be headers, line numbers, quotes or escaped line breaks. */
const KEY_GAP = /(?:(?!-----)[^]){0,160}?/;
const KEY_LINE = /[a-z\d+/]{20}[a-z\d+/=]*/;
const KEY_LABEL = /[a-z\d ]{1,30}PRIVATE KEY(?: BLOCK)?-----/;

/** A sentence goes on after the opening mark, and no whole line of a key follows. */
const MENTION = pattern` [a-z]{1,40} (?!${KEY_GAP}[a-z\d+/]{48})`;

/** The closing mark, as much of it as the text holds, or else a short last line. */
const KEY_END = [
  pattern`${KEY_GAP}-----(?:END${KEY_LABEL}|[a-z\d ]{0,30}-{0,4}$)`,
  /(?:\r?\n|\\n)[a-z\d+/=]{1,19}(?![^\r\n"\\])/,
];

/** Secrets that are known wherever they stand. */
export const SHAPES: readonly RegExp[] = [
  new RegExp(pattern`${WORD_START}(?:${TOKENS})`.source),

  // A private key, with or without its last lines
  pattern`-----BEGIN${KEY_LABEL}(?!${MENTION})(?=${KEY_GAP}(?:${KEY_LINE}|-----END))(?:${KEY_GAP}${KEY_LINE}){0,9999}(?:${KEY_END})?`,

  // A password's hash
  /\$(?:2[aby]|[156y]|apr1|argon2id?)\$[\w$=,./+]{24}[\w$=,./+]*/,
];

/** A shell's word. Where it is in quotes, they stay. */
const ARGUMENT =
  /["']?(?<secret>(?<=')[^'\n]{1,999}|(?<=")[^"\n]{1,999}|[^\s"'`\\;|&<>-][^\s"'`\\;|]*)/;

/** The flag that takes a password, and the commands in which it does. */
const FLAGS = [
  [/-p/, /mysql\w{0,9}|mariadb|7z/],
  [/-p ?(?<=sshpass -p ?)/, /sshpass/],
  [/-p /, /(?:docker|podman|registry|az|oc|cf) login|mongo\w{0,9}/],
  [/-P ?/, /sqlcmd|bcp|zip|mosquitto_[ps]ub|ipmitool/],
  [/-a /, /redis-cli/],
  [/-N /, /ssh-keygen/],
  [/-k /, /openssl/],
  [/-w /, /ldap\w{1,9}/],
  [
    /(?:-[a-zA-Z]{0,4}[uU]|--(?:proxy-)?user|-a|--auth)[ =]?["']?[\w.@-]{0,99}[:%,]/,
    /curl|\bhttps?|smbclient|lftp/,
  ],
  [/(?:-b|--cookie) ["']?[\w.-]{1,99}=/, /curl/],
  [/-u (?=\w{16,99}:\s)/, /curl/],
  [/(?:-b|--body) /, /secret set/],
  [/--value /, /secret set|put-parameter(?=.{0,99}(?:Secure|pass|secret))/],
] as const;

/** A row for each place where a password stands with no name. Its group `secret` is masked. */
export const PLACES: readonly RegExp[] = [
  new RegExp(
    ` (?:${FLAGS.map(([flag, commands]) => `${flag.source}(?<=(?:${commands.source}) (?:[^\\n|;&]|\\\\\\n){0,200})`).join("|")})${ARGUMENT.source}`,
  ),

  // A password as a command's plain argument, in SQL, or in a .netrc
  pattern`(?:${[
    /htpasswd -\w{0,3}b\w{0,3} \S{1,99} \S{1,99}|(?:add_user|net user) \S{1,99}|vault login|-SecureString(?: -String)?/,
    /identified (?:with \w{1,40} )?by(?= ['"]|(?<=(?:create|alter) user \S{1,40} identified by))|(?:with|encrypted|login) password(?= '[^']{3})/,
    /(?:machine \S{1,99}|default)\s{1,9}login \S{1,99}\s{1,9}password|requirepass|masterauth/,
  ]}) ${ARGUMENT}`,

  // A password that is piped in
  /echo (?:-n )?["']?(?:\w{1,40}:)?(?<secret>[^\s"']{1,200})["']? ?\|(?= ?(?:sudo -S|(?:sudo )?chpasswd|[^\n|]{0,99}(?:-stdin|--with-token)))/,

  // A user and a password as two arguments
  /(?:auth ?= ?|(?:BasicAuth|Credentials?|\.login)\w{0,9})[([]["'][^"'\n]{1,99}["'], ?["'](?<secret>[^"'\n]{1,200})/,

  // A database's address, user and password as three arguments
  /(?:onnect(?:ion)?|PDO)\([^,\n]{1,99}, ?["']\w{1,40}["'], ?["'](?=[^"'\n]{0,40}(?:\d|[A-Z]{2}))(?<secret>[^"'\n]{1,200})/,

  // A cloud's parameter or account key, as its command line prints one
  /(?:"SecureString"|"keyName": ?"key\d",\s{0,40}"permissions": ?"\w{1,9}"),\s{0,40}"value": ?"(?<secret>[^"\n]{1,999})/i,

  // A header that holds a list of values
  pattern`(?:cookie: ?(?=[\w.-]{1,99}=)|authorization: ?(?:digest|oauth|aws4\S{1,20}) )(?<secret>(?:="[^\s"]{1,999}"|[^\r\n"'\x60\\=][^\r\n"'\x60\\=]*|=){1,999})`,

  // A line of a cookie jar, or of a .pgpass
  /(?:\t(?:TRUE|FALSE)\t\d{1,20}\t\S{1,99}\t|:[56]43\d:[\w*-]{1,63}:[\w*-]{1,63}:)(?<secret>[^\s"\\][^\s"\\]*)/,

  // A bearer token outside a header
  /bearer (?=[\w.~+/-]{0,40}\d|[a-z]{20})(?![a-z]{1,40}\d\b)(?<secret>[\w.~+/-]{12}[\w.~+/=-]*)/i,

  // A password in a URL. After a port there is none.
  /:\/\/[^\s/?#:"'[]{0,99}:(?!\d{1,5}[/?#,;)]|[$:{][^@]{0,40}\/)(?<secret>[^\s/?#"\\\u2e80-\uffff]{1,999}(?=@)|[^\s"'\\@\u2e80-\uffff]{1,99}(?<!\/))@/,

  // A password in Go's or Oracle's form of address, or given to OpenSSL
  /(?:\w:(?=\S{1,99}@(?:tcp|unix)\()|sqlplus \w{1,40}\/)(?<secret>\S{1,99})@/,
  /-pass(?:in|out|word)? pass:(?<secret>[^\s"'][^\s"']*)/,

  // A token in place of a user, a parameter whose name is secret only in a URL, or a webhook
  /(?::\/\/(?=\w{20,99}@)|[?&](?:key|auth|code|sig|[a-z-]{0,9}signature)=|(?:hooks\.slack\.com\/\w{1,20}\/\w{1,20}|api\/webhooks|IncomingWebhook|hooks?(?<=webhook\w{0,9}=\S{1,99}))(?:\/\w{1,24}(?=\/\w{16}))?\/)(?<secret>[\w%+/.~-]{16}[\w%+/.~=-]*)/i,
];
