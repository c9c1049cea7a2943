import { expect, test, vi } from "vitest";
import { fromUseChat } from "./from-use-chat.ts";

test("a failure to load the code that sends is a failed send, which can be tried again", async () => {
  const part = {
    type: "tool-rm",
    toolCallId: "c",
    state: "approval-requested",
    approval: { id: "r" },
  };
  const chat = {
    id: "chat",
    status: "ready",
    error: undefined,
    messages: [{ id: "a", role: "assistant", parts: [part] }],
    setMessages: (update) => void (chat.messages = update(chat.messages)),
    async sendMessage() {},
    stop() {},
  };
  const cancel = () => fromUseChat(chat).onApproval({ requestId: "r", decision: "cancel" });

  vi.doMock("./send-answer.ts", () => Promise.reject(new Error("Offline")));
  await expect(cancel()).rejects.toMatchObject({ cause: { message: "Offline" } });
  expect(fromUseChat(chat).turns[0].status).toBe("waiting");

  vi.doUnmock("./send-answer.ts");
  await cancel();
  expect(fromUseChat(chat).turns[0].status).toBe("cancelled");
});
