import { JsonScanner, RECORD_SEPARATOR } from "../../core/json-scanner.js";
import { type Piece, PieceBuilder } from "./piece.js";

/** Takes a piece, and says whether it was JSON. */
export type Emit = (piece: Piece) => boolean;

const HAR_ENTRIES = "/log/entries";
const BLANK = /^[ \t\n]*$/;
const BETWEEN_VALUES = new RegExp(`^[ \t\n${RECORD_SEPARATOR}]*`);

/**
 * Cuts a file's text into JSON values. A top-level list and a HAR file's entries come one entry at a time, so that
 * neither is ever held whole. It stops at a piece that is not JSON, since no later cut could be trusted.
 */
export class JsonSplitter {
  readonly #scanner = new JsonScanner();
  readonly #outer = new PieceBuilder();
  readonly #entry = new PieceBuilder();
  /** The list whose entries are being cut. */
  #list: { path: string; depth: number; index: number } | undefined;
  #hadList = false;
  #isRecord = false;
  #isBroken = false;
  /** The start of the latest string near the top, which is the key of whatever opens next. */
  #key = "";
  #inLog = false;
  /** Where the text that no builder has yet begins: in the current chunk, and in the file. */
  #offset = 0;
  #line: number;
  #column = 1;

  constructor(
    private readonly emit: Emit,
    private readonly splitsLists: boolean,
    line: number,
  ) {
    this.#line = line;
  }

  add(text: string): void {
    const scanner = this.#scanner;
    let stringStart = 0;
    const addToKey = (end: number): void => {
      if (scanner.depth <= 2) this.#key = (this.#key + text.slice(stringStart, end)).slice(0, HAR_ENTRIES.length);
    };
    this.#offset = 0;
    scanner.scan(text, (mark, at) => {
      if (mark !== '"') this.#onMark(mark, text, at);
      else if (!scanner.isInString) addToKey(at);
      else [this.#key, stringStart] = ["", at + 1];
    });
    if (scanner.isInString) addToKey(text.length);
    this.#keep(text, text.length, scanner.isInString);
  }

  end(): void {
    if (this.#outer.isEmpty) return;
    if (this.#list) this.#endEntry(false);
    if (this.#hadList) this.#addMissing(this.#outer);
    this.#endValue();
  }

  #onMark(mark: string, text: string, at: number): void {
    const { depth } = this.#scanner;
    const list = this.#list;
    if (mark === "{") {
      if (depth === 2) this.#inLog = this.#key === "log";
    } else if (mark === "[") {
      const path = list ? undefined : this.#listPath(depth);
      if (path === undefined) return;
      this.#keep(text, at + 1);
      this.#list = { path, depth, index: 0 };
      this.#hadList = true;
    } else if (mark === "," && depth === list?.depth) {
      this.#keep(text, at);
      this.#endEntry(true);
      this.#pass(",");
    } else if (list && depth < list.depth) {
      this.#keep(text, at);
      this.#endEntry(list.index !== 0);
      this.#list = undefined;
    }
    if (depth > 0) return;
    this.#keep(text, at + 1);
    this.#endValue();
  }

  /** The path of the list that has opened at this depth, if it is one to cut. */
  #listPath(depth: number): string | undefined {
    if (depth === 1) return this.splitsLists ? "" : undefined;
    return depth === 3 && this.#inLog && this.#key === "entries" ? HAR_ENTRIES : undefined;
  }

  /** Hands the text up to `end` to its builder. Outside a string, a long run of blank lines shrinks to a space. */
  #keep(text: string, end: number, isInString = false): void {
    if (this.#isBroken) return;
    if (this.#outer.isEmpty) {
      const [between = ""] = BETWEEN_VALUES.exec(text.slice(this.#offset, end)) ?? [];
      this.#isRecord ||= between.includes(RECORD_SEPARATOR);
      this.#pass(between);
    }
    const fragment = text.slice(this.#offset, end);
    const builder = this.#list ? this.#entry : this.#outer;
    if (isInString || !BLANK.test(fragment)) builder.add(fragment, this.#line, this.#column);
    else if (fragment && !builder.isEmpty) builder.add(" ", this.#line, this.#column);
    this.#pass(fragment);
  }

  /** Moves the position past the fragment. */
  #pass(fragment: string): void {
    const lastBreak = fragment.lastIndexOf("\n");
    this.#offset += fragment.length;
    this.#line += countLines(fragment);
    this.#column = lastBreak === -1 ? this.#column + fragment.length : fragment.length - lastBreak;
  }

  /** Ends a piece here, so that the parser reports what it lacks at this place. */
  #addMissing(builder: PieceBuilder): void {
    builder.add(" ", this.#line, this.#column - 1);
  }

  #endEntry(isNeeded: boolean): void {
    if (!this.#list || (this.#entry.isEmpty && !isNeeded)) return;
    if (this.#entry.isEmpty) this.#addMissing(this.#entry);
    const { path } = this.#list;
    const role = path === HAR_ENTRIES ? "exchange" : undefined;
    this.#send(this.#entry.take({ path: `${path}/${this.#list.index++}`, role }));
  }

  #endValue(): void {
    this.#send(this.#outer.take({ role: this.#hadList ? "shell" : undefined, isRecord: this.#isRecord }));
    this.#hadList = this.#isRecord = this.#inLog = false;
  }

  #send(piece: Piece): void {
    this.#isBroken ||= !this.emit(piece);
  }
}

export function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
