import { asFields, type Fields } from "../../writer/fields.ts";
import { asError } from "./answers.ts";
import { closingInput } from "./closing.ts";
import { redraw } from "./mount.ts";
import type { Runs } from "./runs.ts";
import { familyOf, VERSION_OF, type Keyed, type Section } from "./sections.ts";
import type { MessageTarget } from "./use-stream.ts";
import { blockOf, contentOf, editedContent, userMessage } from "./user-message.ts";
import { fork, keepsVersions, switchVersion } from "./versions.ts";

/** A message that is shown while the thread is made ready for it. */
export type Draft = { readonly message: Keyed; readonly replaces: string | undefined };

type Plan = {
  /** What has to go before the message. */
  readonly input: readonly Fields[];
  /** The messages that it follows. */
  readonly kept: readonly Keyed[];
  /** The checkpoint that it branches from. */
  readonly from?: string;
};

/** Removing a message that the graph never saved is an error, so each is written first. */
function removalsOf(messages: readonly Keyed[]): Fields[] {
  return messages.flatMap(({ id }) => {
    if (id === undefined) throw new Error("A message that has no id cannot be removed.");
    return ["human", "remove"].map((type) => ({ type, id, content: "" }));
  });
}

/** Sends the user's messages: new ones, and new versions of earlier ones. */
export class Sending {
  draft: Draft | undefined;
  private readonly runs: Runs;
  private current: { readonly name: string; readonly done: Promise<void> } | undefined;

  constructor(runs: Runs) {
    this.runs = runs;
  }

  get isBusy(): boolean {
    return this.current !== undefined;
  }

  send(text: string, files: readonly File[]): Promise<void> {
    return this.once(`send ${text}`, async () => {
      const blocks = files.length > 0 ? await Promise.all(files.map(blockOf)) : [];
      await this.deliver(userMessage(contentOf(text, blocks)));
    });
  }

  /** With `isEdit` the message gets the target's text, and otherwise it is sent as it was. */
  rerun({ turnId, text }: MessageTarget, isEdit: boolean): Promise<void> {
    return this.once(`rerun ${turnId} ${text}`, async () => {
      const section = this.sectionOf(turnId);
      const [original] = section.messages;
      if (original?.role !== "human") throw new Error("This turn has no message to send again.");

      const { content, additional_kwargs: extras } = original.fields;
      const marked = { ...asFields(extras), [VERSION_OF]: familyOf(section) };
      await this.deliver(
        userMessage(isEdit ? editedContent(original, text) : content, marked),
        turnId,
      );
    });
  }

  changeVersion(turnId: string, index: number): Promise<void> {
    return this.once(`version ${turnId} ${index}`, () =>
      this.runs.sync.queue(async () => {
        await this.makeReady();
        await switchVersion(this.runs, this.sectionOf(turnId), index);
      }),
    );
  }

  /** The second click of a double click shares the work of the first. */
  private once(name: string, work: () => Promise<void>): Promise<void> {
    if (this.current)
      return this.current.name === name ? this.current.done : Promise.reject(busy());

    const done = work().finally(() => (this.current = undefined));
    this.current = { name, done };
    return done;
  }

  private sectionOf(turnId: string): Section {
    const section = this.runs.thread.view.sections().find(({ id }) => id === turnId);
    if (!section) throw new Error("The thread no longer has this message.");
    return section;
  }

  private async makeReady(): Promise<void> {
    const { thread, sync } = this.runs;
    await sync.refresh("next");
    const { last } = thread;
    if (sync.followed || (thread.isInFlight && last && !thread.standingOf(last.id))) throw busy();
  }

  private async deliver(message: Keyed, replaces?: string): Promise<void> {
    const { thread, sync } = this.runs;
    this.draft = { message, replaces };
    if (thread.hook.server) redraw(thread.hook.stream);

    const { arrival } = await sync.queue(async () => {
      try {
        await this.makeReady();
        return { arrival: this.submit(message, await this.prepare(message, replaces)) };
      } finally {
        this.draft = undefined;
      }
    });
    await arrival;
  }

  private async prepare(message: Keyed, replaces: string | undefined): Promise<Plan> {
    const { view, reading, hook, last } = this.runs.thread;
    const position = view.saved.findIndex(({ key }) => key === replaces);

    if (replaces === undefined || position < 0) {
      const standing = last && this.runs.thread.standingOf(last.id);
      const isStopped = standing === "paused" || standing?.reason === "cancelled";
      return {
        input: closingInput(
          view.saved,
          isStopped ? "stopped" : "lost",
          !hook.server && !hook.endsInState,
        ),
        kept: view.saved,
      };
    }

    const kept = view.saved.slice(0, position);
    const canFork = hook.server && keepsVersions(reading);
    const from = canFork ? await fork(this.runs, this.sectionOf(replaces), message.key) : undefined;
    const input = canFork ? [] : removalsOf(view.saved.slice(position));
    return { input, from, kept };
  }

  private submit(message: Keyed, { input, kept, from }: Plan): Promise<void> {
    const { runs } = this;
    const { thread } = runs;
    const { hook, view } = thread;
    const before = view.saved;
    hook.checkOpen();

    // This hook names a new thread as it sends. The composer would get the text back in the old one.
    const opensSession = hook.stream.threadId === null && hook.options.sessionId === undefined;

    view.replace(kept);
    view.outgoing = message;

    return new Promise((resolve, reject) => {
      const tell = (failure: unknown) => {
        const stays = failure === undefined || opensSession;
        if (stays) resolve();
        else reject(asError(failure));
        if (!stays && view.saved.length < before.length) view.replace(before);
        return stays;
      };
      thread.sender = { from, tell };

      // After a Stop the message is still kept, as a turn that was cancelled.
      if (runs.isStopping) thread.run = { isStopped: true };
      else
        runs.start((onError) =>
          hook.send([...input, message.fields], [...kept, message], from, onError),
        );
    });
  }
}

function busy(): Error {
  return new Error("The agent is still working. Stop it, or wait until it has finished.");
}
