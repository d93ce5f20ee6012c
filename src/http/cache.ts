import { createHash, randomUUID } from "node:crypto";
import CachePolicy from "http-cache-semantics";
import type { TlsOptions } from "../core/network.js";
import { byteLength, concat } from "./body.js";
import type { HttpRequest, HttpResponse, Send } from "./engine.js";

interface Entry {
  policy: CachePolicy;
  headers: Record<string, string>;
  body: Uint8Array;
}

const MOST_ENTRIES = 256;
const ENTRY_BYTES = 2 ** 20;

/** In the order of their last use. */
const entries = new Map<string, Entry>();
const dispatcherIds = new WeakMap<object, string>();

/** Answers a GET from the process's cache, as far as the kept response's headers allow. */
export async function throughCache(
  send: Send,
  request: HttpRequest,
  tls: TlsOptions | undefined,
  dispatcher: object | undefined,
): Promise<HttpResponse> {
  const key = identify(request, tls, dispatcher);
  const kept = entries.get(key);
  if (kept && !kept.policy.stale() && !request.headers["cache-control"]) return replay(keep(key, kept));

  const headers = { ...request.headers };
  if (kept?.headers.etag) headers["if-none-match"] = kept.headers.etag;
  else if (kept?.headers["last-modified"]) headers["if-modified-since"] = kept.headers["last-modified"];
  const response = await send({ ...request, headers });
  if (kept && response.status === 304) {
    response.cancel();
    // The kept body starts a new life, under the headers of the 304.
    return replay(keep(key, entryFor(request, { ...kept.headers, age: "0", ...response.headers }, kept.body)));
  }
  entries.delete(key);
  return response.status === 200
    ? recording(response, (body) => keep(key, entryFor(request, response.headers, body)))
    : response;
}

/** All that could change who the server takes us for, or how sure we are of who answered. */
function identify({ origin, path, headers }: HttpRequest, tls: unknown, dispatcher: object | undefined): string {
  if (dispatcher && !dispatcherIds.has(dispatcher)) dispatcherIds.set(dispatcher, randomUUID());
  const sent = Object.entries(headers).filter(([name]) => name !== "cache-control");
  const identity = [origin, path, sent.sort(), tls, dispatcher && dispatcherIds.get(dispatcher)];
  return createHash("sha256").update(JSON.stringify(identity)).digest("base64");
}

function entryFor(request: HttpRequest, headers: Record<string, string>, body: Uint8Array): Entry {
  // With no stated lifetime, none is guessed.
  const options = { shared: false, cacheHeuristic: 0 };
  return { policy: new CachePolicy({ headers: request.headers }, { status: 200, headers }, options), headers, body };
}

function keep(key: string, entry: Entry): Entry {
  entries.delete(key);
  if (entry.policy.storable()) entries.set(key, entry);
  const [oldest = key] = entries.keys();
  if (entries.size > MOST_ENTRIES) entries.delete(oldest);
  return entry;
}

function replay({ headers, body }: Entry): HttpResponse {
  const unread = [[body]];
  return { status: 200, headers, read: async () => unread.pop(), cancel(): void {} };
}

/** The same response. Once its reader has had all of a body that is small enough to keep, so has `onWhole`. */
function recording(response: HttpResponse, onWhole: (body: Uint8Array) => void): HttpResponse {
  const body: Uint8Array[] = [];
  let size = 0;
  return {
    status: response.status,
    headers: response.headers,
    async read(): Promise<Uint8Array[] | undefined> {
      const chunks = await response.read();
      size += byteLength(chunks ?? []);
      if (size > ENTRY_BYTES) return chunks;
      // A copy, since a chunk may be a view of a much larger buffer.
      if (chunks) body.push(new Uint8Array(concat(chunks)));
      else onWhole(concat(body));
      return chunks;
    },
    cancel: () => response.cancel(),
  };
}
