export const HELP = `Read what an AI agent did, and why.

Usage
  stepfold reasoning FILE [N|all]   Print a turn's narrative and decisions
                                    (default: the latest turn with tool calls)
      --json                        Print them as JSON

  stepfold view                     Open your Claude Code, Codex and Gemini CLI
                                    sessions in the browser, and follow them
  stepfold view FILE|DIR...         Open other transcripts
  stepfold serve [FILE|DIR...]      Serve that page and the API, and print its URL
      --follow                      Keep reading files as they grow or appear
      --port N                      Default: a free port
      --token T                     Default: $STEPFOLD_TOKEN, or a random one
      --hide-reasoning              Keep raw reasoning from the page too

  stepfold diff FILE FILE           Open two runs side by side, with the same
                                    --follow, --port and --token
      -o OUT.html                   Write that as one offline page instead

  stepfold export FILE -o OUT       Write one offline page, or Markdown for .md
      --include-reasoning           Keep the raw reasoning

  stepfold --help | --version

FILE is a transcript from a coding agent, an agent framework, a model's API or
an OpenTelemetry trace, or - for standard input. Likely secrets are masked.

Example
  claude -p "Fix the tests" --output-format stream-json --verbose | stepfold view -`;
