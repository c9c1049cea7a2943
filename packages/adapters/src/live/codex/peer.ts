import { asFields, asText, type Fields } from "../../writer/fields.ts";
import { newId } from "../new-id.ts";
import { sendError, writeMessage } from "../write-message.ts";

/** The JSON-RPC messages to and from a server, as objects. */
export type MessageStream = {
  readonly readable: ReadableStream<unknown>;
  readonly writable: WritableStream<Fields>;
};

type Listener = {
  /** Hears of every message from the server, before a response is given to whoever waits for it. */
  readonly onMessage: (message: Fields, method: string | undefined) => void;
  /** Hears once that the connection is over. `cause` is missing where it was closed in good order. */
  readonly onClose: (cause: unknown) => void;
};

type Waiter = { method: string; resolve(result: unknown): void; reject(error: unknown): void };

/** The client's end of a JSON-RPC connection, which knows whether a message may have left. */
export class Peer {
  isClosed = false;
  private readonly reader: ReadableStreamDefaultReader<unknown>;
  private readonly writer: WritableStreamDefaultWriter<Fields>;
  private readonly listener: Listener;
  private readonly awaited = new Map<unknown, Waiter>();

  constructor(stream: MessageStream, listener: Listener) {
    this.reader = stream.readable.getReader();
    this.writer = stream.writable.getWriter();
    this.listener = listener;
    this.listen().then(
      () => this.close(),
      (error: unknown) => this.close(error),
    );
  }

  /** Resolves with the result. It rejects with the server's error, or when the connection ends. */
  request(method: string, params: unknown, id = newId()): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.awaited.set(id, { method, resolve, reject });
      this.write({ id, method, params }).catch(reject);
    });
  }

  /**
   * It rejects only if the message is known not to have arrived. A stream takes nothing more after a
   * failure, so any failure ends the connection, once `onLeft` has heard that the message may have left.
   */
  async write(message: Fields, onLeft?: () => void): Promise<void> {
    if (this.isClosed) throw sendError();
    const isWritten = await writeMessage(this.writer, message).catch((error: unknown) => {
      this.close(error);
      throw error;
    });
    onLeft?.();
    if (!isWritten) this.close();
  }

  close(cause?: unknown): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.listener.onClose(cause);
    for (const waiter of this.awaited.values()) waiter.reject(sendError(cause));
    this.awaited.clear();
    // Either end may be broken already.
    void Promise.allSettled([this.reader.cancel(), this.writer.close()]);
  }

  private async listen(): Promise<void> {
    for (;;) {
      const { done, value } = await this.reader.read();
      if (done || this.isClosed) return;

      const message = asFields(value);
      const { id, method, result, error } = message;
      const awaited = method === undefined ? this.awaited.get(id) : undefined;
      this.listener.onMessage(message, awaited?.method);
      if (!awaited) continue;

      this.awaited.delete(id);
      if (error) awaited.reject(new Error(asText(asFields(error)["message"]), { cause: error }));
      else awaited.resolve(result);
    }
  }
}
