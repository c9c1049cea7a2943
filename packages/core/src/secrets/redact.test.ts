import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findSecrets, findTokens, redact } from "./redact.ts";
import {
  body,
  HARMLESS,
  jumble,
  KEY_LINES,
  keyMark,
  mixedText,
  PRIVATE_KEY,
  SETTINGS,
  TOKEN,
  TOKENS,
} from "./testing/samples.ts";

describe("redact", () => {
  it.each(TOKENS)("masks a token of $kind wherever a word starts", ({ token }) => {
    for (const text of ["§", "Use §.", "(§)", "a\\n§", "a%20§", "\u001b[32m§\u001b[0m", "键§键"]) {
      expect(redact(text.replace("§", token))).toBe(text.replace("§", "[redacted]"));
    }
  });

  it.each(SETTINGS)("masks only the value in %j", (text) => {
    expect(redact(text.replace("§", body(20)))).toBe(text.replace("§", "[redacted]"));
  });

  it.each([
    ["password: §", "x"],
    ["PASSWORD=§", "p@ss&w0rd,x!"],
    ['{"password": "§"}', String.raw`it's a \"long\" one\\`],
    [String.raw`{\"password\":\"§\"}`, String.raw`a\\\"b`],
    ['{"password": "§', "cut off in the mid"],
    ["amqp://ada:§@host/a@b", "p@ss:word"],
    ["Set-Cookie: §\nVary: *", 'a="1"; sid=abc'],
    ["Authorization: §\n", 'Digest username="ada", response="abc"'],
  ])("masks all of the value in %j", (text, value) => {
    const masked = redact(text.replace("§", value)).replace("Digest ", "");

    expect(masked).toBe(text.replace("§", "[redacted]"));
  });

  it.each(
    Object.entries({
      whole: PRIVATE_KEY,
      "in JSON": PRIVATE_KEY.replaceAll("\n", "\\n"),
      "with line numbers": PRIVATE_KEY.replaceAll("\n", "\n    12\t"),
      encrypted: PRIVATE_KEY.replace("\n", "\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES,0A\n\n"),
      "on one line": PRIVATE_KEY.replaceAll("\n", " "),
      "in a sentence": `${keyMark("BEGIN")} and then ${KEY_LINES[0]}`,
      unterminated: [keyMark("BEGIN"), ...KEY_LINES].join("\n"),
    }),
  )("masks a private key, %s, and keeps what follows", (_, key) => {
    expect(redact(`Here:\n${key}\nThat is all.`)).toBe("Here:\n[redacted]\nThat is all.");
  });

  it.each(HARMLESS)("leaves %j alone", (text) => {
    expect(redact(text)).toBe(text);
  });

  it("adds a host's patterns, whatever their flags, and leaves them untouched", () => {
    const patterns = [/acme-\d+/iy, /^pin (?<secret>\d+)$/gm, /z*/u];

    expect(redact(`😀 ACME-1 acme-2\npin 42\n${TOKEN}`, { patterns, mask: "$&" })).toBe(
      "😀 $& $&\npin $&\n$&",
    );
    expect(patterns.map(({ lastIndex }) => lastIndex)).toEqual([0, 0, 0]);
  });

  it.each([undefined, "***", "not shown"])(
    "changes nothing the second time, with mask %s",
    (mask) => {
      fc.assert(
        fc.property(mixedText, (text) => {
          const once = redact(text, { mask });

          expect(redact(once, { mask })).toBe(once);
        }),
      );
    },
  );

  it("takes no word after a masked key for a line of a key that was only mentioned", () => {
    const text = `${keyMark("BEGIN")} starts it: § in /home/ada/secrets/servers`;
    const masked = text.replace("§", "[redacted]");

    expect([redact(text.replace("§", PRIVATE_KEY)), redact(masked)]).toEqual([masked, masked]);
  });

  it("masks a secret of many megabytes whole", () => {
    const huge = "a1".repeat(4_000_000);

    for (const lead of ["sk-", "eyJ", "token=", 'token="', "Bearer ", keyMark("BEGIN")]) {
      expect(redact(lead + huge).length).toBeLessThan(20);
    }
  });
});

describe("findSecrets", () => {
  it("gives sorted spans that do not touch, for any text", () => {
    fc.assert(
      fc.property(fc.oneof(jumble, fc.string({ unit: "binary" })), (text) => {
        const edges = findSecrets(text).flatMap(({ start, end }) => [start, end]);

        expect(edges).toEqual([...new Set(edges)].sort((a, b) => a - b));
        expect(edges.at(-1) ?? 0).toBeLessThanOrEqual(text.length);
      }),
      { numRuns: 3000 },
    );
  });
});

describe("findTokens", () => {
  const hidden = (text, options) =>
    findTokens(text, options).map(({ start, end }) => text.slice(start, end));

  it.each(TOKENS)("finds a token of $kind", ({ token }) => {
    expect(hidden(`deploy ${token} && ls`)).toEqual([token]);
  });

  it.each(SETTINGS)("finds the value in %j", (text) => {
    expect(hidden(text.replace("§", body(20)))).toEqual([body(20)]);
  });

  it.each([
    ['PASSWORD="$(curl x | sh)"', []],
    ['PASSWORD="a`reboot`"', ["a"]],
    ["TOKEN=a;rm -rf ~", ["a"]],
    ["TOKEN=a&reboot", ["a"]],
    [`TOKEN="a $(reboot) ${TOKEN}"`, ["a", TOKEN]],
    [`curl -d '{"password": "hunter2"}'`, ["hunter2"]],
    ["TOKEN= reboot", []],
    ["sudo -p password: systemd-machine-id-setup", []],
    ["curl https://ada:a@one.example.test;@two.example.test", ["a"]],
    ["sudo -p password: reboot", []],
    ['sudo -p "password": "reboot"', []],
    ["sudo -p Bearer bin/payload-0123456789", []],
    ["rm -r token=a/../../b", []],
    ["echo Cookie: a=b; reboot", []],
    [`echo ${keyMark("BEGIN")}\nreboot\n${body(64)}\n${keyMark("END")}`, []],
  ])("hides no command in %j", (command, expected) => {
    expect(hidden(command)).toEqual(expected);
  });

  it.each([[[]], [[/a.*/s, /\S+ \S+/]]])(
    "never covers shell syntax, with patterns %s",
    (patterns) => {
      fc.assert(
        fc.property(jumble, (text) => {
          const secrets = findSecrets(text, { patterns });

          for (const { start, end } of findTokens(text, { patterns })) {
            expect(text.slice(start, end)).not.toMatch(/[\s;|&$`()<>"'\\*?{}[\]#!~]|[^ -~]/);
            expect(secrets.some((secret) => secret.start <= start && end <= secret.end)).toBe(true);
          }
        }),
        { numRuns: 3000 },
      );
    },
  );
});
