import { unreadableItem } from "../timeline/unreadable.ts";
import { checkItem } from "../checks/check-item.ts";
import { describeValue, listOf, number, recordOf, text, type Check } from "../checks/shape.ts";
import type { Item } from "../timeline/item.ts";
import { asFields, lookUp, type Fields } from "../timeline/values.ts";
import { plainText, type StyledLine } from "../timeline/styled-line.ts";

const rgb: Check = (value) =>
  Array.isArray(value) && value.length === 3 ? listOf(number)(value) : undefined;

const run = recordOf({ text, foreground: rgb, background: rgb, flags: number, url: text }, "text");

/** Names what the check above has just established. */
function hasLinesShape(read: unknown): read is readonly StyledLine[] {
  return read !== undefined;
}

/** Each preview as the arguments that a card draws that way. */
const PREVIEWS: Record<string, (preview: Fields) => unknown> = {
  diff: ({ path, oldText, newText, patch }) =>
    typeof patch === "string"
      ? { path, patch }
      : { path, old_string: oldText ?? "", new_string: newText ?? "" },
  command: ({ command }) => ({ command }),
  target: ({ target }) => target,
  arguments: (preview) => preview["arguments"],
};

/** A preview of an unknown type is shown whole: nobody should approve what they cannot see. */
function inputOf(preview: unknown): unknown {
  const fields = asFields(preview);
  const read = typeof fields["type"] === "string" && lookUp(PREVIEWS, fields["type"]);
  return (read ? read(fields) : preview) ?? undefined;
}

type Place = { readonly id: string; readonly streaming: boolean };

const prose =
  (type: string) =>
  (message: Fields, { streaming }: Place): Fields => ({
    type,
    streaming: message["streaming"] ?? streaming,
  });

const call = ({ callId }: Fields, { id }: Place): Fields => ({
  type: "tool",
  callId: callId ?? id,
});

/** What each type of message needs, beyond its own fields, to be an item. */
const ITEMS: Record<string, (message: Fields, place: Place) => Fields> = {
  user: () => ({ type: "user" }),
  assistant: prose("text"),
  "styled-assistant": prose("text"),
  thinking: prose("reasoning"),
  tool: call,
  "styled-tool": call,
  approval: ({ status, requestId, callId, preview }, { id }) => ({
    type: "approval",
    status: status ?? "pending",
    requestId: requestId ?? id,
    callId: typeof callId === "number" ? String(callId) : callId,
    input: inputOf(preview),
  }),
  system: ({ level }) => ({ type: "notice", level: level ?? "info" }),
};

function read(message: Fields, place: Place, report: (fault: string) => void): Item | undefined {
  const { type, lines, preview: _preview, styled: _styled, ...own } = message;
  const complete = typeof type === "string" ? lookUp(ITEMS, type) : undefined;
  if (!complete) {
    report(`its type is ${describeValue(type)}`);
    return undefined;
  }

  const fields = { ...own, ...complete(message, place), id: place.id };
  if (type !== "styled-assistant" && type !== "styled-tool") return checkItem(fields, report);

  const styled = listOf(listOf(run))(lines);
  if (!hasLinesShape(styled)) {
    report(`its "lines" are not lists of runs with a text`);
    return undefined;
  }

  const words = { [type === "styled-tool" ? "output" : "text"]: plainText(styled) };
  const item = checkItem({ ...fields, ...words }, report);
  return item?.type === "text" || item?.type === "tool" ? { ...item, styled } : item;
}

/** A message as an item. One that cannot be read becomes a custom item that holds it. */
export function itemOf(message: unknown, place: Place, report: (fault: string) => void): Item {
  const fields = asFields(message);
  const name = typeof fields["type"] === "string" ? fields["type"] : "";
  return read(fields, place, report) ?? unreadableItem(place.id, name, message);
}
