import { tool } from "ai";
import { z } from "zod";
import { ToolFailure, type Project } from "./project.ts";
import { TEST_COMMAND } from "./sample-project.ts";

const path = z.string().describe("Relative to the project, as list_files gives it.");

export const NEEDS_APPROVAL = { edit_file: "user-approval", run_tests: "user-approval" } as const;

export function toolsFor(project: Project) {
  return {
    list_files: tool({
      description: "Lists every file of the project.",
      inputSchema: z.object({}),
      execute: async () => (await project.list()).join("\n"),
    }),

    read_file: tool({
      description: "Reads one file.",
      inputSchema: z.object({ path }),
      execute: (input) => project.read(input.path),
    }),

    search: tool({
      description: "Finds the lines that hold a text. It is not a regular expression.",
      inputSchema: z.object({ query: z.string().min(1) }),
      execute: async ({ query }) => (await project.search(query)).join("\n") || "No matches",
    }),

    edit_file: tool({
      description: "Replaces a text that occurs exactly once in a file.",
      inputSchema: z.object({ path, old_string: z.string(), new_string: z.string() }),
      async execute(input) {
        await project.edit(input.path, input.old_string, input.new_string);
        return `Edited ${input.path}`;
      },
    }),

    run_tests: tool({
      description: "Runs the project's tests. No other command is accepted.",
      inputSchema: z.object({ command: z.literal(TEST_COMMAND) }),
      async execute(_input, { abortSignal }) {
        const { passed, verdict, output } = await project.runTests(abortSignal);
        if (!passed) throw new ToolFailure(`${verdict}\n\n${output}`);
        return `${output}\n\n${verdict}`;
      },
    }),
  };
}
