import { type Piece, PieceBuilder } from "./piece.js";

/** Takes a piece, and says whether it was JSON. */
export type Emit = (piece: Piece) => boolean;

export const RECORD_SEPARATOR = "\x1e";

const HAR_ENTRIES = "/log/entries";
const BLANK = /^[ \t\n]*$/;

/**
 * Cuts text into JSON values by their brackets. A top-level list and a HAR file's entries come one entry at a time, so
 * that neither is ever held whole. It stops at a piece that is not JSON, since no later cut could be trusted.
 */
export class JsonSplitter {
  readonly #outer = new PieceBuilder();
  readonly #entry = new PieceBuilder();
  /** The list whose entries are being cut. */
  #list: { path: string; depth: number; index: number } | undefined;
  #hadList = false;
  #isBetweenValues = true;
  #isRecord = false;
  #isBroken = false;

  #depth = 0;
  #inString = false;
  #isEscaped = false;
  /** The start of the latest string near the top, which is the key of whatever opens next. */
  #key = "";
  #inLog = false;

  #line: number;
  #column = 1;
  /** Where the text that no builder has yet begins. */
  #start = { offset: 0, line: 1, column: 1 };

  constructor(
    private readonly emit: Emit,
    private readonly splitsLists: boolean,
    line: number,
  ) {
    this.#line = line;
  }

  add(text: string): void {
    this.#mark(0);
    for (let at = 0; at < text.length && !this.#isBroken; at++) {
      const character = text.charAt(at);
      if (this.#inString) this.#readString(character);
      else if (character !== " " && character !== "\n" && character !== "\t") this.#read(character, text, at);
      if (character === "\n") {
        this.#line++;
        this.#column = 1;
      } else this.#column++;
    }
    if (!this.#isBetweenValues) this.#keep(text, text.length);
  }

  end(): void {
    if (this.#isBetweenValues) return;
    if (this.#list) this.#endEntry(false);
    if (this.#hadList) this.#addMissing(this.#outer);
    this.#endValue();
  }

  #readString(character: string): void {
    if (this.#isEscaped) this.#isEscaped = false;
    else if (character === "\\") this.#isEscaped = true;
    else if (character === '"') this.#inString = false;
    else if (this.#depth <= 2 && this.#key.length < HAR_ENTRIES.length) this.#key += character;
  }

  #read(character: string, text: string, at: number): void {
    if (this.#isBetweenValues) {
      this.#isRecord ||= character === RECORD_SEPARATOR;
      if (character === RECORD_SEPARATOR) return;
      this.#isBetweenValues = false;
      this.#mark(at);
    }
    const isAtEntry = this.#depth === this.#list?.depth;
    if (character === '"') {
      this.#inString = true;
      this.#key = "";
    } else if (character === "{") {
      if (this.#depth++ === 1) this.#inLog = this.#key === "log";
    } else if (character === "[") {
      const path = this.#list ? undefined : this.#listPath();
      this.#depth++;
      if (path === undefined) return;
      this.#keep(text, at + 1);
      this.#mark(at + 1, 1);
      this.#list = { path, depth: this.#depth, index: 0 };
      this.#hadList = true;
    } else if (character === "," && isAtEntry) {
      this.#keep(text, at);
      this.#endEntry(true);
      this.#mark(at + 1, 1);
    } else if (character === "}" || character === "]") {
      if (isAtEntry) {
        this.#keep(text, at);
        this.#endEntry(this.#list?.index !== 0);
        this.#list = undefined;
        this.#mark(at);
      }
      if (--this.#depth > 0) return;
      this.#keep(text, at + 1);
      this.#endValue();
    }
  }

  /** The path of the list that opens here, if it is one to cut. */
  #listPath(): string | undefined {
    if (this.#depth === 0) return this.splitsLists ? "" : undefined;
    return this.#depth === 2 && this.#inLog && this.#key === "entries" ? HAR_ENTRIES : undefined;
  }

  #mark(offset: number, ahead = 0): void {
    this.#start = { offset, line: this.#line, column: this.#column + ahead };
  }

  /** Hands the text up to `end` to its builder. A long run of blank lines shrinks to a space. */
  #keep(text: string, end: number): void {
    const { offset, line, column } = this.#start;
    const fragment = text.slice(offset, end);
    const builder = this.#list ? this.#entry : this.#outer;
    if (this.#inString || !BLANK.test(fragment)) builder.add(fragment, line, column);
    else if (fragment && !builder.isEmpty) builder.add(" ", line, column);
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
    this.#isBetweenValues = true;
    this.#hadList = this.#isRecord = this.#inLog = false;
    this.#depth = 0;
  }

  #send(piece: Piece): void {
    this.#isBroken ||= !this.emit(piece);
  }
}
