// The apps that the fault matrix opens in Chromium: the docs' own programs, mounted in strict mode.
import { exampleIn } from "./examples.mjs";

/** The README's program as release c05ae1a showed it. */
const RELEASED = `
import { useChat } from "@ai-sdk/react";
import { AgentChat } from "stepfold";
import { fromUseChat, trackChatEnd } from "stepfold/adapters";
import "stepfold/styles.css";

export function Chat() {
  const chat = useChat({ onFinish: trackChatEnd });
  return <AgentChat {...fromUseChat(chat)} onSend={({ text }) => chat.sendMessage({ text })} />;
}`;

/** The page shows the app that its query names: `?readme`, `?released` or `?saved`. */
export const appFiles = () => ({
  "index.html":
    '<!doctype html><link rel="icon" href="data:,"><div id="root" style="height:90vh"></div><script type="module" src="/main.tsx"></script>',
  "readme.tsx": exampleIn("README.md", "useAgentChat"),
  "released.tsx": RELEASED,
  "saved.tsx": exampleIn("docs/stacks/ai-sdk.md", "SavedChat"),
  "main.tsx": `
    import { StrictMode } from "react";
    import { createRoot } from "react-dom/client";
    import { Chat } from "./readme";
    import { Chat as Released } from "./released";
    import { SavedChat } from "./saved";

    fetch("/api/messages").then(async (response) => {
      const saved = <SavedChat id="chat" messages={await response.json()} />;
      const app = { "?readme": <Chat />, "?released": <Released /> }[location.search] ?? saved;
      createRoot(document.getElementById("root")!).render(<StrictMode>{app}</StrictMode>);
    });`,
});
