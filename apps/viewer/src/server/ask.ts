const RETRY_MS = 2000;

/** Asks the command that serves the page. It gives undefined for what the server does not know of. */
export async function request(
  path: string,
  query: Record<string, string | number>,
  signal?: AbortSignal,
): Promise<Response | undefined> {
  const token = new URLSearchParams(location.search).get("token") ?? "";
  const headers = { Authorization: `Bearer ${token}` };
  const fields = new URLSearchParams(
    Object.entries(query).map(([name, value]) => [name, `${value}`]),
  );

  const response = await fetch(`${path}?${fields}`, { headers, signal });
  if (response.status === 404) return undefined;
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response;
}

/** The same, for an answer in JSON. */
export async function ask<Body>(
  ...question: Parameters<typeof request>
): Promise<Body | undefined> {
  return (await request(...question))?.json();
}

/**
 * Repeats a step, which gives the wait until the next, or undefined to end. One that fails is tried
 * again. A hidden page asks for nothing. Returns how to stop.
 */
export function poll(
  step: (signal: AbortSignal) => Promise<number | undefined>,
  onLost: (isLost: boolean) => void,
  firstWaitMs = 0,
): () => void {
  const stop = new AbortController();
  const { signal } = stop;

  function later(waitMs: number): void {
    setTimeout(() => {
      if (!document.hidden) void run();
      else document.addEventListener("visibilitychange", () => void run(), { once: true, signal });
    }, waitMs);
  }

  async function run(): Promise<void> {
    if (signal.aborted) return;

    const waitMs = await step(signal).catch(() => null);
    if (signal.aborted) return;

    onLost(waitMs === null);
    if (waitMs !== undefined) later(waitMs ?? RETRY_MS);
  }

  if (firstWaitMs > 0) later(firstWaitMs);
  else void run();
  return () => stop.abort();
}
