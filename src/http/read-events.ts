import type { Batches } from "../core/batches.js";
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
  const decoder = new TextDecoder();
  let splitter: Splitter | undefined;
  let ended = false;

  function close(): void {
    ended = true;
    response.cancel();
  }

  function split(chunks: Uint8Array[]): ServerEvent[] {
    const bytes = concat(chunks);
    onActivity?.(bytes.length);
    const text = decoder.decode(bytes, STREAMING);
    splitter ??= splitterFor(text.trimStart(), response, responseBytes);
    return splitter?.push(text) ?? [];
  }

  async function read(): Promise<ServerEvent[] | undefined> {
    try {
      for (;;) {
        if (splitter?.isTooLarge) throw limitExceeded("An event from the agent", "responseBytes", responseBytes);
        if (ended) return undefined;
        const chunks = await response.read();
        if (!chunks) close();
        const payloads = (chunks ? split(chunks) : (splitter?.end() ?? [])).filter(carriesPayload);
        if (payloads.length > 0) return payloads;
      }
    } catch (error) {
      close();
      throw error;
    }
  }

  return { read, close };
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
