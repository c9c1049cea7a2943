import { asFields, asId, asNumber, asText, type Fields } from "../../writer/fields.ts";
import { failByExitCode, terminalOf, type Call, type Terminal } from "./calls.ts";
import { bytesOf } from "./content.ts";
import type { Session } from "./session.ts";

/** Reads version 2's `terminal_update` and `terminal_output_chunk`. */
export function readTerminal(session: Session, update: Fields): void {
  const id = asId(update["terminalId"]);
  const { output, data = asFields(output)["data"] } = update;
  const bytes = bytesOf(data);
  if (id === undefined || (data !== undefined && !bytes)) {
    const why = id ? "its data is not base64" : 'it has no "terminalId"';
    return session.root.link.skip("terminal update", why);
  }

  const terminal = terminalOf(session, id);
  if (output !== undefined || !terminal.decoder) terminal.decoder = new TextDecoder();
  const text = terminal.decoder.decode(bytes, { stream: true });

  const { exitCode } = asFields(update["exitStatus"]);
  const change = output === undefined ? { delta: text } : { text };
  writeTerminal(session, terminal, { ...change, exitCode });
}

/** Version 1 has no place for an agent's own terminals, so agents use the `_meta` of a call. */
function metaOf(update: Fields) {
  const meta = asFields(update["_meta"]);
  const output = asFields(meta["terminal_output"] ?? meta["terminal_output_delta"]);
  const exit = asFields(meta["terminal_exit"]);
  return { id: asId(output["terminal_id"] ?? exit["terminal_id"]), output, exit };
}

/** Read before the rest of its update, so that a call that ends there has its output and its code. */
export function readTerminalMeta(session: Session, update: Fields): void {
  const { id, output, exit } = metaOf(update);
  if (id === undefined) return;

  const terminal = terminalOf(session, id);
  const call = session.calls.get(asId(update["toolCallId"]) ?? "");
  if (call && update["sessionUpdate"] !== "tool_call") {
    call.terminal = terminal;
    terminal.calls.add(call);
  }
  writeTerminal(session, terminal, { delta: asText(output["data"]), exitCode: exit["exit_code"] });
}

/** Gives a call that an update began the terminal of that update's `_meta`. */
export function adoptTerminal(session: Session, call: Call, update: Fields): void {
  const { id } = metaOf(update);
  if (id === undefined || call.terminal) return;

  const terminal = (call.terminal = terminalOf(session, id));
  terminal.calls.add(call);
  writeTerminal(session, terminal, {
    text: terminal.text || undefined,
    exitCode: terminal.exitCode,
  });
}

/** What a version 1 client answered about a terminal that it runs for the agent. */
export function readTerminalResult(session: Session, params: Fields, result: Fields): void {
  const terminal = terminalOf(session, asId(params["terminalId"]) ?? "");
  const { exitCode } = asFields(result["exitStatus"] ?? result);
  writeTerminal(session, terminal, { text: asText(result["output"]), exitCode });
}

/** Changes a terminal, and each call that shows it. */
function writeTerminal(
  { root }: Session,
  terminal: Terminal,
  change: { delta?: string; text?: string; exitCode?: unknown },
): void {
  const { delta = "", text } = change;
  const exitCode = asNumber(change.exitCode);
  const replaces = text !== undefined || (terminal.text === "" && delta !== "");

  terminal.text = (text ?? terminal.text) + delta;
  terminal.exitCode = exitCode ?? terminal.exitCode;

  for (const call of terminal.calls) {
    const { id: callId, turn } = call;
    if (delta && !replaces) root.emit(turn, { type: "tool-output-delta", callId, delta });
    if (replaces || exitCode !== undefined) {
      const output = replaces ? terminal.text : undefined;
      root.emit(turn, { type: "tool-update", callId, output, exitCode });
    }
    failByExitCode(root, call);
  }
}
