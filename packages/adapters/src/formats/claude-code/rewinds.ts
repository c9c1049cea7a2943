import { asFields, asId, type Fields } from "../../writer/fields.ts";
import { answeredCall, blocksOf, textOf } from "../anthropic/content.ts";
import { leadingTag } from "../common/tagged-text.ts";

/** In place of a turn's id: before the first turn. */
const START = "";

function isPrompt(line: Fields): boolean {
  if (line["type"] !== "user" || line["isMeta"] || line["isCompactSummary"]) return false;
  const blocks = blocksOf(asFields(line["message"])["content"]);
  return (
    blocks.every((block) => answeredCall(block) === undefined) &&
    leadingTag(textOf(blocks)) !== "task-notification"
  );
}

/**
 * Finds where the user went back. A session file only grows, so a prompt after a rewind is told by
 * its `parentUuid`, which names a line of an earlier turn. Parallel calls fork it too, within a turn.
 */
export class Rewinds {
  /** For each line, the turn that a prompt below it would follow. */
  private readonly turnIds = new Map<unknown, string>();
  private sessionId: unknown;
  private isChained = false;

  /** If the line is a prompt that does not follow the latest turn, the turn that it does follow. */
  forkAt(line: Fields, latest: string | undefined): { after: string | undefined } | undefined {
    if (latest === undefined || line["type"] !== "user" || this.turnIds.has(line["uuid"]))
      return undefined;

    // Sessions that were joined in one file each begin without a parent.
    const isAtStart =
      line["parentUuid"] === null && this.isChained && line["sessionId"] === this.sessionId;
    const after = isAtStart ? START : this.turnIds.get(line["parentUuid"]);
    if (after === undefined || after === latest || !isPrompt(line)) return undefined;
    return { after: after || undefined };
  }

  /** Takes a line of the main conversation, once it has been read. */
  note(line: Fields, latest: string | undefined): void {
    const uuid = asId(line["uuid"]);
    if (uuid === undefined || !("parentUuid" in line) || this.turnIds.has(uuid)) return;

    // Hook output and injected context may stand between the place gone back to and the prompt.
    const { type, isMeta, parentUuid } = line;
    const isSpeech = uuid === latest || type === "assistant" || (type === "user" && !isMeta);
    const inherited = this.turnIds.get(parentUuid);
    this.turnIds.set(uuid, (isSpeech ? undefined : inherited) ?? latest ?? START);

    this.isChained ||= inherited !== undefined;
    if (isSpeech) this.sessionId = line["sessionId"];
  }
}
