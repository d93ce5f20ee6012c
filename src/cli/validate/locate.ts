import { createRequire } from "node:module";
import type * as Jsonc from "jsonc-parser";
import { pointer } from "../../core/json.js";
import { type Finding, mistake, type Problem } from "./finding.js";
import type { Piece } from "./piece.js";

/** The parser builds its tokens a character at a time, so it is shown no more than this. */
const PARSED_LENGTH = 2 ** 22;

export const NOT_JSON = mistake("", "is not JSON");

/** Gives each problem the place of its field, or for a missing field that of the object, in the order of the text. */
export function locate(piece: Piece, problems: readonly Problem[]): Finding[] {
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

/** One pass over valid JSON with no recursion and no tree, so that neither depth nor size matters. */
function findOffsets(text: string, wanted: ReadonlySet<string>): Map<string, number> {
  const offsets = new Map<string, number>();
  const open: { path: string; isList: boolean; count: number }[] = [];
  /** How many levels are open below the last wanted one. */
  let unwanted = 0;
  let path: string | undefined = "";
  let previous = "";
  for (let at = 0; at < text.length && offsets.size < wanted.size; at++) {
    const token = text.charAt(at);
    if (token <= " ") continue;
    const end = token === '"' ? closingQuote(text, at) : at;
    const parent = open.at(-1);
    if (token === "}" || token === "]") {
      if (unwanted > 0) unwanted--;
      else open.pop();
    } else if (previous === "") offsets.set("", at);
    else if (parent && unwanted === 0 && (previous === "," || previous === "{" || previous === "[")) {
      path = pointer(parent.path, parent.isList ? parent.count++ : JSON.parse(text.slice(at, end + 1)));
      if (wanted.has(path)) offsets.set(path, at);
      else path = undefined;
    }
    if (token === "{" || token === "[") {
      if (unwanted > 0 || path === undefined) unwanted++;
      else open.push({ path, isList: token === "[", count: 0 });
    }
    previous = token;
    at = end;
  }
  return offsets;
}

function closingQuote(text: string, opening: number): number {
  let at = opening + 1;
  while (text[at] !== '"') at += text[at] === "\\" ? 2 : 1;
  return at;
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
