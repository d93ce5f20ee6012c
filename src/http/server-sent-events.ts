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

  push(given: string): ServerEvent[] {
    let text = given;
    if (text === "") return [];
    // The parser holds back a final CR in case LF follows, which would delay the event that it ends.
    if (this.#endedOnCr && text.startsWith("\n")) text = text.slice(1);
    this.#endedOnCr = text.endsWith("\r");
    return this.#feed(this.#endedOnCr ? `${text}\n` : text);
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
