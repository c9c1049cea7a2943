import type { ApprovalRequest, Question } from "@stepfold/core";
import { isRecord } from "@stepfold/core/internal";
import { asFields, asId, asList, asText, parsedOrText, type Fields } from "../records/fields.ts";

// Questions from an interrupt's JSON Schema, and answers in the types that it asks for.

const ANSWER = "answer";

function choicesOf(options: unknown): Question["choices"] {
  const choices = asList(options).flatMap((option) => {
    const { value, id, label, description } = asFields(option);
    const given = isRecord(option) ? (value ?? id ?? label) : option;
    const text = typeof given === "boolean" ? String(given) : asId(given);
    return text === undefined
      ? []
      : [
          {
            value: text,
            ...(typeof label === "string" && { label }),
            ...(typeof description === "string" && { description }),
          },
        ];
  });
  return choices.length > 0 ? choices : undefined;
}

function questionOf(id: string, text: string, schema: Fields, options?: unknown): Question {
  const multiple = schema["type"] === "array";
  const { type, enum: members } = multiple ? asFields(schema["items"]) : schema;
  const choices = choicesOf(members ?? (type === "boolean" ? [true, false] : options));
  return { id, text, ...(choices && { choices }), ...(choices && multiple && { multiple }) };
}

export function questionsOf(
  words: string | undefined,
  options: unknown,
  schema: Fields,
): Pick<ApprovalRequest, "message" | "questions"> {
  const properties = Object.entries(asFields(schema["properties"]));
  if (properties.length === 0)
    return { questions: [questionOf(ANSWER, words ?? "", schema, options)] };

  const required = asList(schema["required"]);
  const questions = properties.map(([id, property]) => {
    const { description, title } = asFields(property);
    const question = questionOf(id, asText(description ?? title) ?? id, asFields(property));
    return required.includes(id) ? question : { ...question, optional: true };
  });
  return { message: words, questions };
}

function typed(answer: unknown, { type, items }: Fields): unknown {
  if (Array.isArray(answer)) return answer.map((each) => typed(each, asFields(items)));
  const isText = type === undefined || type === "string" || asList(type).includes("string");
  return typeof answer === "string" && !isText ? parsedOrText(answer) : answer;
}

export function answerOf(answers: unknown, schema: Fields): unknown {
  const properties = asFields(schema["properties"]);
  if (Object.keys(properties).length === 0)
    return typed(isRecord(answers) ? answers[ANSWER] : answers, schema);

  return Object.fromEntries(
    Object.entries(asFields(answers)).map(([id, answer]) => [
      id,
      typed(answer, asFields(properties[id])),
    ]),
  );
}
