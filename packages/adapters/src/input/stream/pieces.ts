/** Pulls pieces from a stream or an iterable, and can tell it to stop. */
export type Pieces = {
  next(): Promise<{ readonly done?: boolean; readonly value?: unknown }>;
  close(): void;
};

/** Closing a source that has failed repeats its error, which has been reported by then. */
function ignore(): void {}

export function piecesOf(source: ReadableStream<unknown> | AsyncIterable<unknown>): Pieces {
  // Not every browser can iterate over a stream.
  if ("getReader" in source) {
    const reader = source.getReader();
    return { next: () => reader.read(), close: () => void reader.cancel().catch(ignore) };
  }

  const iterator = source[Symbol.asyncIterator]();
  return {
    next: () => iterator.next(),
    close: () => void Promise.resolve(iterator.return?.()).catch(ignore),
  };
}

/** Rejects on an abort, even where the source was not given the signal and has gone quiet. */
export function unlessAborted<Value>(
  work: Value | PromiseLike<Value>,
  signal: AbortSignal | undefined,
): Promise<Value> {
  if (!signal) return Promise.resolve(work);

  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();

    signal.addEventListener("abort", abort);
    void Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", abort));
  });
}
