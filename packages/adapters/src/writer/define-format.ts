import type { Adapter, AdapterOptions, FormatReader, Framing } from "./adapter.ts";
import { Writer } from "./writer.ts";

/** Maps one conversation's records to its writer. Any other method becomes the adapter's. */
export type Mapping = {
  readonly push: (record: unknown) => void;
  /** The input has stopped. A format whose records come out of order writes them all here. */
  readonly end?: () => void;
};

/** What `defineFormat` takes. */
export type FormatDefinition<Name extends string, Options, Own extends Mapping> = {
  readonly name: Name;
  readonly detect: FormatReader["detect"];
  readonly framing?: Framing;
  /** Called once for each conversation. */
  readonly read: (writer: Writer, options: Partial<Options>) => Own;
};

/** Makes a format: pass it to `readTranscript` for files, and its adapter to `readStream`. */
export function defineFormat<
  const Name extends string,
  Own extends Mapping,
  Options extends AdapterOptions = AdapterOptions,
>({ name, detect, framing, read }: FormatDefinition<Name, Options, Own>) {
  function createAdapter(options: Partial<Options> = {}): Omit<Own, keyof Mapping> & Adapter {
    const writer = new Writer(options);
    const mapping = read(writer, options);
    const { push: _push, end: _end, ...methods } = mapping;

    /** A record that the mapping trips over costs only itself. */
    function report(error: unknown): void {
      const cause = error instanceof Error ? error.message : String(error);
      options.onDiagnostic?.({
        code: "format-error",
        message: `The format "${name}" failed on a record: ${cause}`,
      });
    }

    return {
      ...methods,
      framing,
      push(record: unknown) {
        try {
          mapping.push(record);
        } catch (error) {
          report(error);
        }
        writer.at = undefined;
        return writer.take();
      },
      end() {
        try {
          mapping.end?.();
        } catch (error) {
          report(error);
        }
        writer.finish();
        return writer.take();
      },
    };
  }

  return { name, detect, framing, createAdapter };
}
