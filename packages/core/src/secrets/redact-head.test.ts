import fc from "fast-check";
import { expect, it } from "vitest";
import { redactHead } from "./redact-head.ts";
import { redact } from "./redact.ts";
import { body, mixedText, TOKEN } from "./testing/samples.ts";

it("gives what masking the whole text and then cutting it gives", () => {
  fc.assert(
    fc.property(mixedText, fc.nat(6000), (text, limit) => {
      const whole = redact(text);

      expect(redactHead(text, limit)).toEqual({
        text: whole.slice(0, limit).replace(/[\ud800-\udbff]$/, ""),
        cut: whole.length > limit,
      });
    }),
    { numRuns: 300 },
  );
});

it("shows no part of a secret that straddles the limit", () => {
  expect(redactHead(`key ${TOKEN} and more`, 14)).toEqual({ text: "key [redacted]", cut: true });
});

it("never cuts a surrogate pair", () => {
  expect(redactHead("a😀b", 2)).toEqual({ text: "a", cut: true });
});

it("reads on when masks leave room", () => {
  expect(redactHead(`token=${body(20_000)} end`, 50)).toEqual({
    text: "token=[redacted] end",
    cut: false,
  });
});

it("does not read to the end of a huge text, even one that is all secret", () => {
  const text = `token=${"a1".repeat(2_500_000)}!`;
  const patterns = [/(?<secret>token)(?=.*!)/];

  expect(redactHead(text, 50, { patterns })).toEqual({ text: "token=[redacted]", cut: true });
});

it.each([
  [0, ""],
  [-1, ""],
  [NaN, ""],
  [Infinity, "abc"],
])("takes a limit of %s", (limit, text) => {
  expect(redactHead("abc", limit)).toEqual({ text, cut: text === "" });
});
