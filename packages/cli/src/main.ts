#!/usr/bin/env node
import { run } from "./command/run.ts";
import { endQuietlyOnClosedPipe, UsageError, warn } from "./terminal/terminal.ts";

endQuietlyOnClosedPipe();

try {
  await run(process.argv.slice(2));
} catch (error) {
  warn(error instanceof Error ? error.message : String(error));
  // A pipe or a file that is being followed would keep the process alive.
  process.stderr.write("", () => process.exit(error instanceof UsageError ? 2 : 1));
}
