import { validName } from "./valid-name.ts";

/** A line that is all bold, or a heading. Some models run the text on straight after the bold. */
const TITLE =
  /^(?:\*\*([^*\n]{1,200})\*\*(?=[ \t]*(?:[\r\n]|$)|\p{Lu})|#{1,6}[ \t]+([^\r\n]{1,200}))/u;

/**
 * A namer that needs no model: it lifts the title that many models put at the head of their
 * reasoning, and gives "" where there is none. It fits both `nameTopic` and `nameHistory`.
 */
export function nameFromTitle({ reasoning }: { readonly reasoning: string }): string {
  const [, bold, heading] = TITLE.exec(reasoning.trimStart()) ?? [];
  const title = (bold ?? heading ?? "").replace(/`|\*\*| #+\s*$/g, "").replace(/[:：]\s*$/, "");
  return validName(title) ?? "";
}
