import { lookUp } from "../timeline/values.ts";
import type { ToolAction, Verbs } from "./wording.ts";

/**
 * How sure it is that a word in a tool's name is its verb.
 * - `always`: it is hardly ever a noun, as in `invoice_create`.
 * - `operation`: it is a noun too, but names are built on it, as in `search_orders` or `order_search`.
 * - `leading`: it is a verb only at the start: `refund_payment`, but not `payment_refund`.
 * - `seldom`: it is more often a noun: `book_flight`, but not `book` or `book_reviews`.
 */
export type VerbUse = "always" | "operation" | "leading" | "seldom";

/** A verb is `base`, or `base:past`, or `base:past:active`, where the rules of spelling do not do. */
const VERBS: Record<VerbUse, string> = {
  always:
    "accept activate add analyse analyze append apply approve ask assign authenticate browse " +
    "calculate cancel:cancelled:cancelling classify compare compile compose compute configure " +
    "confirm connect convert create deactivate decline decode decrypt delete describe destroy " +
    "detect disable disconnect discover dismiss divide edit enable encode encrypt escalate evaluate " +
    "execute explain explore extract fetch find:found forget:forgot:forgetting generate geocode " +
    "get:got insert inspect install locate manage modify multiply navigate notify parse predict publish " +
    "recommend reject remember remove rename render reopen replace reschedule resize resolve " +
    "restart restore retrieve revert revoke save send:sent submit:submitted:submitting subscribe subtract " +
    "suggest summarise summarize suspend terminate transcribe translate unassign uninstall " +
    "unlock unsubscribe upsert validate verify write:wrote",
  operation:
    "check click download export hover import list lookup move query read:read run:ran search " +
    "set:set sync update upload",
  leading:
    "archive attach block build:built buy:bought call capture change charge clear clone close " +
    "commit:committed:committing complete copy count crawl deploy draft drag draw:drew drop " +
    "duplicate enter estimate exit fill filter finalize finish fix fork format forward grant invite invoke " +
    "join leave:left load lock make:made mark merge open patch pause pay:paid pick place play plot post " +
    "prepare present press print process pull purchase push put:put recall redeem refresh refund " +
    "register renew reply rerun:reran:rerunning reserve reset:reset:resetting resume retry roll " +
    "scale scan schedule scrape scroll select sell:sold share show sign solve sort split:split " +
    "start stop switch take:took toggle track transfer:transferred:transferring trigger turn upgrade use " +
    "view visit wait watch withdraw:withdrew",
  seldom: "book email issue log order record report request review store transition",
};

/** Words that follow a verb and belong to it, or that a name writes as one word with it. */
const PHRASAL: Record<string, string> = {
  lookup: "look up",
  rollback: "roll back",
  checkout: "check out",
  setup: "set up",
};

type Verb = { readonly use: VerbUse; readonly past?: string; readonly active?: string };

const TABLE = new Map<string, Verb>(
  (["always", "operation", "leading", "seldom"] as const).flatMap((use) =>
    VERBS[use].split(" ").map((entry): [string, Verb] => {
      const [base = "", past, active] = entry.split(":");
      return [base, { use, past, active }];
    }),
  ),
);

/** The verb that a lower-case word stands for, and how sure that is. */
export function verbIn(word: string): { verb: string; use: VerbUse } | undefined {
  const phrasal = lookUp(PHRASAL, word);
  const use = TABLE.get(word)?.use ?? (phrasal && "leading");
  return use ? { verb: phrasal ?? word, use } : undefined;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function inflect(word: string, form: "past" | "active"): string {
  const irregular = TABLE.get(word)?.[form];
  if (irregular) return irregular;

  // One short syllable doubles its last letter: "stopped".
  const stem = word.replace(/^[^aeiou]+[aeiou]([^aeiouwxy])$/, "$&$1").replace(/e$/, "");
  return form === "active" ? `${stem}ing` : `${stem.replace(/(?<![aeiou])y$/, "i")}ed`;
}

/** The English forms of "create", "look up" or "create or update". */
export function conjugate(verb: string): Verbs {
  const formOf = (form: "past" | "active") =>
    capitalized(verb.replace(/(?<=^|\b(?:and|or) )\w+/g, (word) => inflect(word, form)));
  return { base: verb, active: formOf("active"), past: formOf("past") };
}

/** The verbs that mean what a row of the wording table means, and so share its translation. */
const SYNONYMS: Record<string, ToolAction> = {
  read: "read",
  edit: "edit",
  modify: "edit",
  write: "write",
  delete: "delete",
  remove: "delete",
  move: "move",
  list: "list",
  search: "search",
  find: "search",
  "look up": "search",
  run: "execute",
  execute: "execute",
  check: "check",
  stop: "stop",
  get: "fetch",
  fetch: "fetch",
  retrieve: "fetch",
};

export function synonymOf(verb: string | undefined): ToolAction | undefined {
  return verb === undefined ? undefined : lookUp(SYNONYMS, verb);
}
