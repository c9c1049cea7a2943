/** Knows which calls have no result yet. A result may come before its call, as the reducer allows. */
export class AwaitedCalls {
  private readonly awaited = new Set<string>();
  private readonly ahead = new Set<string>();

  has(callId: string): boolean {
    return this.awaited.has(callId);
  }

  /** False where the call's result has already come. */
  start(callId: string): boolean {
    if (!this.ahead.delete(callId)) this.awaited.add(callId);
    return this.has(callId);
  }

  end(callId: string): void {
    if (!this.awaited.delete(callId)) this.ahead.add(callId);
  }

  forget(callId: string): void {
    this.awaited.delete(callId);
    this.ahead.delete(callId);
  }

  clear(): void {
    this.awaited.clear();
    this.ahead.clear();
  }
}
