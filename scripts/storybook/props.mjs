// Asks the compiler for each component's props, and for the types that they name.
import { fileURLToPath } from "node:url";
import { isIdentifier, isTypeAliasDeclaration, isTypeReferenceNode } from "typescript/ast/is";
import { API, SignatureKind, SymbolFlags } from "typescript/sync";

const path = (relative) => fileURLToPath(new URL(`../../packages/${relative}`, import.meta.url));
const PROJECT = path("react/tsconfig.json");
const ENTRY = path("react/src/index.ts");

const isOurs = (declaration) => !!declaration && !declaration.path.includes("/node_modules/");

/** A type as it is written, on one line. */
const written = (node) =>
  node
    .getText()
    .replace(/\/\*\*[^]*?\*\//g, "")
    .replace(/\s+/g, " ")
    .replace(/^\| /, "")
    .replace(/\breadonly (?=\w+\??:)/g, "");

/** A panel has some 40 props, in the order of its types. Those that a first chat needs come first. */
const LEADING = ["sessionId", "turns", "onSend", "onStop", "onApproval"];

function placeOf({ name, isRequired }) {
  if (isRequired) return -1;
  return LEADING.includes(name) ? LEADING.indexOf(name) : LEADING.length;
}

function createReader(checker) {
  const types = {};

  const resolved = (symbol) =>
    symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

  /** A default is a `@default` tag or, where it takes words, a last sentence that starts "Default:". */
  function commentOf(symbol) {
    const text = checker.getDocumentationCommentOfSymbol(symbol).replace(/\s+/g, " ");
    const tags = new Map(checker.getJsDocTagsOfSymbol(symbol).map((tag) => [tag.name, tag.text]));
    const [description, inWords] = text.split(/\s*\bDefault: /);
    const tagged = tags.get("default")?.trim();
    return {
      description,
      default: tagged ? `\`${tagged}\`` : inWords?.replace(/\.$/, ""),
      isInternal: tags.has("internal"),
    };
  }

  /** Describes each type of ours that a piece of source names. */
  function follow(node) {
    if (isTypeReferenceNode(node) && isIdentifier(node.typeName)) {
      describe(resolved(checker.getSymbolAtLocation(node.typeName)));
    }
    node.forEachChild(follow);
  }

  function fieldsOf(type) {
    return checker.getPropertiesOfType(type).flatMap((symbol) => {
      const { isInternal, ...comment } = commentOf(symbol);
      const node = symbol.declarations.find(isOurs)?.resolve();
      if (isInternal || !node) return [];

      // A method has no type of its own to quote, and the field of a mapped type has another's.
      const own = checker.getNonNullableType(checker.getTypeOfSymbol(symbol));
      const isQuoted =
        node.type &&
        !node.parameters &&
        checker.getNonNullableType(checker.getTypeFromTypeNode(node.type)).id === own.id;
      if (isQuoted || node.parameters) follow(node);

      const members = own.isUnionType() ? own.getTypes() : [];
      const isChoice = members.length > 0 && members.every((each) => each.isStringLiteralType());
      return {
        name: symbol.name,
        type: isQuoted ? written(node.type) : checker.typeToString(own),
        isRequired: !(symbol.flags & SymbolFlags.Optional),
        choices: isChoice ? members.map(({ value }) => value) : undefined,
        ...comment,
      };
    });
  }

  /** An object is given by its fields, and any other type by its definition. */
  function describe(symbol) {
    const node = symbol.declarations.find(isOurs)?.resolve();
    if (!node || !isTypeAliasDeclaration(node) || symbol.name in types) return;

    const entry = { description: commentOf(symbol).description, fields: [] };
    types[symbol.name] = entry;

    const type = checker.getDeclaredTypeOfSymbol(symbol);
    if (!type.isUnionType() && !node.typeParameters) entry.fields = fieldsOf(type);
    if (entry.fields.length > 0) return;

    entry.definition = written(node.type);
    follow(node.type);
  }

  function componentOf(exported) {
    const symbol = resolved(exported);
    if (!/^[A-Z]/.test(exported.name) || !(symbol.flags & SymbolFlags.Value)) return [];

    const [call] = checker.getSignaturesOfType(checker.getTypeOfSymbol(symbol), SignatureKind.Call);
    const props = checker.getParameterType(call, 0);
    const component = {
      description: commentOf(symbol).description,
      props: fieldsOf(props).toSorted((a, b) => placeOf(a) - placeOf(b)),
      takesDomProps: !!checker.getPropertyOfType(props, "className"),
    };
    return [[exported.name, component]];
  }

  return { types, componentOf };
}

/** Gives what `.storybook/docs/reference.d.ts` declares. */
export function readReference() {
  const api = new API();
  try {
    const { checker } = api
      .createSnapshot({ openProjects: [PROJECT] })
      .getConfiguredProject(PROJECT);
    const { types, componentOf } = createReader(checker);
    const exported = checker.getExportsOfModule(checker.getSymbolOfSourceFile(ENTRY));
    return { components: Object.fromEntries(exported.flatMap(componentOf)), types };
  } finally {
    api.close();
  }
}
