import type { ToolAction, ToolCall, ToolDescription } from "@stepfold/core";
import {
  actionTraits,
  changesOf,
  contentTypeOf,
  diffChanges,
  findTarget,
  isOpenCall,
  outputText,
  textAt,
  type Masking,
} from "@stepfold/core/internal";
import type { ReactElement } from "react";
import { PlanEntries } from "../messages/plan.tsx";
import { FileView, ImagesView, Prose } from "./content-views.tsx";
import { DiffView } from "./diff/diff-view.tsx";
import { imagesOf } from "./images.ts";
import { RawCall } from "./pieces/raw-call.tsx";
import { matchesOf, pagesOf } from "./search/search-results.ts";
import { MatchesView, PagesView } from "./search/search-view.tsx";
import { shapedCall } from "./shapes/shaped-call.tsx";
import { TerminalView } from "./terminal/terminal-view.tsx";
import { todosOf } from "./todos.ts";

type Subject = {
  readonly call: ToolCall;
  readonly tool: ToolDescription;
  /** What the call acts on, whole and unmasked. */
  readonly target: string;
  /** The output, where it is text. */
  readonly text: string | undefined;
  readonly masking: Masking;
};

/** Gives nothing where the call is not of a shape that it can show. */
type View = (subject: Subject) => ReactElement | undefined;

/** The error, which most views leave to the plain one. */
function errorOf({ name, status, error }: ToolCall) {
  return <RawCall call={{ name, status, error }} />;
}

const changes: View = ({ call, tool, target }) => {
  const files = changesOf(call, tool);
  // Without an error, it is the output that says why an edit failed.
  const output = call.status === "failed" ? call.output : undefined;

  return (
    files && (
      <>
        <DiffView files={files} target={target} />
        <RawCall call={{ name: call.name, status: call.status, error: call.error, output }} />
      </>
    )
  );
};

function printedDiff({ call, tool, text }: Subject) {
  const isDiff = call.status === "succeeded" && contentTypeOf(text, tool.action) === "diff";
  const files = isDiff ? diffChanges([{ path: "", patch: text }]) : undefined;
  return files && <DiffView files={files} />;
}

const terminal: View = (subject) => {
  const { call, tool, target, text } = subject;
  const command = tool.action === "execute" ? target : "";
  const isUnread = call.output !== undefined && text === undefined;
  if (isUnread || (!command && !text)) return undefined;

  // Many sources report a failed command's output as its error.
  const errorIsOutput = call.status === "failed" && (!text || call.error === text);
  const output = (errorIsOutput ? call.error : text) ?? "";
  const diff = printedDiff(subject);
  const files = changesOf(call, tool);

  return (
    <>
      {(command || !diff) && (
        <TerminalView call={call} command={command} output={diff ? "" : output} />
      )}
      {diff ?? (files && <DiffView files={files} />)}
      {!errorIsOutput && errorOf(call)}
    </>
  );
};

const file: View = ({ call, target, text }) => {
  const output = text ?? textAt(call.output, "content", "text");
  return call.status === "succeeded" && output ? (
    <FileView path={target} output={output} />
  ) : undefined;
};

const results: View = ({ call }) => {
  if (call.status !== "succeeded") return undefined;

  const pages = pagesOf(call.output);
  if (pages) return <PagesView pages={pages} />;

  const matches = matchesOf(call.output);
  return matches && <MatchesView matches={matches} />;
};

const todos: View = ({ call }) => {
  const entries = call.status === "failed" ? undefined : todosOf(call.input);
  return (
    entries && (
      <>
        <PlanEntries entries={entries} />
        {errorOf(call)}
      </>
    )
  );
};

const prose: View = ({ call, tool, text }) => {
  const prompt = textAt(call.input, "prompt", "task", "message", "instructions");
  const isProse =
    call.output === undefined || contentTypeOf(call.output, tool.action) === "markdown";
  if (!isProse || text === "" || (!prompt && !text)) return undefined;

  return (
    <>
      {prompt && <Prose title="prompt" text={prompt} />}
      {text && text !== call.error && (
        <Prose title="result" text={text} streaming={isOpenCall(call.status)} />
      )}
      {errorOf(call)}
    </>
  );
};

/** These are chosen by the output alone, so what the call was given is shown above them. */
const byContent: View = (subject) => {
  const { call, tool } = subject;
  const images = imagesOf(call.output);
  const view = images ? <ImagesView {...images} /> : printedDiff(subject);
  const input = tool.action === "read" ? undefined : call.input;

  return (
    view && (
      <>
        <RawCall call={{ name: call.name, status: call.status, error: call.error, input }} />
        {view}
      </>
    )
  );
};

const shaped: View = ({ call, tool, masking }) =>
  call.changes ? undefined : shapedCall(call, tool, masking);

/** The views to try for each action, best first. */
const VIEWS: Partial<Record<ToolAction, readonly View[]>> = {
  read: [byContent, file],
  edit: [changes, byContent],
  write: [changes],
  delete: [changes],
  move: [changes],
  execute: [terminal, byContent],
  check: [terminal],
  search: [results, shaped],
  "search-web": [results, shaped],
  list: [byContent, shaped],
  plan: [todos],
  agent: [byContent, prose],
  fetch: [byContent, prose, shaped],
  other: [byContent, shaped],
};

/** The view of a call, or `undefined` where its plain arguments and output say it best. */
export function chooseView(
  call: ToolCall,
  tool: ToolDescription,
  masking: Masking,
): ReactElement | undefined {
  const target = findTarget(call, tool.action, actionTraits[tool.action].target) ?? "";
  const subject = { call, tool, target, text: outputText(call.output), masking };

  for (const view of VIEWS[tool.action] ?? [byContent]) {
    const element = view(subject);
    if (element) return element;
  }
  return call.changes ? changes(subject) : undefined;
}
