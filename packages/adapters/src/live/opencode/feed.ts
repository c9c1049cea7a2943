import type { OpencodeClient } from "./client.ts";

type Listener = {
  /** The stream is open. Its events wait until this has read what came before them. */
  readonly onOpen: (signal: AbortSignal) => Promise<void>;
  readonly onEvent: (event: unknown) => void;
  /** The stream could not be opened. It is tried again later. */
  readonly onFailure: (error: unknown) => void;
};

const FIRST_WAIT = 25;
const LONGEST_WAIT = 15_000;

/** Keeps the server's event stream open. It replays nothing, so each opening reads the session afresh. */
export class Feed {
  private readonly client: OpencodeClient;
  private readonly listener: Listener;
  private current: { controller: AbortController; opened: Promise<void> } | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private wait = FIRST_WAIT;
  private isClosed = false;

  constructor(client: OpencodeClient, listener: Listener) {
    this.client = client;
    this.listener = listener;
  }

  /** Resolves once the store is up to date and events are coming. */
  open(): Promise<void> {
    if (this.isClosed) return Promise.reject(new Error("The connection has been closed."));
    if (this.current) return this.current.opened;

    clearTimeout(this.timer);
    const controller = new AbortController();
    const opened = new Promise<void>((resolve, reject) => {
      this.listen(controller.signal, resolve).catch((error: unknown) => {
        // Whoever waits for a stream that was replaced waits for the new one.
        if (controller.signal.aborted) return this.open().then(resolve, reject);
        this.listener.onFailure(error);
        this.retry();
        return reject(error);
      });
    });
    this.current = { controller, opened };
    return opened;
  }

  /** Reads the session afresh. Gives whether that worked. */
  reopen(): Promise<boolean> {
    this.drop();
    return this.open().then(
      () => true,
      () => false,
    );
  }

  close(): void {
    this.isClosed = true;
    this.drop();
  }

  private drop(): void {
    clearTimeout(this.timer);
    this.current?.controller.abort();
    this.current = undefined;
  }

  private retry(): void {
    this.drop();
    this.timer = setTimeout(() => void this.reopen(), this.wait);
    this.wait = Math.min(this.wait * 2, LONGEST_WAIT);
  }

  /** It rejects if the stream never opened. */
  private async listen(signal: AbortSignal, onOpened: () => void): Promise<void> {
    let failure: unknown = new Error("The event stream ended.");
    let isOpen = false;
    const onSseError = (error: unknown) => void (failure = error);
    const options = { signal, sseMaxRetryAttempts: 1, onSseError };
    const { stream } = await this.client.event.subscribe(undefined, options);

    // The first event only says that the stream is open.
    for await (const event of stream) {
      if (signal.aborted) break;
      if (isOpen) {
        this.wait = FIRST_WAIT;
        this.listener.onEvent(event);
      } else {
        await this.listener.onOpen(signal);
        isOpen = true;
        onOpened();
      }
    }
    if (!isOpen) throw failure;
    if (!signal.aborted) this.retry();
  }
}
