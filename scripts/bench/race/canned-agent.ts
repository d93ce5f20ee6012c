import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { buffer } from "node:stream/consumers";
import { asV03, card, loosen, payloadsFor } from "./fixtures.js";
import { eventsOf, isShape } from "./shapes.js";

const VARIANTS = 16;
const replies = new Map<string, string[][]>();
let turn = 0;

/** Small replies vary from call to call, so that nothing is learnt from one. */
function replyFor(operation: string, size: number, form: string, version: string): string[] {
  const key = [operation, size, form, version].join();
  const dress = form === "loose" ? loosen : version === "0.3" ? asV03 : (payload: object): object => payload;
  const payloads = (): object[] => (isShape(form) ? eventsOf(form, size) : payloadsFor(operation, size, form));
  const make = (): string[] => payloads().map((payload) => JSON.stringify(dress(payload)));
  const variants = replies.get(key) ?? Array.from({ length: size <= 20 ? VARIANTS : 1 }, make);
  replies.set(key, variants);
  return variants[turn++ % variants.length] ?? [];
}

async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const segments = request.url?.split("/") ?? [];
  const [, binding, operation = "", size, form = "", version = "", gapMs] = segments;
  const isStream = operation === "stream" || operation === "answer";
  const reply = (): string[] => replyFor(operation, operation === "upload" ? 1 : Number(size), form, version);
  const body = await buffer(request);
  response.setHeader("content-type", "application/json");
  if (binding === "grpc") {
    const { serveGrpc } = await import("./canned-grpc.js");
    const address = await serveGrpc(operation, [...new Set(Array.from({ length: VARIANTS }, reply))]);
    return void response.end(JSON.stringify(card(address, "GRPC", version, isStream)));
  }
  if (request.url?.includes(".well-known")) {
    const url = `${"encrypted" in request.socket ? "https" : "http"}://${request.headers.host}${segments.slice(0, 7).join("/")}`;
    return void response.end(JSON.stringify(card(url, binding === "rpc" ? "JSONRPC" : "HTTP+JSON", version, isStream)));
  }
  const id = binding === "rpc" ? JSON.stringify(JSON.parse(body.toString()).id) : undefined;
  const wrap = (payload = ""): string => (id ? `{"jsonrpc":"2.0","id":${id},"result":${payload}}` : payload);
  if (!isStream) return void response.end(wrap(reply()[0]));
  response.setHeader("content-type", "text/event-stream");
  const events = reply().map((payload) => `data: ${wrap(payload)}\n\n`);
  if (Number(gapMs) > 0) return pace(response, events, Number(gapMs));
  for (const text of operation === "answer" ? [events.join("")] : events)
    if (!response.write(text)) await once(response, "drain");
  response.end();
}

function pace(response: ServerResponse, events: string[], gapMs: number): void {
  const timer = setInterval(
    () => (events.length > 1 ? response.write(events.shift()) : response.end(events[0])),
    gapMs,
  );
  response.once("close", () => clearInterval(timer));
}

async function portOf(server: Server): Promise<number> {
  server.keepAliveTimeout = 60_000;
  await once(server.listen(0, "127.0.0.1", 4096), "listening");
  const address = server.address();
  return typeof address === "object" && address ? address.port : 0;
}

const [tls] = await once(process, "message");
process.send?.({
  http: `http://127.0.0.1:${await portOf(createServer(answer))}`,
  https: `https://127.0.0.1:${await portOf(createTlsServer(tls, answer))}`,
});
process.on("disconnect", () => process.exit());
