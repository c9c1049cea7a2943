import { parsedOrText } from "../../writer/fields.ts";
import type { MessageStream } from "./peer.ts";

/** What is needed of a browser's `WebSocket`, or of one from the `ws` package. */
export type Socket = {
  readonly readyState: number;
  send(text: string): void;
  close(): void;
  addEventListener(type: "open" | "close" | "error", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
};

const CONNECTING = 0;
const OPEN = 1;

/** One message a frame. A socket that is not open drops what it is given, so that is a failure here. */
export function streamOf(socket: Socket): MessageStream {
  const settled = new Promise<void>((resolve) => {
    if (socket.readyState !== CONNECTING) resolve();
    for (const type of ["open", "close", "error"] as const)
      socket.addEventListener(type, () => resolve());
  });
  let isOver = false;

  const readable = new ReadableStream<unknown>({
    start(controller) {
      function end(): void {
        if (!isOver) controller.close();
        isOver = true;
      }
      socket.addEventListener("message", ({ data }) => {
        if (!isOver) controller.enqueue(parsedOrText(String(data)));
      });
      socket.addEventListener("close", end);
      socket.addEventListener("error", end);
    },
    cancel() {
      isOver = true;
      socket.close();
    },
  });

  const writable = new WritableStream({
    async write(message) {
      await settled;
      if (socket.readyState !== OPEN) throw new Error("The connection is closed.");
      socket.send(JSON.stringify(message));
    },
  });
  return { readable, writable };
}
