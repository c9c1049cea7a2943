import { closeCut, endOfString, IN_STRING, nextBracket, opens } from "./brackets.ts";
import { reportBadLine, type Sink } from "./sink.ts";
import {
  emitValue,
  isContainer,
  isTuple,
  MAX_DEPTH,
  parseJson,
  parseRecord,
  reportTooDeep,
} from "./values.ts";

type Member = { readonly value: unknown; readonly line: number; readonly length: number };

/** An object, or a member of the outermost list, whose closing bracket is still to come. */
type OpenValue = {
  readonly line: number;
  readonly indent: number;
  /** One for each line. */
  readonly parts: string[];
  depth: number;
  tooDeep: boolean;
  /** It is printed over several lines without indentation, which then says nothing. */
  flat: boolean;
};

/** Tells JSON from a log line such as `[INFO] ready`. */
const STARTS_JSON = /^(?:\{\s*(?:["}]|$)|\[\s*(?:[{["\]]|$)|[,\]]\s*(?:[{["\]]|$))/;
const CONTINUES_JSON =
  /^(?:["{}[\],:]|(?:true|false|null|NaN|-?Infinity|-?\d[\d.eE+-]*)\s*(?:[,}\]]|$))/;
/** A program's notice with no line break after it, ahead of the JSON that the program then prints. */
const NOTICE_THEN_BRACE = /^\w[\w ]*: [\w-]+\{$/;
const AWAITS_VALUE = /[,:[]$/;

/**
 * Reads JSON that is not one record to a line: lists, pretty-printed values, and broken lines.
 * It takes the outermost list apart, so that a fault costs one member at most.
 */
export class JsonScanner {
  private readonly sink: Sink;
  private list: { readonly line: number; readonly members: Member[] } | undefined;
  private value: OpenValue | undefined;

  constructor(sink: Sink) {
    this.sink = sink;
  }

  get isOpen(): boolean {
    return this.list !== undefined || this.value !== undefined;
  }

  /** Takes a trimmed line that is not blank. */
  push(text: string, line: number, indent: number): void {
    const { value } = this;
    if (value && indent <= value.indent) {
      if (!opens(text[0])) value.flat ||= value.parts.length === 1 && text[0] === '"';
      else if (!value.flat || !AWAITS_VALUE.test(value.parts.at(-1) ?? "")) this.abandon(value);
    }

    if (line === 1 && NOTICE_THEN_BRACE.test(text)) {
      reportBadLine(this.sink, line, "has text that is not part of a record, which was skipped");
      return this.push("{", line, indent);
    }
    if (!(this.isOpen ? CONTINUES_JSON : STARTS_JSON).test(text))
      return reportBadLine(this.sink, line, "is not JSON, and was skipped");

    for (let at = 0; at < text.length;) {
      at = this.value
        ? this.continueValue(this.value, text, at, line)
        : this.betweenValues(text, at, line, indent);
    }
  }

  /** With `salvage`, a value that stops on its first line is kept as far as it is whole. */
  end(lastLine: number, salvage: boolean): void {
    const { value, list } = this;

    if (value && (salvage || value.parts.length > 1) && !value.tooDeep) {
      const text = closeCut(value.parts.join("\n"));
      const kept = parseJson(text);
      if (kept !== undefined) this.keep(kept, value.line, text.length);
      reportBadLine(this.sink, lastLine, "is cut off: the input stops in the middle of a record");
      this.value = undefined;
    } else if (value) {
      this.abandon(value);
    } else if (list) {
      reportBadLine(this.sink, lastLine, "is cut off: the input stops in the middle of a list");
    }
    this.closeList();
  }

  private betweenValues(text: string, at: number, line: number, indent: number): number {
    const character = text.charAt(at);

    if (character === "[" && !this.list) {
      this.list = { line, members: [] };
    } else if (opens(character)) {
      this.value = { line, indent, parts: [], depth: 0, tooDeep: false, flat: false };
      return at;
    } else if (character === "]") {
      this.closeList();
    } else if (character === '"' && this.list && endOfString(text, at) !== -1) {
      const end = endOfString(text, at) + 1;
      this.keep(parseJson(text.slice(at, end)), line, 0);
      return end;
    } else if (this.list && text.startsWith("null", at)) {
      return at + "null".length;
    } else if (!/[\s,]/.test(character)) {
      reportBadLine(this.sink, line, "has text that is not part of a record, which was skipped");
      if (this.list?.line === line) this.closeList();
      return text.length;
    }
    return at + 1;
  }

  private continueValue(value: OpenValue, text: string, from: number, line: number): number {
    const { parts, depth: depthBefore } = value;

    // A skipped last field leaves the comma before it behind.
    const previous = parts.at(-1);
    if (previous?.endsWith(",") && (text[0] === "}" || text[0] === "]"))
      parts[parts.length - 1] = previous.slice(0, -1);

    let at = nextBracket(text, from);
    for (; at >= 0; at = nextBracket(text, at + 1)) {
      value.depth += opens(text[at]) ? 1 : -1;
      if (value.depth > MAX_DEPTH) value.tooDeep = true;
      if (value.depth > 0) continue;

      parts.push(text.slice(from, at + 1));
      this.closeValue(value);
      return at + 1;
    }

    if (at === IN_STRING && parts.length > 0) {
      reportBadLine(this.sink, line, "stops inside a string, and was skipped");
      value.depth = depthBefore;
    } else {
      parts.push(text.slice(from));
    }
    return text.length;
  }

  private closeValue({ parts, line, tooDeep }: OpenValue): void {
    this.value = undefined;
    if (tooDeep) return reportTooDeep(this.sink, line);

    const text = parts.join("\n");
    const parsed = parseRecord(this.sink, text, line);
    if (parsed !== undefined) this.keep(parsed, line, 0);
    else
      reportBadLine(this.sink, line, "starts a record that is not valid JSON, which was skipped");
  }

  private abandon({ line, tooDeep }: OpenValue): void {
    this.value = undefined;
    if (this.list?.line === line) this.closeList();

    if (tooDeep) reportTooDeep(this.sink, line);
    else reportBadLine(this.sink, line, "starts a record that is cut off, which was skipped");
  }

  private keep(value: unknown, line: number, length: number): void {
    if (this.list) this.list.members.push({ value, line, length });
    else emitValue(this.sink, value, line, length);
  }

  private closeList(): void {
    const { list, sink } = this;
    this.list = undefined;
    if (!list) return;

    const values = list.members.map(({ value }) => value);
    if (isTuple(sink, values)) return sink.onRecord(values, list.line);

    for (const { value, line, length } of list.members) {
      if (isContainer(value)) emitValue(sink, value, line, length);
    }
  }
}
