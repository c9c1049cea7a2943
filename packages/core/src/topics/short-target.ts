import type { ToolDescription } from "../tools/describe-tool.ts";

// A description's target is masked already, so it may be cut here.

const COMMAND_LENGTH = 46;
const TEXT_LENGTH = 60;

/** What only prepares a command: a change of folder, a shell's option, a heading. */
const PREAMBLE = /^(?:(?:(?:cd [^\s;$`]+|pwd|echo '[^']*') ?(?:&&|;)|set -\w+ ?(?:&&|;)?) )+(?=\S)/;

/** What only tidies a command's output. */
const TIDYING = / 2>(?:&1|\/dev\/null)| \| (?:tail|head)(?: -n)?(?: -?\d+)?(?=$| ?[;&])/g;

/** The first of several commands. A sign inside quotes does not end it. */
const FIRST_COMMAND = /^(?:'[^']*'|"[^"]*"|[^'";&|<])+/;

/** The folders of a long path that stands as one word. */
const FOLDERS = /(?<= )[\w.~@/-]{12,}\/(?=[\w.-]+\/?(?: |$))/g;

/** At most `limit` characters and an ellipsis, ending with a whole word where there are words. */
export function shortened(text: string, limit: number): string {
  if (text.length <= limit) return text;

  const space = text.lastIndexOf(" ", limit);
  const head = text.slice(0, space > limit / 4 ? space : limit);
  return `${head.replace(/[\ud800-\udbff]$|[\s,;:…]+$/, "")}…`;
}

/** An ellipsis says that more was run than is shown. */
function shortCommand(command: string): string {
  const tidy = command.replace(PREAMBLE, "").replace(TIDYING, "");
  if (tidy.length <= COMMAND_LENGTH) return tidy;

  const first = FIRST_COMMAND.exec(tidy)?.[0].trim() || tidy;
  const short = shortened(first.replace(FOLDERS, "…/"), COMMAND_LENGTH);
  return first === tidy || short.endsWith("…") ? short : `${short}…`;
}

/** Each thing that a call acts on, whole. A call may name several files. */
export function thingsOf({ target, targetStyle }: ToolDescription): string[] {
  if (target === "") return [];
  return targetStyle === "path" ? target.split(", ") : [target];
}

/** One of those things in a word or a few: a file's name, the start of a command. */
export function shortTarget(thing: string, { action, targetStyle }: ToolDescription): string {
  if (action === "execute" && targetStyle === "code") return shortCommand(thing);

  const name = targetStyle === "path" ? thing.split(/[\\/]/).findLast(Boolean) : undefined;
  return shortened(name ?? thing.replace(/^https?:\/\/(?:www\.)?/, ""), TEXT_LENGTH);
}
