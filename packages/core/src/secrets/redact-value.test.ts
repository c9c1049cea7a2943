import fc from "fast-check";
import { expect, it } from "vitest";
import { redactValue } from "./redact-value.ts";
import { isSecretName } from "./secret-name.ts";
import { body, TOKEN } from "./testing/samples.ts";

const MASK = "[redacted]";

it.each([
  "password",
  "apiKey",
  "X-Api-Key",
  "AWS_SECRET_ACCESS_KEY",
  "refresh_token",
  "Set-Cookie",
])("takes %s for a secret's name", (name) => {
  expect(isSecretName(name)).toBe(true);
});

it.each(["max_tokens", "token_type", "nextPageToken", "key", "author", "PWD", "password_file"])(
  "takes %s for an ordinary name",
  (name) => {
    expect(isSecretName(name)).toBe(false);
  },
);

it("masks strings, keys and secret-named values at any depth, in a copy", () => {
  const input = {
    list: [
      {
        note: `use ${TOKEN}`,
        password: 1234,
        credentials: { user: "ada", code: body(20) },
        max_tokens: 5,
      },
    ],
    env: [
      { name: "API_KEY", value: "abc" },
      { name: "HOME", value: "/home" },
    ],
    unset: { token: null, secret: false, password: "" },
    [TOKEN]: 1,
    [`${TOKEN}x`]: 2,
  };
  const before = structuredClone(input);

  expect(redactValue(input)).toEqual({
    list: [
      {
        note: `use ${MASK}`,
        password: MASK,
        credentials: { user: "ada", code: MASK },
        max_tokens: 5,
      },
    ],
    env: [
      { name: "API_KEY", value: MASK },
      { name: "HOME", value: "/home" },
    ],
    unset: { token: null, secret: false, password: "" },
    [MASK]: 1,
    [`${MASK} (5)`]: 2,
  });
  expect(input).toEqual(before);
});

it("uses a host's patterns and mask", () => {
  expect(redactValue({ a: "pin", password: "b" }, { patterns: [/pin/], mask: "*" })).toEqual({
    a: "*",
    password: "*",
  });
});

it.each([
  [0, 0],
  [false, false],
  [undefined, null],
  [
    [undefined, NaN],
    [null, "NaN"],
  ],
  [{ a: undefined }, {}],
  [10n, "10"],
  [() => {}, "[function]"],
  [new Date(0), "1970-01-01T00:00:00.000Z"],
  [new URL("https://ada:abc@example.test/"), `https://ada:${MASK}@example.test/`],
  [new Set([TOKEN]), [MASK]],
  [
    new Map([
      ["password", "a"],
      [{ id: 1 }, "b"],
    ]),
    { password: MASK, '{"id":1}': "b" },
  ],
  [new Uint16Array(4), "[8 bytes]"],
  [
    new TypeError(`bad ${TOKEN}`, { cause: 1 }),
    { name: "TypeError", message: `bad ${MASK}`, cause: 1 },
  ],
])("makes %o readable", (value, expected) => {
  expect(redactValue(value)).toStrictEqual(expected);
});

it("marks a cycle, but writes out an object that is only shared", () => {
  const shared = { n: 1 };
  const value = { a: shared, b: shared };
  value.self = value;

  expect(redactValue(value)).toEqual({ a: { n: 1 }, b: { n: 1 }, self: "[circular]" });
});

it("loses only the value that throws", () => {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  const value = {
    get a() {
      throw new Error("no");
    },
    proxy,
    b: 1,
  };

  expect(redactValue(value)).toEqual({ a: "[unreadable]", proxy: "[unreadable]", b: 1 });
});

it("keeps __proto__ as an ordinary key", () => {
  const copy = redactValue(JSON.parse('{"__proto__":{"password":"a"}}'));

  expect(JSON.stringify(copy)).toBe(`{"__proto__":{"password":"${MASK}"}}`);
});

it("ends very deep nesting, and sharing that doubles at each level", () => {
  let deep = [];
  let doubling = [];
  for (let level = 0; level < 50_000; level++) deep = [deep];
  for (let level = 0; level < 60; level++) doubling = [doubling, doubling];

  expect(JSON.stringify(redactValue(deep))).toContain("[nested too deeply]");
  expect(JSON.stringify(redactValue(doubling))).toContain("[repeated]");
});

it("gives a value that survives JSON, for anything", () => {
  const anything = fc.anything({
    withBigInt: true,
    withBoxedValues: true,
    withDate: true,
    withMap: true,
    withSet: true,
    withNullPrototype: true,
    withSparseArray: true,
    withTypedArray: true,
  });

  fc.assert(
    fc.property(anything, (value) => {
      const copy = redactValue(value);

      expect(JSON.parse(JSON.stringify(copy))).toEqual(copy);
    }),
    { numRuns: 1000 },
  );
});
