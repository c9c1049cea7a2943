import { splitServer } from "./tool-name.ts";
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
  plan: "todowrite writetodos todolist updateplan",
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

/** These run an agent's own work. On an MCP server, a `task` or a `todo_list` is somebody's data. */
const OWN_WORK: readonly ToolAction[] = ["plan", "agent", "check", "stop"];

/** Only whole names count. A guess from a part would report `read_sensor` as reading a file. */
export function knownAction(name: string): ToolAction | undefined {
  const { server, tool } = splitServer(name);
  if (/^Task(?:Create|Update)$/.test(name)) return "plan";
  // Agents hand over with `transfer_to_<agent>`. A bank moves money with the same words.
  if (/^transfer_to_(?!.*(?:account|bank|card|checking|savings|wallet)$)/i.test(tool))
    return "agent";

  const action = ACTIONS.get(tool.toLowerCase().replace(/[\s_.-]/g, ""));
  return isAction(action) && !(server && OWN_WORK.includes(action)) ? action : undefined;
}
