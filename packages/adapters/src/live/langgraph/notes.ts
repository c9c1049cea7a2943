import type { ApprovalDecision } from "@stepfold/core";
import { isEqual, maskedHead } from "@stepfold/core/internal";
import { asFields, asId, asList, type Fields } from "../../writer/fields.ts";
import { readEnding } from "../../formats/common/noted-ending.ts";

/** An answer that was sent, or was about to be. */
export type SentAnswer = {
  readonly requestId: string;
  readonly callId?: string;
  readonly decision: ApprovalDecision;
  /** The thread's last run at the time. */
  readonly afterRun?: string;
};

export type Version = {
  /** The id of its turn. */
  readonly id: string;
  /** The checkpoint at which the user left it. */
  readonly head?: string;
};

const KEY = "stepfold";

/** A server copies a thread's metadata into each checkpoint and each token, so it is kept short. */
const MOST = { endings: 30, answers: 10, message: 200 };

const DECISIONS: readonly ApprovalDecision[] = ["allow", "deny", "respond", "cancel"];

function readAnswers(value: unknown): SentAnswer[] {
  return asList(value).flatMap((each) => {
    const fields = asFields(each);
    const requestId = asId(fields["requestId"]);
    const decision = DECISIONS.find((known) => known === fields["decision"]);
    if (requestId === undefined || !decision) return [];
    const [callId, afterRun] = [asId(fields["callId"]), asId(fields["afterRun"])];
    return { requestId, decision, callId, afterRun };
  });
}

function readVersions(value: unknown): Version[] {
  return asList(value).flatMap((each) => {
    const id = asId(asFields(each)["id"]);
    return id === undefined ? [] : { id, head: asId(asFields(each)["head"]) };
  });
}

/** Values by turn id. One that was set here outranks the server's until it has been written. */
class Table<Value> {
  private readonly values = new Map<string, Value>();
  readonly unwritten = new Set<string>();
  private readonly read: (value: unknown) => Value | undefined;

  constructor(read: (value: unknown) => Value | undefined) {
    this.read = read;
  }

  get(id: string): Value | undefined {
    return this.values.get(id);
  }

  set(id: string, value: Value | undefined): void {
    if (isEqual(this.values.get(id), value)) return;
    this.values.delete(id);
    if (value !== undefined) this.values.set(id, value);
    this.unwritten.add(id);
  }

  /** They are stored as pairs, since a database does not keep the order of an object's keys. */
  merge(pairs: unknown): void {
    for (const [key, given] of asList(pairs).map(asList)) {
      const [id, value] = [asId(key), this.read(given)];
      if (id === undefined || value === undefined || this.unwritten.has(id)) continue;
      if (!isEqual(this.values.get(id), value)) this.values.set(id, value);
    }
  }

  newest(count = Infinity): [string, Value][] {
    return [...this.values].slice(-count);
  }
}

/**
 * What a thread's messages do not record: how a turn ended, which answers were sent, and where its
 * other versions are. They are kept in the thread's metadata, so a reload and another device agree.
 */
export class Notes {
  readonly endings = new Table(readEnding);
  readonly answers = new Table<readonly SentAnswer[]>(readAnswers);
  /** By the id of the first version. */
  readonly versions = new Table<readonly Version[]>(readVersions);

  merge(metadata: Fields | undefined): void {
    const { endings, answers, versions } = asFields(metadata?.[KEY]);
    this.endings.merge(endings);
    this.answers.merge(answers);
    this.versions.merge(versions);
  }

  /** Does nothing if there is nothing new. */
  async write(save: (metadata: Fields) => Promise<void>): Promise<void> {
    const tables = [this.endings, this.answers, this.versions];
    if (tables.every(({ unwritten }) => unwritten.size === 0)) return;

    const endings = this.endings.newest(MOST.endings).map(([id, { reason, message }]) => {
      return [
        id,
        { reason, message: message && maskedHead(message, MOST.message, undefined).text },
      ];
    });
    const answers = this.answers.newest(MOST.answers);
    await save({ [KEY]: { endings, answers, versions: this.versions.newest() } });
    for (const { unwritten } of tables) unwritten.clear();
  }
}
