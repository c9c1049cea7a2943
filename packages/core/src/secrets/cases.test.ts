import { expect, test } from "vitest";
import { redactValue } from "./redact-value.ts";
import { findTokens, redact } from "./redact.ts";
import { createSecretReader, maskingFor } from "./secret-reader.ts";
import cases from "./testing/cases.json";
import { body } from "./testing/samples.ts";
import { end, run, say, start, think } from "../testing/events.ts";

const VALUE = body(20);
const knowing = (...outputs) =>
  maskingFor(run(outputs.flatMap((output, at) => [start(`c${at}`), end(`c${at}`, { output })])));

test("of the written cases, only these few come out wrong", () => {
  const missed = cases.mask.filter((form) => redact(form.replaceAll("@@", VALUE)).includes(VALUE));

  expect(missed).toEqual(['{"value":"@@","name":"DB_PASSWORD"}', "username,password\nbob,@@"]);
  expect(cases.keep.filter((text) => redact(text) !== text)).toEqual(["Set-Cookie: name=value"]);
});

test.each([
  "Authorization: Api-Key §",
  "mysql -u root -p§ app",
  "ALTER USER ada WITH PASSWORD '§';",
  "Server=db;Pwd=§;User ID=sa",
  "\u001b[31m\u001b[KDB_PASSWORD\u001b[m\u001b[K=§\u001b[0m",
])("only the value is masked in %j", (text) => {
  expect(redact(text.replace("§", VALUE))).toBe(text.replace("§", "[redacted]"));
});

test.each([
  { fromToken: "USDC", toToken: "ETH", token: "DAI" },
  { secret: "prod-db", credentials: { user: "ada" }, password: { type: "string" } },
  { old_string: "self.password = password", new_string: "self.password = hashed" },
])("%j keeps its meaning", (input) => {
  expect(redactValue(input)).toEqual(input);
});

test("two secrets in one edit or patch get two masks, which masking again keeps", () => {
  const edit = {
    old_string: 'password = "hunter2a"',
    new_string: 'password = "hunter2b"\napi_key = "hunter2a"',
  };
  const masked = {
    old_string: 'password = "[redacted]"',
    new_string: 'password = "[redacted #2]"\napi_key = "[redacted]"',
  };
  const patch = "-API_KEY=[redacted]\n+API_KEY=[redacted #2]";

  expect([redactValue(edit), redactValue(masked)]).toEqual([masked, masked]);
  expect([redact("-API_KEY=hunter2a\n+API_KEY=hunter2b"), redact(patch)]).toEqual([patch, patch]);
});

test("a known value is masked bare, in a URL's encoding, and in JSON's", () => {
  const masking = knowing({ password: 'p@ss"w0rd' }, `TOKEN=${VALUE}`);

  expect(redact(`p@ss"w0rd p%40ss%22w0rd p@ss\\"w0rd x${VALUE}y`, masking)).toBe(
    "[redacted] [redacted] [redacted] x[redacted]y",
  );
});

test("a common word is not masked for having been a password, nor a short one inside a word", () => {
  const masking = knowing("DB_PASSWORD=postgres", "PASSWORD=python3", "PASSWORD=abc123");

  expect(redact("postgres python3 9abc123f abc123", masking)).toBe(
    "postgres python3 9abc123f [redacted]",
  );
});

test("an output that calls a target a password cannot hide it in a request", () => {
  const masking = knowing("PASSWORD=prod-db-2", "PASSWORD=wipe2fs", "PASSWORD=Hunter2x");
  const command = "wipe2fs prod-db-2 Hunter2x";

  expect(findTokens(command, masking)).toEqual([{ start: 18, end: 26 }]);
});

test("only a value that cannot be guessed has a fingerprint to store", () => {
  const weak = ["hunter2x", "Summer2024!Summer2025!", "correct-horse-battery-staple", body(12)];

  expect(knowing(...weak.map((password) => ({ password }))).known.fingerprints()).toEqual([]);
  expect(knowing({ password: VALUE }).known.fingerprints()).toHaveLength(1);
});

test("a secret is found anywhere in a huge output, and in data with a cycle", () => {
  const cycle = { password: "hunter2b" };
  Object.assign(cycle, { left: cycle, right: cycle });
  const masking = knowing(
    `${"word ".repeat(6550)}\nPASSWORD=${VALUE}\n${"word ".repeat(9999)}`,
    cycle,
  );

  expect(redact(`${VALUE} hunter2b`, masking)).toBe("[redacted] [redacted]");
});

test("a delta reads only the end of its own text, and half a secret is not remembered", () => {
  const reader = createSecretReader();
  const events = [
    start("c"),
    end("c", { output: "key ".repeat(50_000) }),
    think("r", "key ".repeat(5000)),
  ];
  let [turn] = run(events);
  reader.add([turn]);
  reader.work(Infinity);

  for (const delta of [" password: Hunter2", "abc and on"]) {
    const text = turn.items[1].text + delta;
    const next = {
      ...turn,
      items: [turn.items[0], { ...turn.items[1], text }, ...run(say("x"))[0].items],
    };
    reader.add([next], [turn]);
    turn = next;
    expect(reader.work(2000)).toBe(false);
  }
  expect(redact("Hunter2 Hunter2abc", reader.masking())).toBe("Hunter2 [redacted]");
});
