const PROTOCOLS = new Set(["http:", "https:", "mailto:"]);

/** The address in its normal form if it is absolute and http, https or mailto; else `undefined`. */
export function safeUrl(url: string): string | undefined {
  try {
    const { protocol, href } = new URL(url);
    return PROTOCOLS.has(protocol) ? href : undefined;
  } catch {
    return undefined;
  }
}
