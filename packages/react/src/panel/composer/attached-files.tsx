"use client";

import { Paperclip, X } from "lucide-react";
import { useRef } from "react";
import type { AttachmentLimits } from "../../headless/props/composer-props.ts";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { Icon } from "../../parts/primitives/icon.tsx";
import { withDefaults } from "./attachments.ts";
import type { Attached } from "./draft.ts";
import { FilePreview } from "./file-preview.tsx";
import { IconButton } from "../../parts/primitives/icon-button.tsx";
import { composerLabels } from "../../headless/labels/composer-labels.ts";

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

type AttachedFilesProps = { attached: Attached; onChange: (attached: Attached) => void };

export function AttachedFiles({
  attached: { files, lostFiles = [] },
  onChange,
}: AttachedFilesProps) {
  const labels = usePartLabels("composer", composerLabels);
  if (files.length + lostFiles.length === 0) return null;

  const remover = (name: string, rest: Attached) => (
    <IconButton icon={X} label={labels.remove(name)} onClick={() => onChange(rest)} />
  );

  return (
    <div className="sf-files" data-sf="attachments">
      {files.map((file, index) => (
        <span key={index} className="sf-chip">
          <FilePreview file={file} />
          <bdi>{file.name}</bdi>
          {remover(file.name, { files: files.toSpliced(index, 1), lostFiles })}
        </span>
      ))}
      {lostFiles.map((name, index) => (
        <span key={index} className="sf-chip" data-lost="">
          <Icon of="triangle" />
          <bdi>{labels.lostFile(name)}</bdi>
          {remover(name, { files, lostFiles: lostFiles.toSpliced(index, 1) })}
        </span>
      ))}
    </div>
  );
}
