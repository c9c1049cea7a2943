import { asFields } from "@stepfold/core/internal";
import type { DraftParts } from "@stepfold/store/internal";
import { EMPTY_DRAFT, type Attached, type Draft, type QueuedMessage } from "./draft.ts";
import { promptAt } from "./positions.ts";

/** A session's drafts by address. The composer's has the empty one, and the others are edits. */
export type Drafts = ReadonlyMap<string, Draft>;

const COMPOSER = JSON.stringify([]);

const namesOf = ({ files, lostFiles = [] }: Attached) => [
  ...files.map(({ name }) => name),
  ...lostFiles,
];

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const textOf = (value: unknown) => (typeof value === "string" ? value : undefined);
const unlessEmpty = (list: readonly unknown[]) => (list.length > 0 ? list : undefined);

/** What is saved. A storage holds only text, so of a file it is the name. */
export function partsOf(drafts: Drafts): DraftParts {
  const draft = drafts.get(COMPOSER) ?? EMPTY_DRAFT;
  const prompt = { text: draft.prompt.text, files: namesOf(draft) };
  const queue = draft.queue?.messages.map((message) => ({
    text: message.text,
    edit: message.edit,
    files: namesOf(message),
  }));
  const edits = [...drafts].flatMap(([address, edit]) =>
    address === COMPOSER || edit.note ? [] : { address, text: edit.prompt.text },
  );

  return {
    prompt: prompt.text || prompt.files.length > 0 ? prompt : undefined,
    queue: unlessEmpty(queue ?? []),
    edits: unlessEmpty(edits),
  };
}

function messageFrom(saved: unknown) {
  const { text, edit, files } = asFields(saved);
  const lostFiles = listOf(files).flatMap((name) => textOf(name) ?? []);
  return { text: textOf(text) ?? "", edit: textOf(edit), lostFiles };
}

/** The drafts with what was saved, which goes ahead of anything written while it was being read. */
export function withParts(drafts: Drafts, parts: DraftParts): Drafts {
  const edits = listOf(parts.edits).flatMap((saved): [string, Draft][] => {
    const { address, text } = asFields(saved);
    if (typeof address !== "string" || typeof text !== "string") return [];
    return [[address, { ...EMPTY_DRAFT, prompt: { text } }]];
  });

  const now = drafts.get(COMPOSER) ?? EMPTY_DRAFT;
  const { text, lostFiles } = messageFrom(parts.prompt);
  const prompt = text ? promptAt([text, now.prompt.text].filter(Boolean).join("\n\n")) : now.prompt;

  // Nobody saw the run that they waited for complete. Their ids are below those of new messages.
  const queued = listOf(parts.queue).map((saved, at): QueuedMessage => ({
    ...messageFrom(saved),
    id: -1 - at,
    files: [],
    isHeld: true,
  }));
  const queue = { ...now.queue, messages: [...queued, ...(now.queue?.messages ?? [])] };

  return new Map([...edits, ...drafts]).set(COMPOSER, {
    ...now,
    prompt,
    queue,
    lostFiles: [...lostFiles, ...(now.lostFiles ?? [])],
  });
}
