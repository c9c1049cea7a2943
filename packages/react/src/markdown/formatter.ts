// `#formatter` on a server, whose HTML must be whole at once, and in development, where tests expect
// that too. A production build for browsers gets `formatter.browser.ts`.
import { Formatted } from "./formatted.tsx";

type Formatter = { readonly Formatted: typeof Formatted };

/** Gives `undefined` while the formatter is on its way, and `null` if it cannot be loaded. */
export const useFormatter = (): Formatter | null | undefined => ({ Formatted });
