import type { NoticeLevel } from "@stepfold/core";
import { digest, isBlank, withoutTerminalCodes } from "@stepfold/core/internal";
import { answeredCall, attachmentsOf, blocksOf, textOf } from "../anthropic/content.ts";
import { asFields, asText, type Fields } from "../../writer/fields.ts";
import { leadingTag, tagContent, withoutBlocks } from "../common/tagged-text.ts";
import { CANCELLED, COMPLETED, UNKNOWN } from "../../writer/turn-tracker.ts";
import { reportIn } from "./background.ts";
import type { Line, Session } from "./session.ts";
import { DENIED, readToolResult } from "./tool-results.ts";

/** What Claude Code and its editor plugins add to the user's words. */
const INJECTED = new Set([
  "system-reminder",
  "ide_opened_file",
  "ide_selection",
  "ide_diagnostics",
  "local-command-caveat",
  "user-prompt-submit-hook",
  "session-start-hook",
]);

const INTERRUPTION = /^\[Request interrupted by user( for tool use)?\]$/;
const SUMMARY = "This session is being continued from a previous conversation";

/** A `user` line is mostly not the user: it also carries results, markers and injected context. */
export function readUser(session: Session, line: Line): void {
  const blocks = blocksOf(asFields(line.fields["message"])["content"]);
  const rest: Fields[] = [];

  for (const block of blocks) {
    const callId = answeredCall(block);
    if (callId === undefined) rest.push(block);
    else readToolResult(session, line, callId, block);
  }

  // A subagent's prompt is already there, as the input of its call.
  if (rest.length > 0 && line.thread === session.main)
    readMessage(session, line, rest, rest.length < blocks.length);
}

/** `isMidTurn`: the user said it while the agent worked, so it begins no turn. */
export function readMessage(session: Session, line: Line, blocks: Fields[], isMidTurn = false) {
  const { fields } = line;
  const words: string[] = [];

  if (fields["isCompactSummary"] === true || (session.compactionId && isSummary(blocks))) {
    const id = session.compactionId ?? line.uuid;
    session.compactionId = undefined;
    return session.notice(line, "info", "", { id, kind: "compaction", details: textOf(blocks) });
  }

  for (const block of blocks) {
    if (!("text" in block) && !attachmentsOf([block])) session.noteUnread(block, block["type"]);
    const text = withoutBlocks(asText(block["text"]) ?? "", INJECTED);
    const marker = INTERRUPTION.exec(text);
    if (marker) interrupt(session, line, marker[1] !== undefined);
    else if (!isBlank(text)) words.push(text);
  }

  const text = words.join("\n\n");
  const tag = leadingTag(text);
  if (tag === "task-notification") return readTaskNotice(session, line, text, isMidTurn);
  if (fields["isMeta"] === true || fields["isSynthetic"] === true) return;

  const origin = asFields(fields["origin"])["kind"];
  if (origin !== undefined && origin !== "human") {
    begin(session, line, isMidTurn);
    return showOutput(session, line, text, "info");
  }

  const typed = tag === undefined ? undefined : commandIn(text, tag);
  const output = tag === undefined ? undefined : outputIn(text, tag);
  if (output !== undefined) {
    showOutput(session, line, output, tag === "local-command-stderr" ? "error" : "info");
    // Its output shows that the command ran to its end.
    if (session.turn.ending === UNKNOWN && !session.hasText) session.turn.ending = COMPLETED;
    return session.turn.touch(line.place.at);
  }

  say(session, line, typed ?? text, blocks, isMidTurn);
  // Claude Code carries these out itself. A command that leads with its message is a prompt.
  if (typed && tag !== "command-message" && !isMidTurn) session.step(line, UNKNOWN);
}

function isSummary(blocks: Fields[]): boolean {
  return textOf(blocks).startsWith(SUMMARY);
}

/** A slash command or a shell escape, as it was typed. */
function commandIn(text: string, tag: string): string | undefined {
  if (tag === "bash-input") return `!${tagContent(text, tag) ?? ""}`;
  if (tag === "user-memory-input") return `#${tagContent(text, tag) ?? ""}`;

  const name = tag.startsWith("command-") ? tagContent(text, "command-name") : undefined;
  return name && `${name.replace(/^\/?/, "/")} ${tagContent(text, "command-args") ?? ""}`.trim();
}

function outputIn(text: string, tag: string): string | undefined {
  const source = /^(local-command|bash)-std(?:out|err)$/.exec(tag)?.[1];
  return source && ["stdout", "stderr"].map((to) => tagContent(text, `${source}-${to}`)).join("\n");
}

/** A stream gives what a slash command printed in place of an answer, and again in its result. */
export function readCommandOutput(session: Session, line: Line, output: string): void {
  const source = leadingTag(asText(line.fields["local_command_source"]) ?? "");
  showOutput(session, line, output, source === "local-command-stderr" ? "error" : "info");
  session.hasText = true;
  session.step(line, COMPLETED);
}

/** Shows the first line, with the whole in the details. */
export function showOutput(session: Session, line: Line, output: string, level: NoticeLevel): void {
  const whole = withoutTerminalCodes(output).trim();
  const [first = ""] = whole.split("\n", 1);
  if (whole === "" || whole === "(no content)") return;

  session.notice(line, level, first, {
    details: first === whole ? undefined : whole,
  });
}

/** Begins the turn that a new request belongs to, and settles the one before. */
function begin(session: Session, line: Line, isMidTurn: boolean): void {
  if (session.turn.stage === "working" && !isMidTurn && !session.isRunning) session.close();
  session.enter(line);
  session.turn.touch(line.place.at);
}

function say(session: Session, line: Line, text: string, blocks: Fields[], isMidTurn: boolean) {
  const attachments = attachmentsOf(blocks);
  const isEcho = line.fields["isReplay"] === true && text === session.lastPrompt;
  if (isEcho || (text === "" && !attachments)) return;

  begin(session, line, isMidTurn);
  session.lastPrompt = text;

  const id = line.uuid ?? `user:${session.calls.size}:${digest(text)}`;
  session.emit({ type: "user", id, text, attachments, at: line.place.at });
}

function interrupt(session: Session, line: Line, isForTool: boolean): void {
  // At the terminal, saying no to a call leaves this marker too. A host has to ask for the stop.
  const isDenial = isForTool && line.isSaved && session.turn.ending === DENIED;
  session.step(line, isDenial ? DENIED : CANCELLED);
  if (line.isSaved) session.close();
}

/** A background task has ended. If the agent was idle, that sets it to work in a new turn. */
function readTaskNotice(session: Session, line: Line, text: string, isMidTurn: boolean): void {
  begin(session, line, isMidTurn || session.turn.ending.reason === "interrupted");
  if (session.turn.stage === "asked" && !session.lastPrompt) session.turn.ending = UNKNOWN;

  const report = reportIn(text);
  const { status, summary, result: details } = report;
  session.background.report(report, line.place.at);
  session.notice(line, status === "failed" ? "warning" : "info", summary ?? text, { details });
}
