import { readTranscript } from "@stepfold/adapters";
import { expect, test } from "vitest";
import { FORMATS } from "../../../../adapters/src/formats/all.ts";
import * as samples from "./records.ts";

const bare = (name) => name.replaceAll("-", "").toLowerCase();

test.each(FORMATS.map(({ name }) => name))(
  "the story of %s is a clean run in that format",
  (name) => {
    const [, records] = Object.entries(samples).find(([key]) => bare(key) === bare(name));
    const { format, turns, diagnostics } = readTranscript(JSON.stringify(records));

    expect({ format, diagnostics }).toEqual({ format: name, diagnostics: [] });
    expect(turns).toHaveLength(1);
    expect(turns[0].status).toMatch(/^(?:completed|unknown)$/);
    expect(turns[0].items.slice(-2)).toMatchObject([
      { type: "tool", status: "succeeded" },
      { type: "text", text: "Yes: rain is likely all afternoon." },
    ]);
    expect(JSON.stringify(turns[0].items.at(-2))).toMatch(/(?=.*Oslo)(?=.*Rain from noon)/);
  },
);
