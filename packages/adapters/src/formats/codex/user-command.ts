import { digest } from "@stepfold/core/internal";
import { asNumber } from "../../writer/fields.ts";
import { COMPLETED } from "../../writer/turn-tracker.ts";
import { leadingTag, tagContent } from "../common/tagged-text.ts";
import { ran } from "./call-output.ts";
import type { Run } from "./run.ts";

const RESULT =
  /^\s*Exit code: (-?\d\d*)\s*(?:Duration: ([\d.][\d.]*) seconds\s*)?(?:Output:\r?\n?)?/;

/** Reads a command that the user ran with `!`, and says whether the text was one. */
export function readUserCommand(run: Run, text: string): boolean {
  if (leadingTag(text) !== "user_shell_command") return false;

  // What the command printed may hold these tags too.
  const split = text.indexOf("<result>", text.indexOf("</command>"));
  const command = tagContent(split === -1 ? text : text.slice(0, split), "command")?.trim();
  if (!command) return false;

  const result = (split === -1 ? undefined : tagContent(text.slice(split), "result")) ?? "";
  const [header = "", exitCode, seconds] = RESULT.exec(result) ?? [];
  const output = result.slice(header.length).replace(/\n$/, "");
  const outcome = ran(output, asNumber(exitCode), asNumber(seconds));

  const { writer } = run;
  const id = `command-${++run.commandCount}:${digest(command.slice(0, 100))}`;
  const callId = `${id}:call`;

  writer.user(`!${command}`, { id, isMidTurn: run.isMarked });
  const ending = writer.turn.stage === "asked" ? COMPLETED : writer.turn.ending;
  writer.startCall({ id: callId, name: "shell", input: { command }, at: undefined });
  writer.endCall(callId, { ...outcome, status: header ? outcome.status : "interrupted" });
  writer.expect(ending);
  return true;
}
