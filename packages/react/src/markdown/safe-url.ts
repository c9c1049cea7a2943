const PROTOCOLS = new Set(["http:", "https:", "mailto:"]);

/** The address, if it is absolute and http, https or mailto; else `undefined`. */
export function safeUrl(url: string): string | undefined {
  try {
    const { protocol, href } = new URL(url);
    if (!PROTOCOLS.has(protocol)) return undefined;

    // A page would resolve `https:path` against its own address, so odd forms are spelled out.
    return /^https?:\/\//.test(url) ? url : href;
  } catch {
    return undefined;
  }
}

function originOf(url: string): string | undefined {
  const safe = safeUrl(url);
  return safe?.startsWith("http") ? new URL(safe).origin : undefined;
}

/** Whether an address is on one of the origins, such as those that a host lets images load from. */
export function isFromOrigins(url: string, origins: readonly string[]): boolean {
  const origin = originOf(url);
  return !!origin && origins.some((allowed) => originOf(allowed) === origin);
}

/**
 * Whether a link is a phone number, or leads within the page's own origin. A browser reads `//host`
 * and `/\host` as another origin, even with a tab or a line break between the two.
 */
export const opensInPlace = (url: string) => /^(?:tel:|[#?]|\.\.?\/|\/(?![\s/\\]))/.test(url);
