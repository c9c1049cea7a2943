import type { ToolAction } from "./wording.ts";

/** The usual names of each action, in lower case and without separators. */
const NAMES: Partial<Record<ToolAction, string>> = {
  read: "read readfile readtextfile readmanyfiles viewfile viewimage cat notebookread",
  edit:
    "edit editfile multiedit strreplace applypatch applypatchcall filechange notebookedit " +
    "searchreplace replaceinfile strreplaceeditor strreplacebasededittool texteditorcodeexecution",
  write: "write writefile writetextfile writetofile createfile makefile",
  delete: "deletefile removefile rm",
  move: "movefile renamefile mv",
  list: "ls listdir listdirectory listfiles",
  search:
    "search grep glob rg ripgrep find findfiles searchfiles filesearch filesearchcall grepsearch " +
    "codebasesearch searchcode toolsearch toolsearchtoolbm25 toolsearchtoolregex",
  "search-web": "websearch websearchcall websearchpreview googlesearch searchweb",
  execute:
    "bash sh shell shellcall shellcommand localshell localshellcall powershell terminal exec " +
    "execcommand commandexecution executecommand runcommand runshellcommand runterminalcmd " +
    "codeexecution bashcodeexecution codeinterpreter codeinterpretercall",
  check: "bashoutput taskoutput",
  stop: "killshell killbash taskstop",
  fetch: "fetch webfetch fetchurl openurl urlcontext",
  think: "think sequentialthinking",
  plan: "todowrite writetodos todolist updateplan taskcreate taskupdate",
  ask: "askuser askuserquestion askclarification requestuserinput",
  agent: "task agent subagent spawnagent",
};

const ACTIONS = new Map(
  Object.entries(NAMES).flatMap(([action, names]) =>
    names.split(" ").map((name) => [name, action]),
  ),
);

function isAction(action: string | undefined): action is ToolAction {
  return action !== undefined && Object.hasOwn(NAMES, action);
}

/** Drops an MCP server's prefix: `mcp__files__read_file` and `mcp.read_file` are `read_file`. */
function bareName(name: string): string {
  return name.slice(0, 200).replace(/^mcp(?:__.+__|\.)(?=.)/, "");
}

/** Only whole names count. A guess from a part would report `read_sensor` as reading a file. */
export function knownAction(name: string): ToolAction | undefined {
  const bare = bareName(name).toLowerCase();
  if (bare.startsWith("transfer_to_")) return "agent";

  const action = ACTIONS.get(bare.replace(/[\s_.-]/g, ""));
  return isAction(action) ? action : undefined;
}

/** `getWeather` and `get_weather` both read "Get weather". */
export function readableName(name: string): string {
  const spaced = bareName(name)
    .replace(/(\p{Ll}|\d)(\p{Lu})/gu, "$1 $2")
    .replace(/[\s_.-]+/g, " ")
    .trim()
    .replace(/ \p{Lu}\p{Ll}/gu, (start) => start.toLowerCase());
  return spaced ? spaced.charAt(0).toUpperCase() + spaced.slice(1) : name;
}
