// A long history and a real storage, without a screen.
import { createActivityStore, createIndexedDbStorage } from "stepfold/store";
import { conversation } from "./turns.ts";

export function createSaving(kind: "localStorage" | "IndexedDB", count: number) {
  const turns = conversation(count + 1, [], "").slice(0, count);
  const storage = kind === "IndexedDB" ? createIndexedDbStorage() : localStorage;
  const faults: string[] = [];
  const open = () =>
    createActivityStore({ storage, onDiagnostic: ({ message }) => faults.push(message) });
  const [writer, reader] = [open(), open()];

  return {
    async save(): Promise<void> {
      writer.load("bench", turns);
      await writer.flush();
    },

    restore: () => reader.restore("bench"),

    check(): void {
      if (faults.length > 0) throw new Error(faults[0]);
      if (JSON.stringify(reader.turns("bench")) !== JSON.stringify(turns))
        throw new Error(`Expected the ${count} turns to come back as they were.`);
    },
  };
}
