import { asFields, isRecord, type Fields } from "../timeline/values.ts";
import { outputText, parsedJson } from "./output.ts";
import { fieldOf } from "./target.ts";

/** Like records, and the field that they were under, if any. */
export type RecordList = {
  readonly name?: string;
  readonly records: readonly Fields[];
  /** Each has a title and an address and little else, as the hits of a search do. */
  readonly areHits: boolean;
};

/** How many records are looked at to judge a list. */
const SAMPLE = 50;
const MOST_FIELDS = 200;

/** Fields that only wrap what a tool returned. */
const WRAPPER = /^(?:result|data|output|response|value)$/;

const HIT_FIELD =
  /^(?:_?id|title|name|url|link|href|snippet|description|summary|excerpt|(?:raw_|encrypted_)?content|text|highlights?|type|score|rank|position|source|author|favicon|image|page_age|published.*|date)$/i;

/** Own fields, without calling a getter. */
export function entriesOf(value: Fields): [string, unknown][] {
  return Object.keys(value)
    .slice(0, MOST_FIELDS)
    .map((key) => [key, fieldOf(value, key)]);
}

/** An object of data, and not a date, a map or the like. */
export function isPlainRecord(value: unknown): value is Fields {
  return isRecord(value) && [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

/**
 * The data in an output, out of its wrappings: JSON text, MCP's `content` or `structuredContent`, or
 * a `result` field. Undefined for plain text. `prepare` sees a text before it is parsed.
 */
export function resultData(output: unknown, prepare = (text: string) => text): unknown {
  const { structuredContent, content } = asFields(output);
  const text = structuredContent ? undefined : outputText(output);
  let data = structuredContent || output;

  if (text !== undefined) {
    // Some MCP servers send a list as one block of JSON for each member.
    const blocks = [output, content].find(Array.isArray) ?? [];
    const json =
      blocks.length > 1 ? `[${blocks.map((block) => outputText([block])).join(",")}]` : text;
    data = parsedJson(json, prepare);
  }

  const entries = isRecord(data) ? entriesOf(data) : [];
  const [wrapper, inner] = entries.find(([key]) => WRAPPER.test(key)) ?? [];
  if (wrapper === undefined) return data;
  if (entries.length === 1) return inner;

  // In `{ ok: true, data: { … } }` the two levels are read as one, unless they share a name.
  const merged = [...entries.filter(([key]) => key !== wrapper), ...entriesOf(asFields(inner))];
  const isWhole = isPlainRecord(inner) && merged.length < MOST_FIELDS;
  return isWhole && new Map(merged).size === merged.length ? Object.fromEntries(merged) : data;
}

function isHit(record: Fields): boolean {
  const has = (...keys: string[]) => keys.some((key) => typeof record[key] === "string");
  const keys = Object.keys(record);
  return (
    has("url", "link", "href") && has("title", "name") && keys.every((key) => HIT_FIELD.test(key))
  );
}

/** A list as like records: on average, one has at least half of all their fields. */
function likeRecords(list: unknown, name?: string): RecordList | undefined {
  if (!Array.isArray(list) || list.length === 0 || !list.every(isPlainRecord)) return undefined;

  const sample = list.slice(0, SAMPLE);
  const keys = sample.flatMap((record) => Object.keys(record));
  const areAlike = keys.length > 0 && keys.length * 2 > new Set(keys).size * sample.length;
  const areHits = sample.every(isHit);
  return areAlike || areHits ? { name, records: list, areHits } : undefined;
}

/** Databases often give `columns`, and each row as a list in that order. */
function withColumns(rows: unknown, columns: unknown): unknown {
  if (!Array.isArray(rows) || !Array.isArray(columns)) return rows;

  const names = columns.map((column: unknown) => asFields(column)["name"] ?? column);
  const fits = (row: unknown): row is unknown[] =>
    Array.isArray(row) && row.length === names.length;
  const areNames =
    names.every((name) => typeof name === "string") && new Set(names).size === names.length;
  if (!areNames || !rows.every(fits)) return rows;

  return rows.map((row) => Object.fromEntries(names.map((name, at) => [name, row[at]])));
}

/** Parts a result's data into its lists of like records and all its other fields. */
export function shapeOf(data: unknown): { lists: RecordList[]; fields: [string, unknown][] } {
  // An object of very many fields is a dump, and is left whole to the plain view.
  if (!isPlainRecord(data) || Object.keys(data).length > MOST_FIELDS)
    return { lists: [likeRecords(data) ?? []].flat(), fields: [] };

  const entries = entriesOf(data);
  const columns = entries.find(([key]) => key === "columns")?.[1];
  const drawn = new Set<string>();

  const lists = entries.flatMap(([name, value]) => {
    const rows = withColumns(value, columns);
    const list = name === "columns" ? undefined : likeRecords(rows, name);
    if (list) drawn.add(name);
    if (list && rows !== value) drawn.add("columns");
    return list ?? [];
  });
  return {
    lists,
    fields: entries.filter(([key, value]) => !drawn.has(key) && value !== undefined),
  };
}
