import type { Question } from "@stepfold/core";
import { answerError, ExactInteger, isRecord, lookUp } from "@stepfold/core/internal";
import {
  asFields,
  asList,
  asNumber,
  asText,
  parsedOrText,
  type Fields,
} from "../../writer/fields.ts";

// A JSON Schema as the questions of a card, and the card's answers as a value of that schema.

type Choice = { value: unknown; label?: string; description?: string };
type Field = { id: string; text: string; schema: Fields; optional: boolean };

/** The card has its own words for these two. */
const YES_OR_NO: readonly Choice[] = [{ value: true }, { value: false }];

function fieldsOf(schema: Fields, prompt: string): Field[] {
  if (!isForm(schema)) return [{ id: "answer", text: prompt, schema, optional: false }];

  const required = asList(schema["required"]);
  return Object.entries(asFields(schema["properties"])).map(([id, value]) => {
    const field = asFields(value);
    const words = [asText(field["title"]), asText(field["description"])].filter(Boolean);
    return { id, text: words.join(": ") || id, schema: field, optional: !required.includes(id) };
  });
}

export function isForm(schema: Fields): boolean {
  return isRecord(schema["properties"]);
}

/** An optional field is often written as a union with null. */
function typeOf(schema: Fields): unknown {
  const types = [schema, ...asList(schema["anyOf"])].flatMap((each) => asFields(each)["type"]);
  return types.find((type) => type !== undefined && type !== "null");
}

function choicesOf(field: Fields): readonly Choice[] {
  const schema = typeOf(field) === "array" ? asFields(field["items"]) : field;
  if (typeOf(schema) === "boolean") return YES_OR_NO;

  const variants = [schema, ...asList(schema["oneOf"] ?? schema["anyOf"]).map(asFields)];
  return variants.flatMap((variant): Choice[] => {
    const names = asList(variant["enumNames"]);
    if (!("const" in variant))
      return asList(variant["enum"]).map((value, at) => ({ value, label: asText(names[at]) }));

    const { const: value, title, description } = variant;
    return [{ value, label: asText(title), description: asText(description) }];
  });
}

function spelled(value: unknown): string {
  return asText(value) ?? JSON.stringify(value) ?? "";
}

export function questionsOf(schema: Fields, prompt: string): Question[] {
  return fieldsOf(schema, prompt).map(({ id, text, schema: field, optional }) => {
    const choices = choicesOf(field).map((choice) => ({ ...choice, value: spelled(choice.value) }));
    if (choices.length === 0) return { id, text, optional };
    return { id, text, optional, choices, multiple: typeOf(field) === "array" };
  });
}

/** The choices of an agent's own question, which an answer names by their labels. */
export function labelledChoices(options: unknown) {
  return asList(options).map((option) => {
    const { label, description } = asFields(option);
    return { value: asText(label) ?? "", description: asText(description) };
  });
}

/** Each row says whether an answer breaks that limit. */
const LIMITS = [
  ["minimum", (value, limit) => Number(asNumber(value)) < limit],
  ["maximum", (value, limit) => Number(asNumber(value)) > limit],
  ["minLength", (value, limit) => length(value) < limit],
  ["maxLength", (value, limit) => length(value) > limit],
  ["minItems", (value, limit) => asList(value).length < limit],
  ["maxItems", (value, limit) => asList(value).length > limit],
] as const satisfies readonly [string, (value: unknown, limit: number) => boolean][];

function length(value: unknown): number {
  return typeof value === "string" ? Array.from(value).length : Number.NaN;
}

const rounded = (value: unknown) => (value instanceof ExactInteger ? Number(value) : value);

const TYPES = [
  ["number", (value: unknown) => Number.isFinite(rounded(value))],
  ["integer", (value: unknown) => Number.isInteger(rounded(value))],
  ["object", isRecord],
  ["array", Array.isArray],
] as const;

function valueOf({ text, schema }: Field, answer: unknown): unknown {
  const choices = choicesOf(schema);
  const type = TYPES.find(([name]) => name === typeOf(schema));

  const pick = (picked: unknown) => {
    const choice = choices.find(({ value }) => spelled(value) === spelled(picked));
    if (!choice) throw answerError("choice", text);
    return choice.value;
  };

  let value = answer;
  if (choices.length > 0)
    value = typeOf(schema) === "array" ? [answer].flat().map(pick) : pick(answer);
  else if (type && typeof answer === "string") value = parsedOrText(answer);
  if (type && !type[1](value)) throw answerError(type[0], text);

  for (const [key, breaks] of LIMITS) {
    const limit = asNumber(schema[key]) ?? Number.NaN;
    if (breaks(rounded(value), limit)) throw answerError(key, text, limit);
  }
  return value;
}

/** Gives each answer the type that the schema asks for. It throws where one does not fit. */
export function formValue(schema: Fields, prompt: string, answers: unknown): unknown {
  const entries = fieldsOf(schema, prompt).flatMap((field): [string, unknown][] => {
    const answer = lookUp(asFields(answers), field.id) ?? "";
    const isEmpty = answer === "" || (field.optional && Array.isArray(answer) && !answer.length);

    if (!isEmpty) return [[field.id, valueOf(field, answer)]];
    if (field.optional) return [];
    throw answerError("required", field.text);
  });
  return isForm(schema) ? Object.fromEntries(entries) : entries[0]?.[1];
}

/** The reverse of `formValue`: what a card would have held. */
export function formAnswers(schema: Fields, value: unknown): Fields {
  const entries = isForm(schema) ? Object.entries(asFields(value)) : [["answer", value] as const];
  return Object.fromEntries(
    entries.map(([id, each]) => [id, Array.isArray(each) ? each.map(spelled) : spelled(each)]),
  );
}
