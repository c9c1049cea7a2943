import type { NoticeLevel } from "@stepfold/core";
import { digest, isBlank, withoutTerminalCodes } from "@stepfold/core/internal";
import { answeredCall, attachmentsOf, blocksOf, textOf } from "../anthropic/content.ts";
import { asFields, asText, type Fields } from "../../writer/fields.ts";
import { leadingTag, tagContent, withoutBlocks } from "../common/tagged-text.ts";
import { CANCELLED, COMPLETED, UNKNOWN } from "../../writer/turn-tracker.ts";
import type { Session } from "./session.ts";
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
export function readUser(session: Session, line: Fields): void {
  const blocks = blocksOf(asFields(line["message"])["content"]);
  const rest: Fields[] = [];

  for (const block of blocks) {
    const callId = answeredCall(block);
    if (callId === undefined) rest.push(block);
    else readToolResult(session, line, callId, block);
  }

  // A subagent's prompt is already there, as the input of its call.
  if (rest.length > 0 && session.isMain)
    readMessage(session, line, rest, rest.length < blocks.length);
}

/** `isMidTurn`: the user said it while the agent worked, so it begins no turn. */
export function readMessage(session: Session, line: Fields, blocks: Fields[], isMidTurn = false) {
  const { writer } = session;
  const words: string[] = [];

  if (line["isCompactSummary"] === true || (session.compactionId && isSummary(blocks))) {
    const id = session.compactionId ?? session.uuid;
    session.compactionId = undefined;
    return session.notice("info", "", { id, kind: "compaction", details: textOf(blocks) });
  }

  for (const block of blocks) {
    if (!("text" in block) && !attachmentsOf([block])) session.writer.unreadIfContent(block);
    const text = withoutBlocks(asText(block["text"]) ?? "", INJECTED);
    const marker = INTERRUPTION.exec(text);
    if (marker) interrupt(session, marker[1] !== undefined);
    else if (!isBlank(text)) words.push(text);
  }

  const text = words.join("\n\n");
  const tag = leadingTag(text);
  if (tag === "task-notification") return readTaskNotice(session, text, isMidTurn);
  if (line["isMeta"] === true || line["isSynthetic"] === true) return;

  const origin = asFields(line["origin"])["kind"];
  if (origin !== undefined && origin !== "human") {
    begin(session, isMidTurn);
    return showOutput(session, text, "info");
  }

  const typed = tag === undefined ? undefined : commandIn(text, tag);
  const output = tag === undefined ? undefined : outputIn(text, tag);
  if (output !== undefined) {
    showOutput(session, output, tag === "local-command-stderr" ? "error" : "info");
    // Its output shows that the command ran to its end.
    if (writer.turn.ending === UNKNOWN && !session.hasText) writer.expect(COMPLETED);
    return writer.turn.touch(writer.at);
  }

  say(session, line, typed ?? text, blocks, isMidTurn);
  // Claude Code carries these out itself. A command that leads with its message is a prompt.
  if (typed && tag !== "command-message" && !isMidTurn) session.expect(UNKNOWN);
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
export function readCommandOutput(session: Session, line: Fields, output: string): void {
  const source = leadingTag(asText(line["local_command_source"]) ?? "");
  showOutput(session, output, source === "local-command-stderr" ? "error" : "info");
  session.hasText = true;
  session.expect(COMPLETED);
}

/** Shows the first line, with the whole in the details. */
export function showOutput(session: Session, output: string, level: NoticeLevel): void {
  const whole = withoutTerminalCodes(output).trim();
  const [first = ""] = whole.split("\n", 1);
  if (whole === "" || whole === "(no content)") return;

  session.notice(level, first, { details: first === whole ? undefined : whole });
}

/** Begins the turn that a new request belongs to, and settles the one before. */
function begin(session: Session, isMidTurn: boolean): void {
  if (session.writer.turn.stage === "working" && !isMidTurn && !session.isRunning) session.close();
  session.enter();
  session.writer.turn.touch(session.writer.at);
}

function say(session: Session, line: Fields, text: string, blocks: Fields[], isMidTurn: boolean) {
  const attachments = attachmentsOf(blocks);
  const isEcho = line["isReplay"] === true && text === session.lastPrompt;
  if (isEcho || (text === "" && !attachments)) return;

  begin(session, isMidTurn);
  session.lastPrompt = text;

  const id = session.uuid ?? `user:${session.writer.calls.count}:${digest(text)}`;
  session.writer.user(text, { id, attachments, isMidTurn: true });
}

function interrupt(session: Session, isForTool: boolean): void {
  // At the terminal, saying no to a call leaves this marker too. A host has to ask for the stop.
  const isDenial = isForTool && session.isSaved && session.writer.turn.ending === DENIED;
  session.expect(isDenial ? DENIED : CANCELLED);
  if (session.isSaved) session.close();
}

/** A background task has ended. If the agent was idle, that sets it to work in a new turn. */
function readTaskNotice(session: Session, text: string, isMidTurn: boolean): void {
  const { turn } = session.writer;
  begin(session, isMidTurn || turn.ending.reason === "interrupted");
  if (turn.stage === "asked" && !session.lastPrompt) turn.ending = UNKNOWN;

  const { status, summary, result: details } = session.tasks.readNotice(text) ?? {};
  session.notice(status === "failed" ? "warning" : "info", summary ?? text, { details });
}
