import type { Turn } from "@stepfold/core";
import { asFields, asList } from "../../writer/fields.ts";
import { Answers } from "./answers.ts";
import { Hook, threadIdOf } from "./hook.ts";
import { LiveThread } from "./live-thread.ts";
import { chosenBranch } from "./mount.ts";
import { Runs } from "./runs.ts";
import { endsInAnswer, familyOf, hasLastWord, type Section } from "./sections.ts";
import { Sending } from "./sending.ts";
import { asksUser } from "./standing.ts";
import { StreamTurns, type TurnInput } from "./stream-turns.ts";
import type { UseStreamOptions, UseStreamProps, UseStreamResult } from "./use-stream.ts";
import { keepsVersions, versionOf } from "./versions.ts";

type Handlers = Required<Omit<UseStreamProps, "sessionId" | "turns">>;

const isNeverStale = () => false;

/** Joins one thread of one mounted hook to the components. */
export class ThreadLink {
  private readonly thread: LiveThread;
  private readonly runs: Runs;
  private readonly sending: Sending;
  private readonly handlers: Handlers;
  private readonly timeline = new StreamTurns();
  private hadMessages = false;

  constructor(stream: UseStreamResult, options: UseStreamOptions) {
    this.thread = new LiveThread(new Hook(stream, options));
    const runs = (this.runs = new Runs(this.thread));
    const sending = (this.sending = new Sending(runs));
    const answers = new Answers(runs);

    const here = async (act: () => Promise<void>) => {
      this.thread.hook.checkOpen();
      await act();
    };
    this.handlers = {
      onApproval: (answer) => here(() => answers.take(answer)),
      onSend: ({ text, files = [] }) => here(() => sending.send(text, files)),
      onStop: () => here(async () => (this.isLive ? runs.stop() : undefined)),
      onRetry: (target) => here(() => sending.rerun(target, false)),
      onEdit: (target) => here(() => sending.rerun(target, true)),
      onVersionChange: ({ turnId, index }) => here(() => sending.changeVersion(turnId, index)),
    };
  }

  /** Whether the hook still shows this link's thread. */
  follows(stream: UseStreamResult, options: UseStreamOptions): boolean {
    const { hook } = this.thread;
    const id = threadIdOf(stream);
    const isOther =
      !!hook.threadId && (id ?? stream.threadId) !== undefined && id !== hook.threadId;

    // The SDK's hook clears itself for another thread. With a custom transport it is also empty as
    // a run begins, but then it has values, which keep their identity.
    const { values } = stream;
    const isEmpty = stream.messages.length === 0 && (!!stream.client || values !== stream.values);
    const isAtRest = !stream.isLoading && !this.sending.isBusy && !this.runs.isStopping;
    const isCleared = stream.threadId === undefined && this.hadMessages && isEmpty && isAtRest;

    const { sessionId } = hook.options;
    hook.isLeft = isOther || isCleared || (!!sessionId && sessionId !== options.sessionId);
    return !hook.isLeft;
  }

  props(stream: UseStreamResult, options: UseStreamOptions): UseStreamProps {
    const { hook, view } = this.thread;
    const { messages } = stream;

    if (chosenBranch(stream) !== chosenBranch(hook.stream)) view.clear();
    hook.update(stream, options);
    view.update(messages, hook.server ? hook.replay.isStale : isNeverStale);
    this.hadMessages = messages.length > 0;
    this.runs.observe();

    const sections = view.sections((id) => stream.isLoading && !this.thread.standingOf(id));
    const [first] = sections;
    const { onVersionChange, ...handlers } = this.handlers;
    return {
      sessionId: options.sessionId ?? stream.threadId ?? (first ? familyOf(first) : "langgraph"),
      turns: this.turnsOf(sections),
      ...handlers,
      ...(hook.server && keepsVersions(this.thread.reading) && { onVersionChange }),
    };
  }

  get isInFlight(): boolean {
    return this.thread.isInFlight || this.sending.isBusy;
  }

  private get isLive(): boolean {
    const { last } = this.thread;
    const standing = last && this.standingOf(last);
    const isBusy = this.thread.isInFlight || !!this.sending.draft || !!this.runs.sync.followed;
    return isBusy || standing === "running" || standing === "paused";
  }

  /** Until the last turn has been judged it counts as running, unless its messages say enough. */
  private standingOf(last: Section): TurnInput["standing"] {
    const { thread } = this;
    const { run } = thread;
    const { interrupts, error } = thread.hook.stream;
    const known = thread.standingOf(last.id);

    if (known) return known;
    if (thread.isInFlight || this.runs.sync.followed) return "running";
    if (interrupts.some(asksUser)) return run ? "running" : "paused";
    const isOver = run ? hasLastWord(last) && !run.isStopped && !error : endsInAnswer(last);
    return isOver ? undefined : "running";
  }

  private turnsOf(shown: readonly Section[]): readonly Turn[] {
    const { thread } = this;
    const { draft } = this.sending;
    const { subagents } = thread.hook.stream;
    const messagesInside = (id: string) => asList(asFields(subagents?.get(id))["messages"]);

    let nestedCount = 0;
    for (const id of subagents?.keys() ?? []) nestedCount += messagesInside(id).length;

    const replaced = shown.findIndex(({ id }) => id === draft?.replaces);
    const sections = shown.slice(0, replaced < 0 ? undefined : replaced);
    if (draft) sections.push({ id: draft.message.key, messages: [draft.message] });

    const inputs = sections.map((section): TurnInput => {
      const { id } = section;
      const isLast = section === sections.at(-1);
      const past = () => {
        const standing = thread.standingOf(id);
        return standing === "paused" ? undefined : standing;
      };
      return {
        ...section,
        asks: thread.asks.of(id),
        standing: !isLast ? past() : draft ? "running" : this.standingOf(section),
        version: versionOf(thread.notes, section),
        messagesInside,
        nestedCount,
      };
    });
    return this.timeline.update(inputs);
  }
}
