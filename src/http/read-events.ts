import type { Batches } from "../core/batches.js";
import { type Feed, FeedBatches } from "../core/feed.js";
import { RECORD_SEPARATOR } from "../core/json-scanner.js";
import { type Limits, limitExceeded } from "../core/limits.js";
import { concat } from "./body.js";
import type { HttpResponse } from "./engine.js";
import type { ServerEvent, Splitter } from "./events.js";
import { JsonValues } from "./json-values.js";
import { ServerSentEvents } from "./server-sent-events.js";

const KEEP_ALIVE_EVENT = /^(ping|heartbeat|keep-?alive)$/i;
const STREAMING = { stream: true };

/** The events of a response that carry a payload. A plain body is one event. */
export function readEvents(
  response: HttpResponse,
  { responseBytes }: Limits,
  onActivity: ((bytes: number) => void) | undefined,
): Batches<ServerEvent> {
  return new FeedBatches(new EventFeed(response, responseBytes, onActivity));
}

class EventFeed implements Feed<Uint8Array[] | undefined, ServerEvent> {
  #response: HttpResponse;
  #maxBytes: number;
  #onActivity: ((bytes: number) => void) | undefined;
  #decoder = new TextDecoder();
  #splitter: Splitter | undefined;
  #isOver = false;

  constructor(response: HttpResponse, maxBytes: number, onActivity: ((bytes: number) => void) | undefined) {
    this.#response = response;
    this.#maxBytes = maxBytes;
    this.#onActivity = onActivity;
  }

  read(): Promise<Uint8Array[] | undefined> {
    if (this.#splitter?.isTooLarge)
      return Promise.reject(limitExceeded("An event from the agent", "responseBytes", this.#maxBytes));
    return this.#isOver ? Promise.resolve(undefined) : this.#response.read();
  }

  itemsIn(chunks: Uint8Array[] | undefined): ServerEvent[] | undefined {
    if (this.#isOver) return undefined;
    if (!chunks) this.close();
    return (chunks ? this.#split(concat(chunks)) : (this.#splitter?.end() ?? [])).filter(carriesPayload);
  }

  close(): void {
    this.#isOver = true;
    this.#response.cancel();
  }

  #split(bytes: Uint8Array): ServerEvent[] {
    this.#onActivity?.(bytes.length);
    const text = this.#decoder.decode(bytes, STREAMING);
    this.#splitter ??= splitterFor(text.trimStart(), this.#response, this.#maxBytes);
    return this.#splitter?.push(text) ?? [];
  }
}

// Servers label plain JSON as a stream and streams as JSON, so how the text starts outranks the content type.
function splitterFor(start: string, { headers }: HttpResponse, maxBytes: number): Splitter | undefined {
  if (start === "") return undefined;
  const isJson = start.startsWith("{") || start.startsWith(RECORD_SEPARATOR);
  const isEventStream = /^(data|event|id|retry)?:/.test(start) || /event-stream/i.test(headers["content-type"] ?? "");
  if (isEventStream && !isJson) return new ServerSentEvents(maxBytes);
  // A body of known length is one reply, not a live stream.
  if (Number(headers["content-length"]) > maxBytes) throw limitExceeded("The agent's reply", "responseBytes", maxBytes);
  return new JsonValues(maxBytes);
}

function carriesPayload({ event, data }: ServerEvent): boolean {
  return event === undefined
    ? data !== "" && data !== "[DONE]"
    : event === "error" || (data !== "" && !KEEP_ALIVE_EVENT.test(event));
}
