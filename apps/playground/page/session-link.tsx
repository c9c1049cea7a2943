import { Trash2 } from "lucide-react";
import type { TurnStatus } from "stepfold/core";

const WORDS: Partial<Record<TurnStatus, string>> = {
  running: "Running",
  waiting: "Needs you",
  error: "Failed",
};

type SessionLinkProps = {
  name: string;
  status: TurnStatus | undefined;
  isCurrent: boolean;
  onOpen: () => void;
  onDelete: () => void;
};

export function SessionLink({ name, status, isCurrent, onOpen, onDelete }: SessionLinkProps) {
  return (
    <li data-status={status}>
      <button type="button" aria-current={isCurrent} onClick={onOpen}>
        <span>{name}</span> <small>{status && WORDS[status]}</small>
      </button>
      <button type="button" aria-label={`Delete ${name}`} onClick={onDelete}>
        <Trash2 aria-hidden />
      </button>
    </li>
  );
}
