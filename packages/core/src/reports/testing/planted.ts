import fc from "fast-check";
import { reduceEvents } from "../../reducer/reduce-events.ts";
import { TOKENS } from "../../secrets/testing/samples.ts";

/** Stands only in reasoning, of every kind. */
export const THOUGHT = "PRIVATETHOUGHT";

/** Padding of these lengths puts a secret across each limit at which a text is cut. */
const padding = fc
  .tuple(fc.constantFrom(0, 170, 370, 470, 970, 3970), fc.nat(30))
  .map(([base, more]) => "a ".repeat((base + more) / 2));

const thinking = fc.constantFrom(
  "",
  `<thinking>${THOUGHT}</thinking>`,
  `<THINK>\n${THOUGHT}\n</THINK>`,
  `<thinking>a<thinking>b</thinking>${THOUGHT}</thinking>`,
  `${THOUGHT}</think>`,
);

function step(id, kind, said, mixed, token) {
  const start = { type: "tool-start", callId: id, name: "Bash", input: { command: said } };
  const end = { type: "tool-end", callId: id, output: said };
  const coloured = `${token.slice(0, 2)}\u001b[1m${token.slice(2)}`;
  const raw = [
    { type: "thinking", thinking: THOUGHT },
    { reasoning_content: THOUGHT, said },
  ];

  return [
    [{ type: "user", id, text: said, attachments: [{ name: said }] }],
    [{ type: "reasoning-delta", id, delta: `**${THOUGHT}**\n\n${said}` }, start, end],
    [{ type: "text-delta", id, delta: mixed }, start, end],
    [{ type: "text-delta", id, delta: `${said} <thinking>${THOUGHT}` }, start, end],
    [{ ...start, rationale: mixed, alternatives: [mixed], title: said }, end],
    [
      { ...start, input: { description: mixed, env: [{ [token]: said }] } },
      { ...end, error: said },
    ],
    [
      { ...start, name: "think", input: { thought: THOUGHT } },
      { ...end, output: THOUGHT },
    ],
    [
      { ...start, name: "Task" },
      { ...end, output: mixed },
    ],
    [
      { ...start, name: token, callId: token },
      { ...end, callId: token, output: raw },
    ],
    [
      { ...start, input: { coloured } },
      { ...end, output: coloured },
    ],
    [
      start,
      { type: "approval-request", requestId: id, callId: id, message: said },
      { type: "approval-end", requestId: id, status: "denied", reason: said },
    ],
    [{ type: "notice", level: "info", text: said, details: said }],
    [{ type: "upsert", item: { type: "custom", id, name: said, data: raw } }],
    [{ type: "upsert", item: { type: "plan", id, entries: [{ text: said, status: "pending" }] } }],
    [{ type: "upsert", item: { type: "source", id, url: `https://example.test/?k=${token}` } }],
  ][kind];
}

/** A turn with a secret planted in every field that holds text, and a piece of that secret. */
export const plantedTurn = fc
  .tuple(
    fc.constantFrom(...TOKENS),
    fc.array(fc.tuple(fc.nat(14), padding, thinking), { minLength: 1, maxLength: 8 }),
    fc.constantFrom("completed", "error", "cancelled"),
  )
  .map(([{ token, prefix }, steps, reason]) => {
    const events = steps.flatMap(([kind, pad, thought], at) =>
      step(`s${at}`, kind, `${pad}${token} ok`, `${thought} ${pad}${token} ok`, token),
    );
    const [turn] = reduceEvents([], [...events, { type: "turn-end", reason, message: token }]);
    return { turn, secret: token.slice(prefix.length).slice(0, 10) };
  });
