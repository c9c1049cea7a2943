"use client";

import type { TurnVersion } from "@stepfold/core";
import { messageOf } from "@stepfold/store/internal";
import { ChevronLeft, ChevronRight, type LucideIcon } from "lucide-react";
import { useContext, useRef, useState } from "react";
import { IconButton } from "../../parts/primitives/icon-button.tsx";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { useScope } from "../../headless/provider/scope.ts";
import { useRefusal } from "../../headless/rendering/use-refusal.ts";
import { handOver } from "./hand-over.ts";
import { versionLabels } from "../../headless/labels/version-labels.ts";
import { IsBusy, VersionHandler } from "./version-host.ts";

/** Stands where versions part. Nothing above it differs between them, so it never moves. */
export function VersionSwitcher({ version: { index, count } }: { version: TurnVersion }) {
  const labels = usePartLabels("versions", versionLabels);
  const { sessionId, turnId } = useScope();
  const onChange = useContext(VersionHandler);
  const obstacle = useContext(IsBusy) ? labels.busy : undefined;
  const { refusal, refuses } = useRefusal(obstacle);
  const [fault, setFault] = useState("");
  const frame = useRef<HTMLDivElement>(null);
  const stopWaiting = useRef<() => void>(undefined);

  if (count < 2) return null;
  const name = labels.name(index + 1, count);
  const exists = (step: number) => index + step >= 0 && index + step < count;

  async function go(step: number): Promise<void> {
    if (!frame.current || !exists(step) || refuses()) return;
    setFault("");
    stopWaiting.current?.();
    stopWaiting.current = handOver(frame.current, step);

    try {
      await onChange?.({ sessionId, turnId, index: index + step });
    } catch (error) {
      stopWaiting.current();
      setFault(labels.switchFailed(messageOf(error)));
    }
  }

  const button = (step: number, icon: LucideIcon, label: string) => (
    <IconButton
      icon={icon}
      label={label}
      title={(exists(step) && obstacle) || label}
      data-step={step}
      // Not `disabled`, which would drop the focus at the first or last version.
      aria-disabled={!exists(step) || !!obstacle}
      onClick={() => void go(step)}
    />
  );

  return (
    <div ref={frame} className="sf sf-versions" data-sf="versions" data-index={index}>
      <span className="sf-note" role="status">
        {refusal}
      </span>
      {fault && (
        <span className="sf-note sf-fault" role="alert">
          {fault}
        </span>
      )}
      {onChange ? (
        <div role="group" aria-label={name}>
          {button(-1, ChevronLeft, labels.previous)}
          {labels.position(index + 1, count)}
          {button(1, ChevronRight, labels.next)}
        </div>
      ) : (
        name
      )}
    </div>
  );
}
