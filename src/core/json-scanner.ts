/** Sets off JSON values from each other (RFC 7464). It cannot stand inside one. */
export const RECORD_SEPARATOR = "\x1e";

const MARK = /["{}[\],]/g;
const MARK_IN_STRING = /["\\]/g;

/** Follows the structure of JSON text that arrives in chunks, without parsing it. */
export class JsonScanner {
  /** How many brackets are open. */
  depth = 0;
  isInString = false;
  /** The last chunk ended on a backslash. */
  #isEscaped = false;

  /**
   * Visits each bracket and comma that is outside a string, and the quotes around each string. `depth` and `isInString`
   * are then as they are after that mark. Text outside all brackets is passed over, since it need not be JSON.
   */
  scan(text: string, visit: (mark: string, at: number) => void): void {
    let from = Number(this.#isEscaped);
    for (;;) {
      const next = this.isInString ? MARK_IN_STRING : MARK;
      next.lastIndex = from;
      if (!next.test(text)) break;
      from = next.lastIndex;
      const mark = text.charAt(from - 1);
      if (mark === "\\") from++;
      else if (this.#follow(mark)) visit(mark, from - 1);
    }
    this.#isEscaped = from > text.length;
  }

  /** False for a mark outside all brackets. */
  #follow(mark: string): boolean {
    if (mark === "{" || mark === "[") this.depth++;
    else if (this.depth === 0) return false;
    else if (mark === '"') this.isInString = !this.isInString;
    else if (mark !== ",") this.depth--;
    return true;
  }
}
