import type { Finding } from "./pattern.ts";

/** The lines that are indented under `data:`, in YAML or in JSON. */
const DATA =
  /\b(?:data|stringData)(?<=( {0,40})"?\w{4,10})"?:(?:(?: \{)?\r?(?:\n\1 [^\n]*){1,200}| ?\{[^{}\n]{1,1800})/g;
const ENTRY = /([\n{,][^\n:]{1,99}: ?["']?)([^\s"'|>{$][^\r\n"']*)/g;
const KIND = /\bkind"?: ?"?(\w+)/g;

/** How far from its data a manifest's kind is looked for. */
const DISTANCE = 1000;

/** Every value in the data of a Kubernetes Secret, whatever its name. */
export function findManifestValues(text: string, from: number): Finding[] {
  const findings: Finding[] = [];
  DATA.lastIndex = from;

  for (let data; (data = DATA.exec(text));) {
    const { index } = data;
    const end = DATA.lastIndex;
    // People write the kind above the data, and kubectl prints it just below.
    const below = /^\s*(?:\},\s*)?"?kind"?: ?"?(\w+)/.exec(text.slice(end, end + 99));
    const kind =
      below ?? [...text.slice(Math.max(0, index - DISTANCE), index).matchAll(KIND)].at(-1);
    if (kind?.[1] !== "Secret") continue;

    for (const { 1: lead = "", 2: value = "", index: offset } of data[0].matchAll(ENTRY)) {
      const start = index + offset + lead.length;
      findings.push({ start, end: start + value.length, match: { start: index, end } });
    }
  }

  return findings;
}
