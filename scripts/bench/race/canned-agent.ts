import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { buffer } from "node:stream/consumers";
import { asV03, loosen, payloadsFor } from "./fixtures.js";
import { eventsOf, isShape } from "./shapes.js";

const VARIANTS = 16;
const replies = new Map<string, string[][]>();
let turn = 0;

/** Small replies vary from call to call, so that nothing is learnt from one. */
function replyFor(operation: string, size: number, form: string): string[] {
  const key = [operation, size, form].join();
  const dress = form === "loose" ? loosen : form === "0.3" ? asV03 : (payload: object): object => payload;
  const payloads = (): object[] => (isShape(form) ? eventsOf(form, size) : payloadsFor(operation, size));
  const make = (): string[] => payloads().map((payload) => JSON.stringify(dress(payload)));
  const variants = replies.get(key) ?? Array.from({ length: size <= 20 ? VARIANTS : 1 }, make);
  replies.set(key, variants);
  return variants[turn++ % variants.length] ?? [];
}

function card(url: string, protocolBinding: string, operation: string, form: string): object {
  const endpoint =
    form === "0.3"
      ? { url, preferredTransport: protocolBinding, protocolVersion: "0.3.0" }
      : { supportedInterfaces: [{ url, protocolBinding, protocolVersion: "1.0" }] };
  const modes = { defaultInputModes: ["text/plain"], defaultOutputModes: ["text/plain"] };
  return {
    name: "Canned",
    description: "Gives fixed replies.",
    version: "1",
    capabilities: { streaming: operation === "stream" },
    skills: [],
    ...modes,
    ...endpoint,
  };
}

async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const segments = request.url?.split("/") ?? [];
  const [, binding, operation = "", size, form = ""] = segments;
  const body = await buffer(request);
  response.setHeader("content-type", "application/json");
  if (binding === "grpc") {
    const { serveGrpc } = await import("./canned-grpc.js");
    const turns = Array.from({ length: VARIANTS }, () => replyFor(operation, Number(size), form));
    return void response.end(
      JSON.stringify(card(await serveGrpc(operation, [...new Set(turns)]), "GRPC", operation, form)),
    );
  }
  if (request.url?.includes(".well-known")) {
    const url = `${"encrypted" in request.socket ? "https" : "http"}://${request.headers.host}${segments.slice(0, 5).join("/")}`;
    return void response.end(JSON.stringify(card(url, binding === "rpc" ? "JSONRPC" : "HTTP+JSON", operation, form)));
  }
  const id = binding === "rpc" ? JSON.stringify(JSON.parse(body.toString()).id) : undefined;
  const wrap = (payload = ""): string => (id ? `{"jsonrpc":"2.0","id":${id},"result":${payload}}` : payload);
  const payloads = replyFor(operation, operation === "upload" ? 1 : Number(size), form);
  if (operation !== "stream") return void response.end(wrap(payloads[0]));
  response.setHeader("content-type", "text/event-stream");
  for (const payload of payloads) if (!response.write(`data: ${wrap(payload)}\n\n`)) await once(response, "drain");
  response.end();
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
