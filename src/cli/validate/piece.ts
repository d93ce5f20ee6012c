import { createRequire } from "node:module";
import type { Position } from "./finding.js";

/** Where in the file a piece's text is, from this offset on. */
export interface Anchor extends Position {
  offset: number;
}

/** A stretch of a file that should be one JSON value. */
export interface Piece {
  text: string;
  /** Where it starts, unless `anchors` say. */
  line: number;
  anchors?: readonly Anchor[] | undefined;
  /** The JSON Pointer of an entry of a list, which is read one entry at a time. */
  path?: string | undefined;
  /** `"shell"` is a list or a HAR file without its entries. */
  role?: "exchange" | "shell" | undefined;
  /** The name of a server-sent event, `""` where it has none. Left out for anything but an event. */
  event?: string | undefined;
  /** It came behind the byte 0x1E. */
  isRecord?: boolean | undefined;
}

/** A file that cannot be read any further. */
export class Unreadable extends Error {}

/** The most text held at once: a line, an event or one JSON value. Half of what a string can hold. */
const LONGEST = 2 ** 28;
/** Text shorter than this is not weighed. */
const SMALL = 2 ** 20;
/** Text is held as fragments, joined, and parsed. */
const COPIES = 3;
const BYTES_PER_VALUE = 72;
const USABLE_HEAP = 0.8;

/** Gathers a piece's text, and refuses it before it would exhaust the heap. */
export class PieceBuilder {
  #fragments: string[] = [];
  #anchors: Anchor[] = [];
  #length = 0;
  #values = 0;
  #bytesPerCharacter = 1;

  get isEmpty(): boolean {
    return this.#length === 0;
  }

  add(text: string, line: number, column: number): void {
    this.#anchors.push({ offset: this.#length, line, column });
    this.#fragments.push(text);
    this.#length += text.length;
    if (this.#length > SMALL) this.#weigh(text);
  }

  /** The piece so far. The builder is empty afterwards. */
  take({ path, role, event, isRecord }: Partial<Piece> = {}): Piece {
    const anchors = this.#anchors;
    const piece = { text: this.#fragments.join(""), line: anchors[0]?.line ?? 1, anchors, path, role, event, isRecord };
    this.#fragments = [];
    this.#anchors = [];
    this.#length = this.#values = 0;
    this.#bytesPerCharacter = 1;
    return piece;
  }

  #weigh(text: string): void {
    if (this.#length > LONGEST) throw new Unreadable("holds more than 256 MiB in one piece. Split it into JSON Lines.");
    if (/[\u0100-\uffff]/.test(text)) this.#bytesPerCharacter = 2;
    for (const starts = /[,[{]/g; starts.test(text); ) this.#values++;
    // A key that does not repeat costs its object a layout of its own.
    this.#values += 2 * new Set(text.match(/"[^"]{0,64}":/g)).size;
    const bytes =
      this.#length * COPIES * this.#bytesPerCharacter + (this.#values + 2 * this.#anchors.length) * BYTES_PER_VALUE;
    if (bytes > heapLimit() * USABLE_HEAP) {
      throw new Unreadable("holds a value too large for Node's heap. Raise --max-old-space-size in NODE_OPTIONS.");
    }
  }
}

// Loaded at the first large piece, since most runs have none.
let limit: number | undefined;
function heapLimit(): number {
  limit ??= (createRequire(import.meta.url)("node:v8") as typeof import("node:v8")).getHeapStatistics().heap_size_limit;
  return limit;
}
