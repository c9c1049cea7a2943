import { GAP, linesOf, type DiffLine, type FileDiff } from "./file-diff.ts";

// The `diff` package reads neither apply_patch nor hunks without numbers, and skips what it does not
// know. A patch may be up for approval, so here a line that has no place refuses the whole patch.

const SIGNS = new Map<string, "added" | "removed" | "same">([
  ["+", "added"],
  ["-", "removed"],
  [" ", "same"],
  // Editors and models drop the space of an empty line.
  ["", "same"],
]);

const HUNK = /^@@ -(\d{1,9})(?:,(\d{1,9}))? \+(\d{1,9})(?:,(\d{1,9}))? @@/;
const ENVELOPE_FILE = /^\*\*\* (Add|Update|Delete) File: (..*)$/;
const GIT_REMARK =
  /^(?:(?:old|new|new file|deleted file) mode|(?:dis)?similarity index|rename|copy|Binary files) /;
/** These only repeat the file's header. Any other mode is worth a note. */
const GIT_NOISE =
  /^(?:index [\da-f][\da-f]*\.\.[\da-f][\da-f]*(?: \d\d*)?|(?:new|deleted) file mode 100644|==*)$/;
const NO_FILE = "/dev/null";

/** Adds a line of a hunk that has no numbers. False if it is not one. */
function addLine({ lines, fate }: FileDiff, line: string): boolean {
  const type = SIGNS.get(line.charAt(0));

  if (type) {
    // After a remark, such as the mark of a cut, the count of lines is lost.
    const before = lines.length > 0 ? lines.at(-1)?.number : 0;
    const number = fate === "created" && before !== undefined ? before + 1 : undefined;
    lines.push({ type, text: line.slice(1), number });
  } else if (line.startsWith("@@")) {
    const text = line.replace(/^@@ ?(?:@@ ?)?/, "");
    if (text) lines.push({ type: "note", text });
    else if (lines.length > 0) lines.push(GAP);
  } else if (line.startsWith("\\ ")) {
    lines.push({ type: "note", text: line.slice(2) });
  } else {
    return line === "*** End of File";
  }
  return true;
}

function parseEnvelope(lines: readonly string[]): FileDiff[] | undefined {
  if (lines.at(-1) !== "*** End Patch") return undefined;

  const files: FileDiff[] = [];
  for (const line of lines.slice(1, -1)) {
    const [, verb, path] = ENVELOPE_FILE.exec(line) ?? [];
    const file = files.at(-1);

    if (path !== undefined) {
      const fate = verb === "Add" ? "created" : verb === "Delete" ? "deleted" : undefined;
      files.push({ path, fate, lines: [] });
    } else if (file && file.movedTo === undefined && line.startsWith("*** Move to: ")) {
      file.movedTo = line.slice("*** Move to: ".length);
    } else if (!file || !addLine(file, line)) {
      return undefined;
    }
  }
  return files;
}

/** Reads the hunk whose header is at `at`. Gives its last line's index, if it is as long as it says. */
function readHunk(into: DiffLine[], lines: readonly string[], at: number, header: string[]) {
  let [oldLine = 0, oldLeft = 0, newLine = 0, newLeft = 0] = header
    .slice(1)
    .map((figure) => Number(figure ?? 1));

  while (oldLeft > 0 || newLeft > 0) {
    const line = lines[++at];
    if (line === undefined) return undefined;
    if (line.startsWith("\\ ")) {
      into.push({ type: "note", text: line.slice(2) });
      continue;
    }

    const type = SIGNS.get(line.charAt(0));
    if (!type) return undefined;

    into.push({ type, text: line.slice(1), number: type === "removed" ? oldLine : newLine });
    if (type !== "added") [oldLine, oldLeft] = [oldLine + 1, oldLeft - 1];
    if (type !== "removed") [newLine, newLeft] = [newLine + 1, newLeft - 1];
  }
  return oldLeft === 0 && newLeft === 0 ? at : undefined;
}

function namedFile(oldHeader: string, newHeader: string): Omit<FileDiff, "lines"> {
  const [from = "", to = ""] = [oldHeader, newHeader].map((line) => line.slice(4).split("\t")[0]);
  const isGit = /^(?:a\/|\/dev\/null$)/.test(from) && /^(?:b\/|\/dev\/null$)/.test(to);
  const bare = (path: string) => (isGit ? path.slice(2) : path);

  if (from === NO_FILE) return { path: bare(to), fate: "created" };
  if (to === NO_FILE) return { path: bare(from), fate: "deleted" };
  return { path: bare(from), movedTo: bare(from) === bare(to) ? undefined : bare(to) };
}

function parseUnified(lines: readonly string[], path: string): FileDiff[] | undefined {
  const files: FileDiff[] = [];
  let file: FileDiff | undefined;
  // After `diff --git`, inside a hunk that has no numbers, or after one that has.
  let place: "header" | "loose" | "counted" = "loose";

  function start(path: string): FileDiff {
    const started = { path, lines: [] };
    files.push(started);
    return started;
  }

  for (let at = 0; at < lines.length; at++) {
    const [line = "", next = "", third = ""] = lines.slice(at, at + 3);
    const hunk = HUNK.exec(line);

    if (line.startsWith("diff --git ") || line.startsWith("Index: ")) {
      file = start(line.replace(/^(?:Index: |diff --git (?:a\/.{1,999} b\/)?)/, ""));
      place = "header";
    } else if (line.startsWith("--- ") && next.startsWith("+++ ") && third.startsWith("@@")) {
      file = Object.assign(file && place === "header" ? file : start(""), namedFile(line, next));
      place = "loose";
      at++;
    } else if (hunk) {
      file ??= start(path);
      if (place === "counted") file.lines.push(GAP);

      const end = readHunk(file.lines, lines, at, hunk);
      if (end === undefined) return undefined;
      [at, place] = [end, "counted"];
    } else if (file && place === "header" && !line.startsWith("@@")) {
      if (GIT_NOISE.test(line)) continue;
      if (!GIT_REMARK.test(line)) return undefined;
      file.lines.push({ type: "note", text: line });
    } else if (place === "counted" && !/^(?:@@|\\ )/.test(line)) {
      if (line !== "") return undefined;
    } else {
      if (line.startsWith("@@")) place = "loose";
      if (!addLine((file ??= start(path)), line)) return undefined;
    }
  }
  return files;
}

/**
 * Reads a unified patch, with or without headers and line numbers, or an apply_patch envelope.
 * Undefined if any line of it is not understood.
 */
export function parsePatch(patch: string, path = ""): FileDiff[] | undefined {
  const files = /^\s{0,9}\*\*\* Begin Patch\n/.test(patch)
    ? parseEnvelope(linesOf(patch.trim()))
    : parseUnified(linesOf(patch), path);

  const saysSomething = ({ lines, fate, movedTo }: FileDiff) =>
    fate || movedTo || lines.some(({ type }) => type !== "same" && type !== "gap");
  return files?.some(saysSomething) ? files : undefined;
}
