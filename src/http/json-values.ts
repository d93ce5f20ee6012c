import { exceedsBytes, RECORD_SEPARATOR, type ServerEvent, type Splitter } from "./events.js";

const MARK = /["{}[\]]/g;
const MARK_IN_STRING = /["\\]/g;

/**
 * Splits text into the JSON values that follow one another in it: one alone, JSON Lines, or values set off by 0x1E.
 * It goes by the brackets, so a value is given as soon as it is whole, whether its separator comes before or after it.
 */
export class JsonValues implements Splitter {
  isTooLarge = false;
  #maxBytes: number;
  /** The text since the last value. */
  #pending = "";
  #depth = 0;
  #isInString = false;
  /** The last text ended on a backslash. */
  #isEscaped = false;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  push(text: string): ServerEvent[] {
    const events: ServerEvent[] = [];
    let start = 0;
    for (const end of this.#valueEnds(text)) {
      const data = this.#take(text.slice(start, end));
      this.isTooLarge ||= exceedsBytes(data, this.#maxBytes);
      if (!this.isTooLarge) events.push({ data });
      start = end;
    }
    this.#pending += text.slice(start);
    this.isTooLarge ||= this.#pending.length > this.#maxBytes;
    return events;
  }

  end(): ServerEvent[] {
    const data = this.#take("");
    return [this.#depth > 0 ? { data, unfinished: true } : { data }];
  }

  #take(last: string): string {
    const data = (this.#pending + last).replaceAll(RECORD_SEPARATOR, "").trim();
    this.#pending = "";
    return data;
  }

  #valueEnds(text: string): number[] {
    const ends: number[] = [];
    let at = Number(this.#isEscaped);
    for (;;) {
      const next = this.#isInString ? MARK_IN_STRING : MARK;
      next.lastIndex = at;
      if (!next.test(text)) break;
      at = next.lastIndex;
      const mark = text[at - 1];
      if (mark === "\\") at++;
      else if (mark === '"') this.#isInString = !this.#isInString && this.#depth > 0;
      else if (mark === "{" || mark === "[") this.#depth++;
      else if (this.#depth > 0 && --this.#depth === 0) ends.push(at);
    }
    this.#isEscaped = at > text.length;
    return ends;
  }
}
