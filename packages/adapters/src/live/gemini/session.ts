import { camelFields } from "../../formats/common/camel-fields.ts";
import { CONFIRMATION, NO_RESULT } from "../../formats/gemini/adk.ts";
import { partsOf } from "../../formats/gemini/parts.ts";
import { asFields, asId, asList, type Fields } from "../../writer/fields.ts";
import { closingText } from "../runs/closing.ts";

const contentOf = (event: unknown) => partsOf(asFields(asFields(event)["content"])["parts"]);
const isUsers = (event: unknown) => asFields(event)["author"] === "user";

function membersOf(events: readonly unknown[], key: string): Fields[] {
  return events.flatMap(contentOf).flatMap((part) => (part[key] ? [asFields(part[key])] : []));
}

export function pathOf(appName: string, userId: string, sessionId: string): string {
  const [app, user, id] = [appName, userId, sessionId].map(encodeURIComponent);
  return `/apps/${app}/users/${user}/sessions/${id}`;
}

/** The confirmations that a user's message answers. */
export function answeredIn(content: unknown): string[] {
  return membersOf([{ content }], "functionResponse").flatMap(({ id, name }) =>
    name === CONFIRMATION ? (asId(id) ?? []) : [],
  );
}

/** Whether these confirmations were asked for since the user last spoke or answered. */
export function areOpen(requestIds: readonly string[], events: readonly unknown[]): boolean {
  const asked = membersOf(events.slice(events.findLastIndex(isUsers) + 1), "functionCall");
  return requestIds.every((requestId) => asked.some(({ id }) => id === requestId));
}

/** Results for the calls of the model's last step that have none, since Gemini refuses such a history. */
export function closingParts(events: readonly unknown[]): Fields[] {
  const start = events.findLastIndex((event) => isUsers(event) && contentOf(event).some(isText));
  const turn = events.slice(start + 1);
  const results = membersOf(turn, "functionResponse");
  const calls = membersOf(turn, "functionCall");

  // A long-running call stays open by design, and so do ADK's own, which ask the user.
  const ownCalls = (event: unknown) =>
    membersOf([event], "functionCall").filter(
      ({ id }) => !asList(camelFields(event)["longRunningToolIds"]).includes(id),
    );
  const step = turn.map(ownCalls).findLast((each) => each.length > 0) ?? [];

  function wasHeld(callId: unknown): boolean {
    const asked = calls.find(
      ({ args }) => asFields(camelFields(args)["originalFunctionCall"])["id"] === callId,
    );
    const answer = results.find(({ id }) => id === asked?.["id"]);
    return !!asked && asFields(answer?.["response"])["confirmed"] !== true;
  }

  return step
    .filter(({ id }) => id && !results.some((result) => result["id"] === id))
    .map(({ id, name }) => ({
      functionResponse: { id, name, response: { [NO_RESULT]: closingText(!wasHeld(id)) } },
    }));
}

function isText(part: Fields): boolean {
  return typeof part["text"] === "string";
}
