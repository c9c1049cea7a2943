import { readTranscript } from "@stepfold/adapters";
import type { Diagnostic } from "@stepfold/core";

const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;

/** A cut comes first, since it explains why the last turn has no ending. */
function problemsOf(diagnostics: readonly Diagnostic[]): string {
  const first = diagnostics.find(({ message }) => message.includes("cut off")) ?? diagnostics[0];
  const others = diagnostics.length - 1;
  return first
    ? ` ${first.message}${others ? ` It has ${count(others, "other problem")}.` : ""}`
    : "";
}

/** Reads a file, and says what came of it. A browser gives a dropped folder as a file too. */
export async function openFile(file: File, isFolder = false) {
  if (isFolder) return { message: `${file.name} is a folder. Open it, and drop one of its files.` };

  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { format, turns, allTurns, diagnostics } = readTranscript(bytes);
    const found = `${file.name}: ${count(turns.length, "turn")}, in the ${format} format.`;
    return { turns: allTurns, message: found + problemsOf(diagnostics) };
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    return { message: `Could not open ${file.name}. ${cause}` };
  }
}
