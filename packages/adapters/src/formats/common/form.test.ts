import { expect, test } from "vitest";
import { formAnswers, formValue, questionsOf } from "./form.ts";

const schema = {
  required: ["sure"],
  properties: {
    sure: { type: "boolean", title: "Sure?" },
    tags: {
      type: "array",
      maxItems: 1,
      items: { anyOf: [{ const: "a", title: "A" }, { const: "b" }] },
    },
    size: { anyOf: [{ type: "number" }, { type: "null" }], minimum: 1 },
    name: { type: "string", minLength: 2 },
  },
};

test("each property is a question", () => {
  expect(questionsOf(schema, "")).toMatchObject([
    {
      id: "sure",
      text: "Sure?",
      optional: false,
      choices: [{ value: "true" }, { value: "false" }],
    },
    { id: "tags", multiple: true, choices: [{ value: "a", label: "A" }, { value: "b" }] },
    { id: "size", optional: true },
    { id: "name" },
  ]);
});

test("answers get their types, and can be read back", () => {
  const answers = { sure: "false", tags: ["b"], size: "1.5", name: "12" };
  const value = formValue(schema, "", answers);
  expect(value).toEqual({ sure: false, tags: ["b"], size: 1.5, name: "12" });
  expect(formAnswers(schema, value)).toEqual(answers);
  expect(formValue(schema, "", { sure: "true", tags: [], name: "" })).toEqual({ sure: true });
});

test.each([
  [{ sure: "" }, '"Sure?" needs an answer'],
  [{ sure: "maybe" }, "one of its choices"],
  [{ tags: ["a", "b"] }, "at most 1"],
  [{ size: "big" }, "a number"],
  [{ size: "0" }, "at least 1"],
  [{ name: "x" }, "at least 2 characters"],
])("%j is refused with its cause", (answers, cause) => {
  expect(() => formValue(schema, "", { sure: "true", ...answers })).toThrow(cause);
});
