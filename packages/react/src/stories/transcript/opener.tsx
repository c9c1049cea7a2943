import { createActivityStore } from "@stepfold/store";
import { useState, type DragEvent } from "react";
import { ActivityProvider, Conversation } from "../../index.ts";
import stage from "../stage.css?raw";
import { openFile } from "./open-file.ts";

export function TranscriptOpener() {
  const [store] = useState(() => createActivityStore());
  const [sessionId, setSessionId] = useState("none");
  const [status, setStatus] = useState({ text: "The file stays in your browser.", failed: false });
  const [isOver, setOver] = useState(false);

  async function open([file, ...others]: File[], isFolder?: boolean): Promise<void> {
    if (!file) return setStatus({ text: "That is not a file.", failed: true });

    const { turns, message } = await openFile(file, isFolder);
    const note = others.length > 0 ? " Only the first of what you dropped is read." : "";
    setStatus({ text: message + note, failed: !turns });
    if (!turns) return;

    const id = `${file.name} ${file.lastModified}`;
    store.load(id, turns);
    setSessionId(id);
  }

  function onDrag(event: DragEvent): void {
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type !== "drop") return;

    const { files, items } = event.dataTransfer;
    const first = Array.from(items).find(({ kind }) => kind === "file");
    void open(Array.from(files), first?.webkitGetAsEntry()?.isDirectory);
  }

  const empty = (
    <p style={{ margin: "20vh auto 0", maxInlineSize: "30em", textAlign: "center" }}>
      Drop a transcript here, such as a Claude Code session from <code>~/.claude/projects</code> or
      saved AI SDK messages.
    </p>
  );

  return (
    <div
      className="stage"
      role="presentation"
      data-over={isOver || undefined}
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
    >
      <style>{stage}</style>
      <div className="stage-bar">
        <label>
          Choose a file
          <input
            type="file"
            onChange={({ target: { files } }) => files?.[0] && void open([files[0]])}
          />
        </label>
        <p role={status.failed ? "alert" : "status"}>{status.text}</p>
      </div>
      <ActivityProvider store={store}>
        <Conversation sessionId={sessionId} empty={empty} />
      </ActivityProvider>
    </div>
  );
}
