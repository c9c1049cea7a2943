import type { Question } from "@stepfold/core";
import { isRecord, lookUp } from "@stepfold/core/internal";
import { asFields, asList, asNumber, asText, parsedOrText, type Fields } from "./fields.ts";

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

/** Each row says what an answer lacks, if anything. */
const LIMITS: Record<string, (value: unknown, limit: number) => string | false> = {
  minimum: (value, limit) => Number(asNumber(value)) < limit && `be at least ${limit}`,
  maximum: (value, limit) => Number(asNumber(value)) > limit && `be at most ${limit}`,
  minLength: (value, limit) => length(value) < limit && `have at least ${limit} characters`,
  maxLength: (value, limit) => length(value) > limit && `have at most ${limit} characters`,
  minItems: (value, limit) => asList(value).length < limit && `have at least ${limit} choices`,
  maxItems: (value, limit) => asList(value).length > limit && `have at most ${limit} choices`,
};

function length(value: unknown): number {
  return typeof value === "string" ? Array.from(value).length : Number.NaN;
}

const TYPES: Record<string, [fits: (value: unknown) => boolean, name: string]> = {
  number: [Number.isFinite, "a number"],
  integer: [Number.isInteger, "a whole number"],
  object: [isRecord, "a JSON object"],
  array: [Array.isArray, "a JSON list"],
};

function valueOf({ text, schema }: Field, answer: unknown): unknown {
  const refuse = (need: string) => new Error(`The answer to "${text}" must ${need}.`);
  const choices = choicesOf(schema);
  const type = lookUp(TYPES, asText(typeOf(schema)) ?? "");

  const pick = (picked: unknown) => {
    const choice = choices.find(({ value }) => spelled(value) === spelled(picked));
    if (!choice) throw refuse("be one of its choices");
    return choice.value;
  };

  let value = answer;
  if (choices.length > 0)
    value = typeOf(schema) === "array" ? [answer].flat().map(pick) : pick(answer);
  else if (type && typeof answer === "string") value = parsedOrText(answer);
  if (type && !type[0](value)) throw refuse(`be ${type[1]}`);

  for (const [key, check] of Object.entries(LIMITS)) {
    const need = check(value, asNumber(schema[key]) ?? Number.NaN);
    if (need) throw refuse(need);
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
    throw new Error(`"${field.text}" needs an answer.`);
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
