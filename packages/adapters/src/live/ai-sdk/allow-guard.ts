import { asId } from "../../writer/fields.ts";
import { claimInMemory } from "../claims.ts";
import { isApproved, partsIn, requestIdOf } from "./chat-edits.ts";

/** The options of `createAllowGuard`. */
export type AllowGuardOptions = {
  /**
   * Records a key, and says whether it was new. With several processes, make it an insert into a
   * table that they share. Default: this process's memory of its last 10,000 keys.
   */
  readonly claim?: (key: string) => boolean | Promise<boolean>;
};

/**
 * One Allow can reach an AI SDK route twice: two devices may show the same card, and a browser
 * repeats a request by itself if its connection breaks before the first byte. The function that this
 * makes takes a request's messages, and gives a 409 response to return where they hold an Allow that
 * has come before. The page shows that call as one that may have run.
 */
export function createAllowGuard({ claim = claimInMemory() }: AllowGuardOptions = {}): (
  messages: readonly unknown[],
) => Promise<Response | undefined> {
  return async (messages) => {
    for (const part of partsIn(messages.at(-1), "approval-responded").filter(isApproved)) {
      const isNew = await claim(`${requestIdOf(part)} ${asId(part["toolCallId"])}`);
      if (!isNew) return new Response("This call has been allowed before.", { status: 409 });
    }
    return undefined;
  };
}
