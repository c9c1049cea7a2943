import { isBlank } from "@stepfold/core/internal";
import { userContent } from "../common/content-parts.ts";
import { asFields, asList, asText } from "../../writer/fields.ts";
import { withoutBlocks } from "../common/tagged-text.ts";

const INJECTED_TAGS = new Set([
  "environment_context",
  "user_instructions",
  "permissions instructions",
  "recommended_plugins",
  "skill",
  "subagent_notification",
  "turn_aborted",
  "user_action",
  "user_shell_command",
]);

const INJECTED_PART =
  /^# AGENTS\.md instructions|^Another language model started to solve|^Warning: apply_patch was requested|^<\/?image(?: [^\n]*)?>$/;

const IDE_CONTEXT = /^\s*# (?:Context from my IDE setup|Files mentioned by the user):/;
const IDE_REQUEST = "## My request for Codex:";

/** What the user said in a user-role message, most of which are context that Codex added. */
export function promptIn(content: unknown) {
  const parts = typeof content === "string" ? [{ text: content }] : asList(content);
  const text = parts
    .map((part) => ownWords(asText(asFields(part)["text"]) ?? ""))
    .filter((words) => !isBlank(words))
    .join("\n\n");

  const { attachments } = userContent(content);
  return text || attachments ? { text, attachments } : undefined;
}

function ownWords(text: string): string {
  if (INJECTED_PART.test(text)) return "";

  const request = IDE_CONTEXT.test(text) ? text.indexOf(IDE_REQUEST) : -1;
  if (request !== -1) return text.slice(request + IDE_REQUEST.length).trim();
  return withoutBlocks(text, INJECTED_TAGS);
}
