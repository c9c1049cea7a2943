"use client";

import type { ApprovalChoice, ApprovalRequest, ToolCall } from "@stepfold/core";
import { isEqual, parseExact, patched } from "@stepfold/core/internal";
import { messageOf } from "@stepfold/store/internal";
import { useState } from "react";
import { offersOf, primaryOf } from "../../headless/approvals/offers.ts";
import { useKit } from "../../headless/provider/kit.ts";
import { AnswerButton } from "./answer-button.tsx";
import { argumentText } from "../../headless/approvals/argument-text.ts";
import { useDraft } from "../../headless/approvals/draft.ts";

export type FormProps = {
  request: ApprovalRequest;
  call: ToolCall;
  busy: boolean;
  onAnswer: (choice: ApprovalChoice) => void;
};

function Field({
  label,
  value,
  code,
  takesFocus,
  onChange,
}: {
  label: string;
  value: string;
  code?: boolean;
  takesFocus: boolean;
  onChange: (value: string) => void;
}) {
  return (
    <label className="sf-field">
      {label}
      <textarea
        // oxlint-disable-next-line jsx-a11y/no-autofocus -- it replaces the button that was just pressed
        autoFocus={takesFocus}
        value={value}
        rows={code ? Math.min(12, value.split("\n").length + 1) : 2}
        dir={code ? "ltr" : "auto"}
        spellCheck={!code}
        data-code={code}
        onChange={(event) => onChange(event.target.value)}
      />
    </label>
  );
}

export function PermissionForm({ request, call, busy, onAnswer }: FormProps) {
  const { labels, describe, redact } = useKit();
  const [draft, setDraft] = useDraft();
  const { reason, edited } = draft;
  const setReason = (text: string) => setDraft({ ...draft, reason: text });
  const setEdited = (text: string) => setDraft({ ...draft, edited: text });
  // A field that comes back with its card does not take the focus, unlike one that was just asked for.
  const [atFirst] = useState(draft);
  const [fault, setFault] = useState<string>();

  const offers = offersOf(request, describe(call).label || labels.tool.unnamed, labels, redact);
  const primary = primaryOf(offers, request);
  const original = () => argumentText(call.input ?? call.inputText ?? {});
  const isText = typeof call.input === "string";

  function answer(choice: ApprovalChoice): void {
    if (choice.decision === "deny")
      return onAnswer(patched(choice, { reason: reason?.trim() || undefined }));
    if (edited === undefined || edited === original()) return onAnswer(choice);

    let input: unknown;
    try {
      input = isText ? edited : parseExact(edited);
    } catch (error) {
      return setFault(labels.approval.invalidJson(messageOf(error)));
    }
    setFault(undefined);
    onAnswer(isEqual(input, call.input) ? choice : { ...choice, input });
  }

  const canEdit = request.acceptsEdit && edited === undefined && !call.truncated;
  const canExplain = request.acceptsReason && reason === undefined;

  const buttons = offers.map((offer, index) => (
    <AnswerButton
      key={index}
      look={offer === primary ? "primary" : undefined}
      busy={busy}
      onPress={() => answer(offer.choice)}
    >
      {offer.label}
    </AnswerButton>
  ));
  // Where the row wraps, Cancel takes the links or the last answer along, so it is not left alone.
  const split = canEdit || canExplain ? buttons.length : -1;

  return (
    <>
      {edited !== undefined && (
        <Field
          code
          label={labels.approval.editedArguments}
          value={edited}
          takesFocus={atFirst.edited === undefined}
          onChange={setEdited}
        />
      )}
      {reason !== undefined && (
        <Field
          label={labels.approval.reason}
          value={reason}
          takesFocus={atFirst.reason === undefined}
          onChange={setReason}
        />
      )}
      {fault && (
        <p className="sf-fault" role="alert">
          {fault}
        </p>
      )}
      <div className="sf-actions">
        {buttons.slice(0, split)}
        <div className="sf-actions">
          {buttons.slice(split)}
          {canEdit && (
            <button type="button" className="sf-link" onClick={() => setEdited(original())}>
              {labels.approval.edit}
            </button>
          )}
          {canExplain && (
            <button type="button" className="sf-link" onClick={() => setReason("")}>
              {labels.approval.addReason}
            </button>
          )}
          <AnswerButton look="quiet" busy={busy} onPress={() => onAnswer({ decision: "cancel" })}>
            {labels.approval.cancel}
          </AnswerButton>
        </div>
      </div>
    </>
  );
}
