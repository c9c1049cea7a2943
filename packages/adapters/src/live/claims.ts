const MOST_KEYS = 10_000;

/** Records a key, and says whether it was new. It remembers the last 10,000. */
export function claimInMemory(): (key: string) => boolean {
  const claimed = new Set<string>();
  return (key) => {
    if (claimed.has(key)) return false;
    const [oldest = ""] = claimed.add(key);
    if (claimed.size > MOST_KEYS) claimed.delete(oldest);
    return true;
  };
}
