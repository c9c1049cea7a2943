import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";

/** Runs a program, and gives its output. A failure throws an error that holds that output. */
export function run(command, args, cwd = ".") {
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1" };
  const options = {
    cwd,
    env,
    encoding: "utf8",
    stdio: "pipe",
    shell: process.platform === "win32",
  };

  try {
    return execFileSync(command, args, options);
  } catch (error) {
    throw new Error(`${command} ${args.join(" ")} failed:\n${error.stdout}${error.stderr}`, {
      cause: error,
    });
  }
}

/** Builds the package, writes its tarball into the folder, and gives its path. */
export function pack(folder) {
  run("npm", ["pack", "--pack-destination", folder]);
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith(".tgz")),
  );
}
