"use client";

import type { Question } from "@stepfold/core";
import { useId } from "react";
import { useKit } from "../../headless/provider/kit.ts";
import { useRefusal } from "../../headless/rendering/use-refusal.ts";
import { AnswerButton } from "./answer-button.tsx";
import { useDraft } from "../../headless/approvals/draft.ts";
import type { FormProps } from "./permission-form.tsx";

type Reply = { readonly picked: readonly string[]; readonly typed: string };

const EMPTY: Reply = { picked: [], typed: "" };

function answerOf({ multiple }: Question, { picked, typed }: Reply): string | string[] | undefined {
  const all = typed.trim() ? [...picked, typed] : [...picked];
  return multiple && all.length > 0 ? all : all.at(-1);
}

type QuestionFieldProps = {
  question: Question;
  reply: Reply;
  disabled: boolean;
  onChange: (reply: Reply) => void;
};

function QuestionField({ question, reply, disabled, onChange }: QuestionFieldProps) {
  const { labels } = useKit();
  const group = useId();
  const { choices = [], multiple } = question;
  const isYesOrNo = choices.map(({ value }) => value).join() === "true,false";
  const names = isYesOrNo ? [labels.approval.yes, labels.approval.no] : [];

  function pick(value: string, checked: boolean): void {
    const others = multiple ? reply.picked.filter((each) => each !== value) : [];
    onChange({ picked: checked ? [...others, value] : others, typed: multiple ? reply.typed : "" });
  }

  return (
    <fieldset className="sf-question" disabled={disabled}>
      <legend dir="auto">{question.text}</legend>
      {choices.map(({ value, label, description }, index) => (
        <label key={value} className="sf-choice">
          <input
            type={multiple ? "checkbox" : "radio"}
            name={group}
            checked={reply.picked.includes(value)}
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
            value={reply.typed}
            onChange={(event) =>
              onChange({ picked: multiple ? reply.picked : [], typed: event.target.value })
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
  const [{ replies = new Map<string, Reply>() }, setDraft] = useDraft();

  const answers = questions.map(
    (question) => [question, answerOf(question, replies.get(question.id) ?? EMPTY)] as const,
  );
  const [missing] =
    answers.find(([{ optional }, answer]) => !optional && answer === undefined) ?? [];
  const obstacle = missing && labels.approval.unanswered(missing.text);
  const { refusal, refuses } = useRefusal(obstacle);
  const input = Object.fromEntries(
    answers.flatMap(([{ id }, answer]) => (answer === undefined ? [] : [[id, answer]])),
  );

  return (
    <>
      {questions.map((question) => (
        <QuestionField
          key={question.id}
          question={question}
          reply={replies.get(question.id) ?? EMPTY}
          disabled={!onAnswer}
          onChange={(reply) => setDraft({ replies: new Map(replies).set(question.id, reply) })}
        />
      ))}
      {refusal && (
        <p className="sf-fault" role="alert">
          {refusal}
        </p>
      )}
      {onAnswer && (
        <div className="sf-actions">
          <AnswerButton
            look="primary"
            busy={busy}
            obstacle={obstacle}
            onPress={() => refuses() || onAnswer({ decision: "respond", input })}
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
