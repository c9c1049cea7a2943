"use client";

import { Paperclip, X } from "lucide-react";
import { useRef } from "react";
import { usePartLabels } from "../labels/use-part-labels.ts";
import { Icon } from "../rows/icon.tsx";
import { withDefaults, type AttachmentLimits } from "./attachments.ts";
import { IconButton } from "./icon-button.tsx";
import { composerLabels } from "./labels.ts";

type AttachButtonProps = { limits: AttachmentLimits; onFiles: (files: File[]) => void };

export function AttachButton({ limits, onFiles }: AttachButtonProps) {
  const labels = usePartLabels("composer", composerLabels);
  const picker = useRef<HTMLInputElement>(null);

  return (
    <>
      <IconButton
        icon={Paperclip}
        label={labels.attach(withDefaults(limits))}
        onClick={() => picker.current?.click()}
      />
      <input
        ref={picker}
        type="file"
        hidden
        multiple={limits.maxFiles !== 1}
        accept={limits.accept}
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          // Otherwise picking the same file again would be no change.
          currentTarget.value = "";
        }}
      />
    </>
  );
}

type AttachedFilesProps = { files: readonly File[]; onRemove: (index: number) => void };

export function AttachedFiles({ files, onRemove }: AttachedFilesProps) {
  const labels = usePartLabels("composer", composerLabels);
  if (files.length === 0) return null;

  return (
    <div className="sf-files" data-sf="attachments">
      {files.map(({ name }, index) => (
        <span key={index} className="sf-chip">
          <Icon of="file" />
          <bdi>{name}</bdi>
          <IconButton icon={X} label={labels.remove(name)} onClick={() => onRemove(index)} />
        </span>
      ))}
    </div>
  );
}
