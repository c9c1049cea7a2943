// A recorded turn through the real `useChat` and its transport, the same for every kit.
import { DefaultChatTransport, UI_MESSAGE_STREAM_HEADERS, type UIMessage } from "ai";
import type { ComponentType } from "react";
import { createRoot } from "react-dom/client";
import { settled } from "./frames.ts";
import type { Script } from "./recording.ts";

/** What a kit hands to `useChat`. */
export type ChatOptions = {
  id: string;
  messages: UIMessage[];
  transport: DefaultChatTransport<UIMessage>;
  onFinish: () => void;
};

/** A chunk is due this often. A page that falls behind gets each as soon as it can take it. */
const CHUNK_MS = 20;

function serve({ chunks }: Script): Response {
  const lines = chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`);
  const encoder = new TextEncoder();
  const started = performance.now();
  let sent = 0;

  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const wait = started + sent * CHUNK_MS - performance.now();
      await new Promise((resolve) => setTimeout(resolve, wait));

      const line = lines[sent++];
      if (line) controller.enqueue(encoder.encode(line));
      else controller.close();
    },
  });
  return new Response(body, { headers: UI_MESSAGE_STREAM_HEADERS });
}

export function createReplay(Chat: ComponentType<ChatOptions>, script: Script) {
  const transport = new DefaultChatTransport({ fetch: async () => serve(script) });
  const container = document.body.appendChild(document.createElement("div"));
  container.style.height = "100vh";

  const keyDelays: number[] = [];
  let isFinished = false;

  /** From the press of a key until the frame that shows it has been painted. */
  function timeKey({ key, timeStamp }: KeyboardEvent): void {
    if (key === "Enter") return;
    const note = () => keyDelays.push(performance.now() - timeStamp);
    requestAnimationFrame(() => void scheduler.postTask(note, { priority: "user-blocking" }));
  }

  return {
    async open() {
      const options = { id: "bench", messages: script.history, transport };
      createRoot(container).render(<Chat {...options} onFinish={() => (isFinished = true)} />);
      addEventListener("keydown", timeKey, true);
      await settled();
    },

    isFinished: () => isFinished,
    settled,

    /** The delay of each key. Throws unless the page holds the answer's end and all that was typed. */
    keyDelays() {
      if (!container.textContent?.includes("w1x")) throw new Error("The answer was not drawn.");
      if (container.querySelector("textarea")?.value.length !== keyDelays.length)
        throw new Error("The composer does not hold what was typed.");
      return keyDelays;
    },
  };
}
