import { createRequire } from "node:module";
import type * as Jsonc from "jsonc-parser";
import { pointer } from "../../core/json.js";
import { JsonScanner } from "../../core/json-scanner.js";
import { type Finding, mistake, type Problem } from "./finding.js";
import type { Piece } from "./piece.js";

/** The parser builds its tokens a character at a time, so it is shown no more than this. */
const PARSED_LENGTH = 2 ** 22;

export const NOT_JSON = mistake("", "is not JSON");

/** Gives each problem the place of its field, or for a missing field that of the object, in the order of the text. */
export function locate(piece: Piece, problems: readonly Problem[]): Finding[] {
  if (problems[0] === NOT_JSON) return locateSyntaxError(piece);
  const lineages = problems.map(({ body, path }) => lineage(body ?? path));
  const offsets = findOffsets(piece.text, new Set(lineages.flat()));
  const prefix = piece.path ?? "";
  const placed = problems.map((problem, index) => {
    const known = lineages[index]?.map((path) => offsets.get(path)).findLast((offset) => offset !== undefined);
    const whole = problem.body ? { body: prefix + problem.body } : { path: prefix + problem.path };
    return { problem: { ...problem, ...whole }, offset: known ?? 0 };
  });
  return position(piece, placed);
}

/** Where text stops being JSON. `JSON.parse` does not always say where, and its message quotes what may be a secret. */
export function locateSyntaxError(piece: Piece): Finding[] {
  // Loaded here, since valid files never need it.
  const jsonc = createRequire(import.meta.url)("jsonc-parser") as typeof Jsonc;
  let found = { problem: NOT_JSON, offset: 0 };
  const onError = (code: Jsonc.ParseErrorCode, offset: number, length: number): never => {
    const words = jsonc.printParseErrorCode(code);
    const reason = words.replace(/\B(?=[A-Z])/g, " ").toLowerCase();
    if (offset + length < PARSED_LENGTH) found = { problem: mistake("", `${NOT_JSON.message}: ${reason}`), offset };
    throw new SyntaxError(words);
  };
  try {
    jsonc.visit(piece.text.slice(0, PARSED_LENGTH), { onError }, { disallowComments: true });
  } catch {
    // Stopped at the first error, or by nesting too deep for the stack.
  }
  return position(piece, [found]);
}

/** A pointer and all that lead to it, outermost first. */
function lineage(path: string): string[] {
  return [...path.matchAll(/\/|$/g)].map(({ index }) => path.slice(0, index));
}

/** The blank before an entry, and the key that follows in an object. No issue's path has a longer key. */
const ENTRY_START = /(\s*)("(?:[^"\\]|\\.){0,2000}")?/y;

/** One pass over valid JSON with no recursion and no tree, so that neither depth nor size matters. */
function findOffsets(text: string, wanted: ReadonlySet<string>): Map<string, number> {
  const offsets = new Map([["", Math.max(0, text.search(/\S/))]]);
  const scanner = new JsonScanner();
  /** The open lists and objects, down to the last one that is wanted. */
  const open: { path: string; isList: boolean; count: number }[] = [];
  let path: string | undefined = "";
  scanner.scan(text, (mark, at) => {
    const { depth } = scanner;
    if (open.length > depth) open.pop();
    if (!"{[,".includes(mark)) return;
    if (mark !== "," && depth === open.length + 1 && path !== undefined && offsets.has(path))
      open.push({ path, isList: mark === "[", count: 0 });
    const parent = open[depth - 1];
    if (!parent) return;
    ENTRY_START.lastIndex = at + 1;
    const [, blank = "", key] = ENTRY_START.exec(text) ?? [];
    const step: string | number | undefined = parent.isList ? parent.count++ : key && JSON.parse(key);
    path = step === undefined ? undefined : pointer(parent.path, step);
    if (path !== undefined && wanted.has(path)) offsets.set(path, at + 1 + blank.length);
  });
  return offsets;
}

function position({ text, line, anchors = [] }: Piece, placed: { problem: Problem; offset: number }[]): Finding[] {
  let known = { offset: 0, line, column: 1 };
  let next = 0;
  let lineEnd = text.indexOf("\n");
  return placed
    .sort((a, b) => a.offset - b.offset)
    .map(({ problem, offset }) => {
      for (let anchor = anchors[next]; anchor && anchor.offset <= offset; anchor = anchors[++next]) known = anchor;
      for (; lineEnd !== -1 && lineEnd < offset; lineEnd = text.indexOf("\n", lineEnd + 1)) {
        if (lineEnd >= known.offset) known = { offset: lineEnd + 1, line: known.line + 1, column: 1 };
      }
      return { ...problem, line: known.line, column: known.column + offset - known.offset };
    });
}
