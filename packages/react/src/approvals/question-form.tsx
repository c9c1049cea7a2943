"use client";

import type { Question } from "@stepfold/core";
import { useId, useState } from "react";
import { useKit } from "../provider/kit.ts";
import { AnswerButton } from "./answer-button.tsx";
import type { FormProps } from "./permission-form.tsx";

type Draft = { readonly picked: readonly string[]; readonly typed: string };

const EMPTY: Draft = { picked: [], typed: "" };

function answerOf({ multiple }: Question, { picked, typed }: Draft): string | string[] | undefined {
  const all = typed.trim() ? [...picked, typed] : [...picked];
  return multiple && all.length > 0 ? all : all.at(-1);
}

type QuestionFieldProps = {
  question: Question;
  draft: Draft;
  disabled: boolean;
  onChange: (draft: Draft) => void;
};

function QuestionField({ question, draft, disabled, onChange }: QuestionFieldProps) {
  const { labels } = useKit();
  const group = useId();
  const { choices = [], multiple } = question;
  const isYesOrNo = choices.map(({ value }) => value).join() === "true,false";
  const names = isYesOrNo ? [labels.approval.yes, labels.approval.no] : [];

  function pick(value: string, checked: boolean): void {
    const others = multiple ? draft.picked.filter((each) => each !== value) : [];
    onChange({ picked: checked ? [...others, value] : others, typed: multiple ? draft.typed : "" });
  }

  return (
    <fieldset className="sf-question" disabled={disabled}>
      <legend dir="auto">{question.text}</legend>
      {choices.map(({ value, label, description }, index) => (
        <label key={value} className="sf-choice">
          <input
            type={multiple ? "checkbox" : "radio"}
            name={group}
            checked={draft.picked.includes(value)}
            onChange={(event) => pick(value, event.target.checked)}
          />
          <bdi>{label ?? names[index] ?? value}</bdi>{" "}
          {description && <bdi className="sf-note">{description}</bdi>}
        </label>
      ))}
      {(question.freeText || choices.length === 0) && (
        <div className="sf-field">
          <textarea
            aria-label={choices.length > 0 ? labels.approval.ownAnswer : question.text}
            placeholder={labels.approval.ownAnswer}
            rows={choices.length > 0 ? 1 : 2}
            dir="auto"
            value={draft.typed}
            onChange={(event) =>
              onChange({ picked: multiple ? draft.picked : [], typed: event.target.value })
            }
          />
        </div>
      )}
    </fieldset>
  );
}

export function QuestionForm({
  request: { questions = [], required },
  busy,
  onAnswer,
}: Omit<FormProps, "onAnswer"> & Partial<FormProps>) {
  const { labels } = useKit();
  const [drafts, setDrafts] = useState<ReadonlyMap<string, Draft>>(new Map());

  const answers = questions.map(
    (question) => [question, answerOf(question, drafts.get(question.id) ?? EMPTY)] as const,
  );
  const isComplete = answers.every(
    ([question, answer]) => question.optional || answer !== undefined,
  );
  const input = Object.fromEntries(
    answers.flatMap(([{ id }, answer]) => (answer === undefined ? [] : [[id, answer]])),
  );

  return (
    <>
      {questions.map((question) => (
        <QuestionField
          key={question.id}
          question={question}
          draft={drafts.get(question.id) ?? EMPTY}
          disabled={!onAnswer}
          onChange={(draft) => setDrafts(new Map(drafts).set(question.id, draft))}
        />
      ))}
      {onAnswer && (
        <div className="sf-actions">
          <AnswerButton
            look="primary"
            busy={busy || !isComplete}
            onPress={() => onAnswer({ decision: "respond", input })}
          >
            {labels.approval.submit}
          </AnswerButton>
          {!required && (
            <AnswerButton busy={busy} onPress={() => onAnswer({ decision: "deny" })}>
              {labels.approval.skip}
            </AnswerButton>
          )}
          <AnswerButton look="quiet" busy={busy} onPress={() => onAnswer({ decision: "cancel" })}>
            {labels.approval.cancel}
          </AnswerButton>
        </div>
      )}
    </>
  );
}
