import { expect, test } from "vitest";
import { jsonText } from "../display/masked-text.ts";
import { redactValue } from "../secrets/redact-value.ts";
import { describeTool } from "../tools/describe-tool.ts";
import { ExactInteger, parseExact } from "./exact-json.ts";
import { isEqual } from "./values.ts";

const ID = "1234567890123456789";

test.each([`{"id":${ID}}`, `[-${ID}, {"a": [${ID}0000000]}]`, ID, `{"__proto__":${ID}}`])(
  "%s keeps its digits wherever it goes",
  (json) => {
    const value = parseExact(json);
    const texts = [value, structuredClone(value), redactValue(value)].map((each) =>
      JSON.stringify(each),
    );
    for (const text of [...texts, jsonText(value)])
      expect(text.match(/-?\d+/g)).toEqual(json.match(/-?\d+/g));
  },
);

test.each([
  `{"a":"${ID}","b":"\\" ${ID}","${ID}":1}`,
  `[9007199254740991, 10000000000000000, 0.${ID}, ${ID}.5, 1e-${ID}]`,
  `["#${ID}", "\\u0023\\u0023${ID}"]`,
])("%s has no such integer, and parses as it always does", (json) => {
  expect(parseExact(json)).toStrictEqual(JSON.parse(json));
});

test("text that is not JSON fails as it always does", () => {
  expect(() => parseExact(`{"id":0${ID}}`)).toThrow(SyntaxError);
});

test("two are equal by their digits, and one can be a call's target", () => {
  const others = [ID, "1234567890123456788"].map((digits) => new ExactInteger(digits));
  expect(others.map((other) => isEqual(parseExact(ID), other))).toEqual([true, false]);

  const input = parseExact(`{"id":${ID}}`);
  expect(describeTool({ name: "get_order", status: "running", input }).target).toContain(ID);
});
