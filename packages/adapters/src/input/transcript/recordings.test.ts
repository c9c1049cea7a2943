import { reduceEvents } from "@stepfold/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readStream } from "../stream/read-stream.ts";
import { cutAt } from "../../testing/pieces.ts";
import { hasRecordings, recordingsOf } from "../../testing/recordings.ts";
import { FORMATS } from "../../formats/all.ts";
import { readTranscript } from "./read-transcript.ts";

describe.skipIf(!hasRecordings).each(FORMATS)(
  "every $name recording",
  ({ name: format, createAdapter: create }) => {
    async function streamed(pieces) {
      let turns = [];
      const store = { dispatch: (_session, events) => (turns = reduceEvents(turns, events)) };
      await readStream(new Response(ReadableStream.from(pieces)), {
        adapter: create({}),
        store,
        sessionId: "s",
      });
      return turns;
    }

    test("gives the same turns as a file and as a stream cut at random bytes", async () => {
      const places = fc.array(fc.noBias(fc.nat()), { minLength: 200, maxLength: 200 });

      for (const { name, read } of recordingsOf(format)) {
        const { turns } = readTranscript(read());
        const property = fc.asyncProperty(places, async (cuts) => {
          expect(await streamed(cutAt(read(), cuts)), `in ${name}`).toEqual(turns);
        });
        await fc.assert(property, { numRuns: 2, endOnFailure: true });
      }
    });

    test("gives the same turns when saved by PowerShell below a prompt", () => {
      for (const { name, read } of recordingsOf(format)) {
        const text = `\ufeffPS C:\\> agent\n${new TextDecoder().decode(read())}`.replaceAll(
          "\n",
          "\r\n",
        );
        const { turns } = readTranscript(read());
        expect(readTranscript(Buffer.from(text, "utf16le")), `in ${name}`).toMatchObject({
          format,
          turns,
        });
      }
    });
  },
);
