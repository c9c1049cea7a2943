import { isEqual } from "@stepfold/core/internal";
import { asText } from "../../writer/fields.ts";
import {
  awaitedBy,
  conversationOf,
  kindOf,
  toolCallOf,
  toolOutcomeOf,
  type SpanKind,
} from "./attributes.ts";
import { reasoningFrom } from "./history-reasoning.ts";
import {
  firstWithContent,
  partsOf,
  textOf,
  type AskedCall,
  type Message,
  type Part,
} from "./messages.ts";
import { inputOf, outputOf } from "./span-messages.ts";
import type { Span } from "./spans.ts";

/** A span that is a model call, a tool or an agent. Other spans only link these. */
export type Step = {
  readonly span: Span;
  readonly kind: SpanKind;
  /** The nearest step above it. */
  readonly above: Step | undefined;
  readonly below: Step[];
  /** For a model call or an agent. */
  readonly output: readonly Message[];
  /** For a model call: its reasoning, where only the next request has it. */
  recalled?: readonly Part[];
  /** For a tool. */
  call?: AskedCall;
  /** The tool inside which this step is a subagent's work. */
  host?: Step | undefined;
};

export type Trace = {
  /** In order of their start. */
  readonly steps: readonly Step[];
  /** The outermost spans, if the file has them. */
  readonly roots: readonly Span[];
  /** The names of what spans hold that is no step, and is not shown. */
  readonly unread: readonly string[];
  /** The calls whose spans say that they were put off, and for what. */
  readonly held: readonly (AskedCall & { readonly awaits: "approval" | "host" })[];
};

const byStart = (a: Span, b: Span) => (a.start ?? 0) - (b.start ?? 0);

function grouped<Value>(values: Iterable<Value>, keyOf: (value: Value) => string) {
  const groups = new Map<string, Value[]>();
  for (const value of values) {
    const key = keyOf(value);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(value);
  }
  return groups;
}

/** Two instrumentations may both trace one run of a tool. LlamaIndex traces `retrieve` and its `_retrieve`. */
function repeats({ name }: Span, call: AskedCall, { call: outer, span }: Step): boolean {
  if (!outer) return false;
  if (/\._a?retrieve$/.test(name)) return /\.a?retrieve$/.test(span.name);
  return call.name === outer.name && (!call.id || !outer.id || call.id === outer.id);
}

/** Parents come before their children. */
function stepsUnder(roots: readonly Span[], spans: readonly Span[]): Step[] {
  const children = grouped(spans, ({ parentId }) => parentId ?? "");
  const queue = roots.map((span): [Span, Step | undefined] => [span, undefined]);
  const steps: Step[] = [];

  for (const [span, above] of queue) {
    const kind = kindOf(span);
    const call = kind === "tool" ? toolCallOf(span) : undefined;
    const isRepeat = call && above && repeats(span, call, above);
    let step = above;
    if (kind !== "other" && !isRepeat) {
      step = { span, kind, above, below: [], call, output: call ? [] : outputOf(span) };
      above?.below.push(step);
      steps.push(step);
    }
    for (const child of children.get(span.id) ?? []) queue.push([child, step]);
  }
  return steps;
}

/**
 * A subagent is under its tool's span, or beside it with no link. Then it is known by running within
 * that tool's time, and by ending on the very words that the tool returned.
 */
function findHosts(steps: readonly Step[]): void {
  const tools = steps.filter(({ call }) => call);
  const byOutput = grouped(tools, ({ span }) => {
    const { output } = toolOutcomeOf(span);
    return typeof output === "string" ? output : "";
  });

  for (const step of steps) {
    const { above, below, span } = step;
    step.host = above?.call ? above : above?.host;
    if (step.kind !== "agent" || step.host) continue;

    const answer = textOf(partsOf(below.at(-1)?.output ?? []));
    const isAround = ({ span: { start = Infinity, end = 0 } }: Step) =>
      start < (span.start ?? 0) && (span.end ?? Infinity) <= end;
    if (answer) step.host = byOutput.get(answer)?.find(isAround);
  }
}

/** The next request of the same agent may be in a later trace. */
function addReasoning(traces: readonly Trace[]): void {
  const latest = new Map<Step | undefined, Step>();
  for (const step of traces.flatMap(({ steps }) => steps.filter(isModelCall))) {
    const owner = layersOf(step).at(-1)?.above;
    const earlier = latest.get(owner);
    // After a failure, the next request is the same one again.
    if (earlier && !earlier.span.error)
      earlier.recalled = reasoningFrom(step.span, answerOf(earlier));
    latest.set(owner, step);
  }
}

/** smolagents runs a model's code with no tool span, and notes what came of it on the step around it. */
function ranCode({ name, attributes, error }: Span): boolean {
  if (!name.startsWith("Step ")) return false;
  return Boolean(error ?? asText(attributes["output.value"])?.startsWith("Execution logs:"));
}

function traceOf(spans: readonly Span[]): Trace {
  const ids = new Set(spans.map(({ id }) => id));
  const roots = spans.filter(({ parentId }) => !parentId || !ids.has(parentId));
  const steps = stepsUnder(roots, spans);
  for (const { below } of steps) below.sort((a, b) => byStart(a.span, b.span));
  findHosts(steps);
  const held = spans.flatMap((span) => {
    const awaits = awaitedBy(span);
    return awaits ? { ...toolCallOf(span), awaits } : [];
  });
  const unread = spans.filter(ranCode).map(() => "output of a code step");
  return { roots, held, unread, steps: steps.toSorted((a, b) => byStart(a.span, b.span)) };
}

/** The traces that hold an agent's work, in order of time, with those of one conversation together. */
export function tracesOf(spans: Iterable<Span>): Trace[] {
  const traces = grouped([...spans].toSorted(byStart), ({ traceId }) => traceId).values();
  const conversations = grouped(
    traces,
    (trace) => trace.map(conversationOf).find(Boolean) ?? trace[0]?.traceId ?? "",
  );
  const all = [...conversations.values()]
    .flat()
    .map(traceOf)
    .filter(({ steps }) => steps.length > 0);
  addReasoning(all);
  return all;
}

/** One call of the model may be traced at several levels. The innermost counts. */
export function isModelCall({ kind, below }: Step): boolean {
  return kind === "model" && !below.some((step) => step.kind === "model");
}

/** A model call's span and those that only wrap it, innermost first. Any may hold a fact. */
export function layersOf(step: Step): Step[] {
  const layers = [step];
  for (let outer = step.above; outer?.kind === "model"; outer = outer.above) {
    if (outer.below.filter(({ kind }) => kind === "model").length > 1) break;
    layers.push(outer);
  }
  return layers;
}

export function answerOf(step: Step): readonly Message[] {
  return firstWithContent(layersOf(step), ({ output }) => output);
}

/**
 * A tool's span often has no call id. It takes that of the earliest call that the model asked for
 * with its name and arguments, or else with its name. Gives the calls that have a span.
 */
export function pairCalls(steps: readonly Step[]): Set<AskedCall> {
  const claimed = new Set<AskedCall>();
  const waiting = new Map<string, AskedCall[]>();
  // Where every call has an id, no arguments need to be written out to be compared.
  const lacksId = (part: Part | undefined) => part?.type === "call" && !part.id;
  const hasAllIds = !steps.some(
    ({ call, output }) => lacksId(call) || output.some(({ parts }) => parts.some(lacksId)),
  );

  function keysOf({ id, name, input }: AskedCall): string[] {
    if (hasAllIds) return [`id ${id}`];
    return [`id ${id}`, `input ${name} ${JSON.stringify(input)}`, `name ${name}`].slice(id ? 0 : 1);
  }

  function earliest(key: string): AskedCall | undefined {
    const calls = waiting.get(key) ?? [];
    while (calls[0] && claimed.has(calls[0])) calls.shift();
    return calls[0];
  }

  for (const step of steps) {
    const { call } = step;
    const asked =
      call &&
      keysOf(call)
        .map(earliest)
        .find((each) => each && (!call.id || !each.id || each.id === call.id));
    if (asked) {
      claimed.add(asked);
      step.call = { ...call, id: call.id ?? asked.id, input: asked.input ?? call.input };
    }
    if (!isModelCall(step)) continue;

    for (const part of answerOf(step).flatMap(({ parts }) => parts)) {
      if (part.type !== "call") continue;
      for (const key of keysOf(part)) {
        const calls = waiting.get(key) ?? [];
        waiting.set(key, calls);
        calls.push(part);
      }
    }
  }
  return claimed;
}

export function firstInput(layers: readonly Step[]): readonly Message[] {
  return firstWithContent(layers, ({ span }) => inputOf(span));
}

/** Logfire ends a model's span as its stream begins, and logs the answer later, in a trace of its own. */
export function isLateAnswer(model: Step, earlier: Trace | undefined): boolean {
  const request = earlier?.steps.at(-1);
  if (model.span.attributes["logfire.span_type"] !== "log" || !request) return false;
  return request.output.length === 0 && isEqual(inputOf(request.span), inputOf(model.span));
}
