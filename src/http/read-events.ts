import type { Batches } from "../core/batches.js";
import type { Limits } from "../core/limits.js";
import { byteLength, readText } from "./body.js";
import type { HttpResponse } from "./engine.js";
import { EventSplitter, type ServerEvent } from "./events.js";

const utf8 = new TextDecoder();
const KEEP_ALIVE_EVENT = /^(ping|heartbeat|keep-?alive)$/i;

/** The events of a response that carry a payload. A plain body is one event. */
export function readEvents(
  response: HttpResponse,
  limits: Limits,
  onActivity: ((bytes: number) => void) | undefined,
): Batches<ServerEvent> {
  let splitter: EventSplitter | undefined;
  let ended = false;

  function close(): void {
    ended = true;
    response.cancel();
  }

  async function readChunks(): Promise<Uint8Array[] | undefined> {
    const chunks = await response.read();
    if (chunks) onActivity?.(byteLength(chunks));
    return chunks;
  }

  async function read(): Promise<ServerEvent[] | undefined> {
    try {
      for (;;) {
        splitter?.checkSize();
        if (ended) return undefined;
        const chunks = await readChunks();
        let events: ServerEvent[];
        if (chunks && (splitter || isEventStream(response, chunks))) {
          splitter ??= new EventSplitter(limits.responseBytes);
          events = splitter.push(chunks);
        } else {
          events = chunks ? [{ data: await readRest(chunks) }] : (splitter?.end() ?? []);
          close();
        }
        const payloads = events.filter(carriesPayload);
        if (payloads.length > 0) return payloads;
      }
    } catch (error) {
      close();
      throw error;
    }
  }

  function readRest(start: Uint8Array[]): Promise<string> {
    const header = (name: string): string | undefined => response.header(name);
    return readText(
      { status: response.status, header, read: readChunks, cancel: close },
      limits,
      "responseBytes",
      start,
    );
  }

  return { read, close };
}

// Servers label plain JSON as a stream and streams as JSON, so the first byte outranks the content type.
function isEventStream(response: HttpResponse, [first]: Uint8Array[]): boolean {
  const start = utf8.decode(first?.subarray(0, 16)).trimStart();
  return (
    !start.startsWith("{") &&
    (/^(data|event|id|retry)?:/.test(start) || /event-stream/i.test(response.header("content-type") ?? ""))
  );
}

function carriesPayload({ event, data }: ServerEvent): boolean {
  return event === undefined
    ? data !== "" && data !== "[DONE]"
    : event === "error" || (data !== "" && !KEEP_ALIVE_EVENT.test(event));
}
