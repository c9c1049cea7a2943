// Finds the exports, props and options that the manual leaves out.
import { readFileSync } from "node:fs";
import { API, SignatureKind, SymbolFlags } from "typescript/sync";

/** The types whose fields a host sets or calls. Plain data, such as an item, has its doc comments. */
const SETTINGS = /(?:Props|Options|Connection|Limits)$|^(?:ActivityStore|ThreadHolder|ToolView)$/;

const isOurs = (declaration) => !declaration.path.includes("/node_modules/");

/** The words that a page sets as code. */
function codeWordsOf(text) {
  const code = text.match(/^```[^]*?^```$|`[^`]+`/gm) ?? [];
  return new Set(code.join(" ").match(/[\w$]+/g));
}

/** Each export, with the fields that a host gives it or gets from it. */
function exportsOf(checker, entry) {
  function fieldsOf(declared) {
    const type = declared && checker.getNonNullableType(declared);
    const name = type?.getAliasSymbol()?.name ?? "";
    if (!SETTINGS.test(name)) return [];

    return checker
      .getPropertiesOfType(type)
      .filter((field) => field.declarations.some(isOurs))
      .filter(
        (field) => !checker.getJsDocTagsOfSymbol(field).some((tag) => tag.name === "internal"),
      )
      .map((field) => field.name);
  }

  return checker.getExportsOfModule(checker.getSymbolOfSourceFile(entry)).map((exported) => {
    const isAlias = exported.flags & SymbolFlags.Alias;
    const symbol = isAlias ? checker.getAliasedSymbol(exported) : exported;
    if (!(symbol.flags & SymbolFlags.Value)) {
      const fields = fieldsOf(checker.getDeclaredTypeOfSymbol(symbol));
      return { name: exported.name, isType: true, fields };
    }

    const [call] = checker.getSignaturesOfType(checker.getTypeOfSymbol(symbol), SignatureKind.Call);
    const parameters = call?.parameters.map((_, at) => checker.getParameterType(call, at)) ?? [];
    return { name: exported.name, isType: false, fields: parameters.flatMap(fieldsOf) };
  });
}

/**
 * Each export must be named in the manual, but for the types of props and options. A prop or option
 * must be on a page that names its component or function, and a type's field on any page.
 */
export function undocumented(project, entries, pages) {
  const words = pages.map((page) => codeWordsOf(readFileSync(page, "utf8")));
  const api = new API();
  try {
    const snapshot = api.createSnapshot({ openProjects: [project] });
    const { checker } = snapshot.getConfiguredProject(project);

    return entries
      .flatMap((entry) => exportsOf(checker, entry))
      .flatMap(({ name, isType, fields }) => {
        const naming = words.filter((page) => page.has(name));
        const isImplied = isType && /(?:Props|Options)$/.test(name);
        if (naming.length === 0 && !isImplied)
          return `The manual does not name the export ${name}.`;

        const own = isType ? words : naming;
        return fields
          .filter((field) => !own.some((page) => page.has(field)))
          .map((field) => `The manual does not give \`${field}\` of ${name}.`);
      });
  } finally {
    api.close();
  }
}
