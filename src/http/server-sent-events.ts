import { createParser, type EventSourceParser } from "eventsource-parser";
import { RECORD_SEPARATOR } from "../core/json-scanner.js";
import { exceedsBytes, type ServerEvent, type Splitter } from "./events.js";

/** Splits text into server-sent events. */
export class ServerSentEvents implements Splitter {
  isTooLarge = false;
  #parser: EventSourceParser;
  #events: ServerEvent[] = [];
  #unframed = "";
  #endedOnCr = false;

  constructor(maxBytes: number) {
    this.#parser = createParser({
      // The parser counts the field's name as well.
      maxBufferSize: maxBytes + "data: ".length,
      onEvent: (event) => {
        this.isTooLarge ||= exceedsBytes(event.data, maxBytes);
        if (!this.isTooLarge) this.#add(event);
        this.#unframed = "";
      },
      onError: ({ type, line = "" }) => {
        if (type === "unknown-field") this.#unframed += `${line}\n`;
        this.isTooLarge ||= type === "max-buffer-size-exceeded" || this.#unframed.length > maxBytes;
      },
    });
  }

  /** Every line break reaches the parser as LF. It would hold back a final CR, and takes quadratic time over many. */
  push(text: string): ServerEvent[] {
    if (text === "") return [];
    const rest = this.#endedOnCr && text.startsWith("\n") ? text.slice(1) : text;
    this.#endedOnCr = text.endsWith("\r");
    return this.#feed(rest.includes("\r") ? rest.replace(/\r\n?/g, "\n") : rest);
  }

  /** What is left at the end: an event with no blank line after it, or text that was never framed as one. */
  end(): ServerEvent[] {
    const events = this.#feed("\n\n");
    if (this.#unframed.trim()) events.push({ data: this.#unframed });
    return events.map((event) => ({ ...event, unfinished: true }));
  }

  #add(event: ServerEvent): void {
    if (!event.data.includes(RECORD_SEPARATOR)) this.#events.push(event);
    else for (const data of event.data.split(RECORD_SEPARATOR)) if (data.trim()) this.#events.push({ ...event, data });
  }

  #feed(text: string): ServerEvent[] {
    this.#events = [];
    this.#parser.feed(text);
    return this.#events;
  }
}
