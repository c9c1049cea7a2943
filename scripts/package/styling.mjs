// What a host's stylesheet can set and select in a built package.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { loadEntry, nodesIn, propertiesOf } from "./built.mjs";
import { createDeclarationReader } from "./declarations.mjs";

/** With `data-sf`, the public attributes. The others are private. */
const STATES = ["data-state", "data-status", "data-final"];

const stylesheet = (root) => readFileSync(join(root, "dist/styles.css"), "utf8");

export const variablesOf = (root) => stylesheet(root).match(/--sf-[a-z][\w-]*/g);

export const themeHooksOf = (root) =>
  stylesheet(root).match(/\[data-(?:theme|sf-\w+)="\w+"\]|\.(?:dark|light)\b|@layer \w+/g);

const selector = (part, name, value) =>
  `[data-sf="${part}"]${name ? `[${name}${value ? `="${value}"` : ""}]` : ""}`;

/** Each text that an expression can be, and `undefined` where it is not written out. */
function valuesOf(node) {
  if (node.name === "undefined") return [];
  if (node.type !== "ConditionalExpression") return [node.value];
  return [...valuesOf(node.consequent), ...valuesOf(node.alternate)];
}

/** The code names every part, also those that load later or only after a click. */
function written(root) {
  const nodes = nodesIn(root, "react");
  const folded = new Set(
    nodes.flatMap(({ arguments: [type, props] = [] }) => (type?.name === "Fold" ? props : [])),
  );

  return nodes.flatMap((node) => {
    const props = propertiesOf(node);
    if (!props.has("data-sf")) return [];

    const parts = valuesOf(props.get("data-sf"));
    if (parts.includes(undefined))
      throw new Error("Write each value of data-sf out, so that the API report can list it.");

    const states = STATES.filter((name) => props.has(name)).flatMap((name) =>
      [undefined, ...valuesOf(props.get(name))].map((value) => [name, value]),
    );
    if (folded.has(node)) states.push(["data-state"]);
    return parts.flatMap((part) => [[], ...states].map((state) => selector(part, ...state)));
  });
}

/** A turn in each status, with an item in each state that the published unions allow. */
function sampleTurns(membersOf) {
  const items = [
    { type: "reasoning", text: "Why", streaming: false },
    ...membersOf("ToolStatus").map((status) => ({ type: "tool", name: "x", status })),
    ...membersOf("ApprovalStatus").map((status) => ({ type: "approval", status })),
    ...membersOf("NoticeLevel").map((level) => ({ type: "notice", level, text: "Note" })),
    { type: "custom", name: "x", data: 1 },
    { type: "plan", entries: [{ text: "Step", status: "pending" }] },
    { type: "source", url: "https://example.com" },
    { type: "text", text: "Done", streaming: false },
  ].map((item, at) => ({ ...item, id: `i${at}`, callId: `c${at}`, requestId: `r${at}` }));

  const statuses = [...membersOf("TurnStatus"), ...membersOf("EndReason")];
  return [
    ...statuses.map((status) => ({ id: status, status, items })),
    // Open items keep a turn from completing, and anything after reasoning completes that.
    { id: "answered", status: "completed", items: items.slice(-1) },
    { id: "thinking", status: "running", items: [{ ...items[0], streaming: true }] },
  ];
}

/** Rendering shows what the code computes, or leaves to Radix. */
async function rendered(root) {
  const { Activity, ActivityProvider, AgentChat } = await loadEntry(root, ".");
  const core = new Map(createDeclarationReader().exportsOf(join(root, "dist/core/src/index.d.ts")));
  const membersOf = (name) =>
    JSON.parse(
      `[${core
        .get(name)
        .text.match(/"[^"]*"/g)
        .join()}]`,
    );

  const views = [
    ...sampleTurns(membersOf).map((turn) => createElement(Activity, { sessionId: "a", turn })),
    ...membersOf("ChatStatus").map((status) => createElement(AgentChat, { status })),
  ];
  const pages = [true, false].flatMap((isOpen) =>
    ["topics", "flat"].map((layout) =>
      createElement(ActivityProvider, { layout, defaultOpen: () => isOpen }, ...views),
    ),
  );

  const html = pages.map((page) => renderToStaticMarkup(page)).join("");
  return [...html.matchAll(/<[^>]* data-sf="([^"]+)"[^>]*>/g)].flatMap(([tag, part]) =>
    [...tag.matchAll(/ ([\w-]+)="([^"]*)"/g)]
      .filter(([, name]) => STATES.includes(name))
      .flatMap(([, name, value]) =>
        name === "data-state"
          ? [selector(part, name), `[${name}="${value}"]`]
          : selector(part, name, value),
      ),
  );
}

/** A selector for each part, and for each state of it. */
export async function selectorsOf(root) {
  const all = [...written(root), ...(await rendered(root))];
  // An attribute stands bare only where none of its values is known.
  return all.filter((one) => !all.some((other) => other.startsWith(`${one.slice(0, -1)}=`)));
}
