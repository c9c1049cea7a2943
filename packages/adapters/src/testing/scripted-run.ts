// The server's side of the fault matrix: where a scripted agent waits, and what it really did.

export const MOMENTS = [
  "before the first byte",
  "in reasoning",
  "in text",
  "in arguments",
  "at a pending card",
  "just after Allow",
  "in the tool",
  "between steps",
] as const;

export type Moment = (typeof MOMENTS)[number];

/** What a held agent does next: carry on whatever became of its client, give up, or fail that way. */
export type Order = "go" | "quit" | "time-out" | 401 | 429 | 500;

export class ScriptedRun {
  /** The id of a call, each time that it is run. */
  readonly runs: string[] = [];
  readonly results = new Set<string>();
  /** The prompts that were answered to the end. */
  readonly finished = new Set<string>();
  /** Why the scripted model refused a history. */
  readonly rejections: string[] = [];
  /** The signal of the run that is being held. */
  held: AbortSignal | undefined;
  working = 0;
  private moment: Moment | undefined;
  private proceed: ((order: Order) => void) | undefined;

  holdAt(moment: Moment): void {
    this.moment = moment;
  }

  release(order: Order): void {
    this.held = undefined;
    this.proceed?.(order);
  }

  /** The agent calls this at each moment. It throws the order, unless that is to go on. */
  async pass(moment: Moment, signal: AbortSignal): Promise<void> {
    if (moment !== this.moment) return;
    this.moment = undefined;
    this.held = signal;

    const order = await new Promise<Order>((resolve) => (this.proceed = resolve));
    if (order !== "go") throw new Halt(order);
  }

  async runTool(callId: string, signal: AbortSignal): Promise<void> {
    this.runs.push(callId);
    await this.pass("in the tool", signal);
    this.results.add(callId);
  }
}

const FAILURES = {
  401: "401 Invalid API key",
  429: "429 Too many requests",
  500: "500 The provider is down",
  "time-out": "The provider timed out",
  quit: "Stopped",
};

export class Halt extends Error {
  readonly order: keyof typeof FAILURES;

  constructor(order: keyof typeof FAILURES) {
    super(FAILURES[order]);
    this.order = order;
  }
}

/** Each prompt but a greeting asks for a refund, whose call has this id. */
export const callIdOf = (prompt: string) => `call-${prompt}`;
export const isGreeting = (prompt: string) => prompt.startsWith("hello");
