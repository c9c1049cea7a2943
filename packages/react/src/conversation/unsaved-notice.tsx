"use client";

import { activityIcons } from "@stepfold/core/internal";
import type { ViewStore } from "@stepfold/store/internal";
import { useKit } from "../headless/provider/kit.ts";
import { useStoreState } from "../headless/provider/scope.ts";
import { Icon } from "../parts/primitives/icon.tsx";

type UnsavedNoticeProps = {
  store: ViewStore;
  sessionId: string;
  /** In a host's own list of turns, only the last one shows the notice. */
  turnId?: string;
};

/** Says that a session's last save failed, for as long as that is so. */
export function UnsavedNotice({ store, sessionId, turnId }: UnsavedNoticeProps) {
  const { labels } = useKit();
  const cause = useStoreState(store, ({ unsaved }) => {
    const causes = unsaved.get(sessionId);
    const isHere = causes && (turnId === undefined || store.turns(sessionId).at(-1)?.id === turnId);
    return isHere ? [...causes.values()][0] : undefined;
  });
  if (!cause) return null;

  return (
    <div
      className="sf sf-notice sf-unsaved"
      data-sf="unsaved"
      data-activity="warning"
      data-boxed
      role="alert"
    >
      <Icon of={activityIcons.warning} />
      <p className="sf-plain">
        {cause === "full" ? labels.conversation.storageFull : labels.conversation.notSaved}
      </p>
    </div>
  );
}
