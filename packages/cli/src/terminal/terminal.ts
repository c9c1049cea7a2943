import { redact } from "@stepfold/core";
import { MISLEADING, withoutTerminalCodes } from "@stepfold/core/internal";

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };

export type Style = keyof typeof STYLES;

/** From this size on, reading takes long enough to be seen. */
const LARGE_BYTES = 10e6;

/** A fault in how the command was called, as against one in its input. */
export class UsageError extends Error {}

/** Outside text as one line that cannot steer a terminal. Stripping may join a secret, so it masks. */
export function plain(text: string): string {
  const stripped = withoutTerminalCodes(text).replace(/\r/g, " ").replace(MISLEADING, "");
  return redact(stripped).replace(/\s*\n\s*/g, " ");
}

/** JSON in which every control character is an escape, which `JSON.stringify` alone does not give. */
export function safeJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, undefined, indent).replace(
    MISLEADING,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function paint(style: Style, text: string): string {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const isWanted = FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY && TERM !== "dumb";
  return isWanted && !NO_COLOR ? `\u001b[${STYLES[style]}m${text}\u001b[0m` : text;
}

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`stepfold: ${plain(message)}\n`);
}

/** A reader that has seen enough, such as `head`, is no failure. */
export function endQuietlyOnClosedPipe(): void {
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") warn(`Cannot write the output: ${error.message}`);
    process.exit(error.code === "EPIPE" ? 0 : 1);
  });
}

/** A terminal gets one line that updates, and a log gets one line. `size` is 0 where unknown. */
export function createProgress(name: string, size: number) {
  const { isTTY } = process.stderr;
  let shown: string | undefined;

  return {
    show: (read: number): void => {
      if (Math.max(size, read) < LARGE_BYTES || (shown && !isTTY)) return;

      const megabytes = `${Math.round(Math.max(size, read) / 1e6)} MB`;
      const state =
        isTTY && size ? `${Math.floor((read * 100) / size)}% of ${megabytes}` : megabytes;
      if (state === shown) return;

      shown = state;
      const line = `Reading ${plain(name)} (${state})`;
      process.stderr.write(isTTY ? `\r${line}\u001b[K` : `${line}\n`);
    },

    clear(): void {
      if (shown && isTTY) process.stderr.write("\r\u001b[K");
    },
  };
}
