/** Runs a connection's requests one after another, so that each sees what the last one left. */
export class Jobs {
  private readonly open = new Set<AbortController>();
  private last: Promise<unknown> = Promise.resolve();

  /** A job that is aborted while it waits still runs, with its signal set. */
  add(job: (signal: AbortSignal) => Promise<void>, controller = new AbortController()) {
    this.open.add(controller);
    const done = this.last
      .then(() => job(controller.signal))
      .finally(() => this.open.delete(controller));
    this.last = Promise.allSettled([done]);
    return done;
  }

  abort(except?: AbortController): void {
    for (const controller of this.open) if (controller !== except) controller.abort();
  }
}
