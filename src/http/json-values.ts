import { JsonScanner, RECORD_SEPARATOR } from "../core/json-scanner.js";
import { exceedsBytes, type ServerEvent, type Splitter } from "./events.js";

/**
 * Splits text into the JSON values that follow one another in it: one alone, JSON Lines, or values set off by 0x1E.
 * It goes by the brackets, so a value is given as soon as it is whole, whether its separator comes before or after it.
 */
export class JsonValues implements Splitter {
  isTooLarge = false;
  #maxBytes: number;
  #scanner = new JsonScanner();
  /** The text since the last value. */
  #pending = "";

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  push(text: string): ServerEvent[] {
    const events: ServerEvent[] = [];
    let start = 0;
    this.#scanner.scan(text, (_, at) => {
      if (this.#scanner.depth > 0) return;
      const data = this.#take(text.slice(start, at + 1));
      this.isTooLarge ||= exceedsBytes(data, this.#maxBytes);
      if (!this.isTooLarge) events.push({ data });
      start = at + 1;
    });
    this.#pending += text.slice(start);
    this.isTooLarge ||= this.#pending.length > this.#maxBytes;
    return events;
  }

  end(): ServerEvent[] {
    const data = this.#take("");
    return [this.#scanner.depth > 0 ? { data, unfinished: true } : { data }];
  }

  #take(last: string): string {
    const data = (this.#pending + last).replaceAll(RECORD_SEPARATOR, "").trim();
    this.#pending = "";
    return data;
  }
}
