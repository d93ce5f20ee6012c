import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const ROOT = new URL("../", import.meta.url);
const PAGE = new URL("docs/reference/api.md", ROOT);
const manifest: { exports: Record<string, string | { default: string }> } = JSON.parse(
  readFileSync(new URL("package.json", ROOT), "utf8"),
);

const entries = Object.entries(manifest.exports).flatMap(([path, target]) => {
  if (typeof target === "string") return [];
  const source = target.default.replace("./dist/", "").replace(/\.js$/, ".ts");
  return [{ name: path.replace(".", "typed-a2a"), file: fileURLToPath(new URL(source, ROOT)) }];
});
const { config } = ts.readConfigFile(fileURLToPath(new URL("tsconfig.json", ROOT)), ts.sys.readFile);
const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, fileURLToPath(ROOT));
const program = ts.createProgram(
  entries.map(({ file }) => file),
  options,
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

const cell = (text: string): string => text.replace(/\s+/g, " ").replaceAll("|", "\\|").trim();
/** `R`, the types of a revision, is shown as the packaged revision. */
const code = (text: string): string =>
  `\`${text
    .replace(/\s+/g, " ")
    .replaceAll("types.", "")
    .replace("?: Options", "?: CallOptions")
    .replace(/\bR\["(\w+)"\]/g, "$1")
    .replace("R extends Revision = Types", "R")
    .replace(/<R>|, R(?=>)/g, "")}\``;
const commentOf = (symbol: ts.Symbol): string => ts.displayPartsToString(symbol.getDocumentationComment(checker));
const print = (node: ts.Node): string => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile());
const fileOf = (symbol: ts.Symbol): string => symbol.declarations?.[0]?.getSourceFile().fileName ?? "";

function table(heading: string, rows: [string, string][]): string {
  return [`| ${heading} | Meaning |`, "|---|---|", ...rows.map((row) => `| ${row.map(cell).join(" | ")} |`)].join("\n");
}

/** A member as it is declared. Every optional one also accepts `undefined`. */
function memberRow(member: ts.Symbol): [string, string][] {
  const [declaration] = member.declarations ?? [];
  if (!declaration || fileOf(member).includes("node_modules") || member.name.startsWith("__")) return [];
  if (member.name.startsWith("#") || ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Private) return [];
  const text = ts.isGetAccessor(declaration)
    ? `${member.name}: ${checker.typeToString(checker.getTypeOfSymbol(member))}`
    : print(declaration).replace(/^(declare |override |readonly )+|;$/g, "");
  // One branch of a oneof forbids the members that the other branches list.
  if (text.endsWith("?: never")) return [];
  return [[code(text.includes("?:") ? text.replace(/ \| undefined$/, "") : text), commentOf(member)]];
}

function signatureOf({ name, typeParameters, parameters, type }: ts.FunctionDeclaration): string {
  const generics = typeParameters ? `<${typeParameters.map(print).join(", ")}>` : "";
  return code(`${name?.text}${generics}(${parameters.map(print).join(", ")})${type ? `: ${print(type)}` : ""}`);
}

function describeValue(symbol: ts.Symbol): string[] {
  const functions = symbol.declarations?.filter(ts.isFunctionDeclaration) ?? [];
  // The last of several declarations is the implementation behind the overloads.
  const shown = functions.length > 1 ? functions.slice(0, -1) : functions;
  if (shown.length > 0) return [...shown.map(signatureOf), commentOf(symbol)];
  const type = checker.getTypeOfSymbol(symbol);
  const calls = type
    .getCallSignatures()
    .map((each) => code(symbol.name + checker.signatureToString(each).replace(/Agent<Types, .*>>$/, "Agent>")));
  return [...(calls.length > 0 ? calls : [code(`${symbol.name}: ${checker.typeToString(type)}`)]), commentOf(symbol)];
}

/** Where a type takes members from a type parameter, they are those of its default. */
function membersOf(type: ts.Type): ts.Symbol[] {
  if (type.isIntersection()) return type.types.flatMap(membersOf);
  return (checker.getDefaultFromTypeParameter(type) ?? type).getProperties();
}

function describeType(symbol: ts.Symbol): string[] {
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  const branches = type.isUnion() ? type.types : [type];
  if (branches.every((branch) => branch.isStringLiteral())) {
    return [commentOf(symbol), branches.map((branch) => code(checker.typeToString(branch))).join(", ")];
  }
  const hasMembers = branches.every(({ flags }) => flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection));
  const rows = hasMembers ? branches.flatMap(membersOf).flatMap(memberRow) : [];
  const calls = type.getCallSignatures().map((each) => code(checker.signatureToString(each)));
  const alias = symbol.declarations?.filter(ts.isTypeAliasDeclaration).map((each) => code(print(each.type))) ?? [];
  return [commentOf(symbol), ...(rows.length > 0 ? [...calls, table("Member", [...new Map(rows)])] : alias)];
}

function describe(symbol: ts.Symbol): string {
  const isCallable = symbol.flags & (ts.SymbolFlags.Function | ts.SymbolFlags.Variable);
  return [`### ${symbol.name}`, ...(isCallable ? describeValue : describeType)(symbol)].filter(Boolean).join("\n\n");
}

function exportsOf(file: string): ts.Symbol[] {
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  if (!module) throw new Error(`${file} is not a module`);
  return checker
    .getExportsOfModule(module)
    .map((symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol));
}

const isGenerated = (symbol: ts.Symbol): boolean =>
  /\/generated\/(v03\/)?(types|formats|validators|openapi-paths)\.ts$/.test(fileOf(symbol));
const isValue = (symbol: ts.Symbol): number => Number((symbol.flags & ts.SymbolFlags.Value) !== 0);

const described = new Set<ts.Symbol>();
const sections = entries.flatMap(({ name, file }) => {
  // A name that several entries export is described under the first.
  const own = exportsOf(file).filter((symbol) => !isGenerated(symbol) && !described.has(symbol));
  for (const symbol of own) described.add(symbol);
  return [`## ${name}`, ...own.sort((a, b) => isValue(b) - isValue(a)).map(describe)];
});
const protocolTypes = exportsOf(entries[0]?.file ?? "").filter((symbol) => isGenerated(symbol) && commentOf(symbol));
const page = `${[
  "# API reference",
  "Written from the source by `npm run docs`. Every optional property also accepts `undefined`. Types that hold protocol values take a last type parameter for a [generated revision](../regenerating.md), which is left out here.",
  ...sections,
  "## Protocol types",
  "Exported by `typed-a2a`, with each field described in your editor. `typed-a2a/validate` has a guard for each, such as `isTask`.",
  table(
    "Type",
    protocolTypes.map((symbol) => [code(symbol.name), commentOf(symbol)]),
  ),
].join("\n\n")}\n`;

if (!process.argv.includes("--check")) writeFileSync(PAGE, page);
else if (readFileSync(PAGE, "utf8") !== page) {
  console.error("docs/reference/api.md is out of date. Run `npm run docs`.");
  process.exitCode = 1;
}
