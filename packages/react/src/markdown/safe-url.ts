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

/**
 * Whether a link is a phone number, or leads within the page's own origin. A browser reads `//host`
 * and `/\host` as another origin, even with a tab or a line break between the two.
 */
export const opensInPlace = (url: string) => /^(?:tel:|[#?]|\.\.?\/|\/(?![\s/\\]))/.test(url);
