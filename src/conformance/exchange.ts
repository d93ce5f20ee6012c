import { createParser } from "eventsource-parser";
import { essence, VERSION_HEADER } from "../core/headers.js";
import { parseJson } from "../core/json.js";
import { type LimitOptions, resolveLimits } from "../core/limits.js";
import type { Fetch, HttpSettings } from "../core/network.js";
import type { Engine, HttpRequest } from "../http/engine.js";

/** One HTTP request and as much of its response as was read, before the client has interpreted it. */
export interface Exchange {
  request: HttpRequest;
  status: number;
  headers: Headers;
  chunks: Uint8Array[];
}

/** A response's body, read only as its standard says. */
export interface Body {
  mediaType: string;
  /** The one JSON document, or that of each whole event. Undefined stands for one that is not JSON. */
  documents: unknown[];
  isEventStream: boolean;
}

const BODILESS = [204, 205, 304];

/** Options that send the client's requests through the engine, keep each exchange, and can first change a request. */
export function recordedBy(
  engine: Engine,
  exchanges: Exchange[],
  limits: LimitOptions | undefined,
  change: (request: HttpRequest) => HttpRequest = (request) => request,
): HttpSettings {
  const fetch: Fetch = async (address, { method = "GET", headers: given, body, signal }) => {
    const { origin, pathname, search } = new URL(address);
    const written: HttpRequest = {
      method,
      origin,
      path: pathname + search,
      headers: Object.fromEntries(new Headers(given)),
      body: body?.toString(),
      signal: signal ?? undefined,
    };
    // `auth` fetches its tokens through here too.
    const isForAgent = VERSION_HEADER in written.headers;
    const request = isForAgent ? change(written) : written;
    const response = await engine.send(request);
    const headers = new Headers(response.headers);
    const exchange: Exchange = { request, status: response.status, headers, chunks: [] };
    if (isForAgent) exchanges.push(exchange);
    // Comments and stray lines count towards no limit of the client's.
    let room = resolveLimits(limits).runBytes;
    const stream = new ReadableStream<Uint8Array>({
      async pull(controller) {
        const chunks = await response.read();
        if (!chunks) return controller.close();
        for (const chunk of chunks) {
          if (room > 0) exchange.chunks.push(chunk);
          room -= chunk.length;
          controller.enqueue(chunk);
        }
      },
      cancel: () => response.cancel(),
    });
    return new Response(BODILESS.includes(response.status) ? null : stream, { status: response.status, headers });
  };
  // The engine has the caller's own settings.
  return { fetch, tls: undefined, dispatcher: undefined };
}

export function bodyOf({ headers, chunks }: Exchange): Body {
  const mediaType = essence(headers.get("content-type") ?? "");
  const text = new TextDecoder().decode(Buffer.concat(chunks));
  const isEventStream = mediaType === "text/event-stream";
  const body: Body = { mediaType, documents: [], isEventStream };
  if (!isEventStream) return { ...body, documents: text.trim() === "" ? [] : [parseJson(text)] };
  const parser = createParser({ onEvent: ({ data }) => data !== "" && body.documents.push(parseJson(data)) });
  // The parser holds back a final CR, in case LF follows.
  parser.feed(text.endsWith("\r") ? `${text}\n` : text);
  return body;
}
