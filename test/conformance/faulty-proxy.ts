import { text } from "node:stream/consumers";
import { createParser } from "eventsource-parser";
import { serve } from "../support/server.js";

/** What a proxy does to the calls that cross it, to give a correct agent one fault. Hooks change their arguments. */
export interface Fault {
  card?(card, response): void;
  /** May answer in the agent's place, with `{ result }` or `{ error }`, or on HTTP+JSON `{ status, body }`. */
  request?(call): unknown;
  /** For a result, or each event. It may give a list of events to send in that one's place. */
  result?(result, call): unknown;
  error?(error, call): unknown;
  /** For each JSON document, with its envelope. */
  document?(document, call): unknown;
  /** For the `status` and `headers`, before they are sent. */
  response?(response, call): unknown;
  frame?(json: string): string;
  /** With true, a stream is never closed. */
  hold?(call): boolean;
  /** The client has closed a stream before its end. */
  left?(call): unknown;
}

const parsed = (json: string) => {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
};

/** Stands in front of an agent until the test ends, and gives its own URL. */
export async function faultyProxy(upstream: string, fault: Fault) {
  const proxy = await serve((incoming, outgoing) => relay(incoming, outgoing).catch(() => outgoing.destroy()));

  async function relay(incoming, outgoing) {
    const { host, connection, "content-length": _, ...headers } = incoming.headers;
    const raw = await text(incoming);
    const body = parsed(raw);
    const isRpc = incoming.url === "/jsonrpc";
    const call = {
      path: incoming.url,
      headers,
      body,
      method: isRpc ? body?.method : undefined,
      params: (isRpc ? body?.params : body) ?? {},
      /** The events that the agent has sent so far. */
      events: [],
      /** Makes another JSON-RPC call to the agent. */
      async ask(method, params) {
        const init = { method: "POST", headers, body: JSON.stringify({ jsonrpc: "2.0", id: body.id, method, params }) };
        return (await fetch(upstream + call.path, init)).json();
      },
    };
    const isCard = call.path.startsWith("/.well-known/");
    const own = await fault.request?.(call);
    if (own?.result !== undefined || own?.error || own?.status) {
      outgoing.writeHead(own.status ?? 200, { "content-type": "application/json" });
      return outgoing.end(JSON.stringify(own.status ? own.body : { jsonrpc: "2.0", id: body?.id ?? null, ...own }));
    }

    const gone = new AbortController();
    outgoing.on("close", () => {
      gone.abort();
      if (!outgoing.writableFinished) fault.left?.(call);
    });
    const sent = body === undefined ? raw || undefined : JSON.stringify(body);
    const reply = await fetch(upstream + call.path, {
      method: incoming.method,
      headers,
      body: sent,
      signal: gone.signal,
    });
    const { "content-length": __, "transfer-encoding": ___, ...given } = Object.fromEntries(reply.headers);
    const response = { status: reply.status, headers: given };
    const changed = (document) => {
      const result = isRpc ? document.result : document.error ? undefined : document;
      if (document.error) fault.error?.(document.error, call);
      const instead = result && fault.result?.(result, call);
      if (result) call.events.push(result);
      const documents = Array.isArray(instead)
        ? instead.map((each) => (isRpc ? { ...document, result: each } : each))
        : [document];
      for (const each of documents) fault.document?.(each, call);
      return documents.map((each) => JSON.stringify(each));
    };

    if (!/event-stream/.test(given["content-type"])) {
      const answer = (await reply.text()).replaceAll(isCard ? upstream : proxy.url, proxy.url);
      const document = parsed(answer);
      if (isCard) fault.card?.(document, response);
      else fault.response?.(response, call);
      outgoing.writeHead(response.status, response.headers);
      return outgoing.end(document === undefined ? answer : isCard ? JSON.stringify(document) : changed(document)[0]);
    }
    fault.response?.(response, call);
    outgoing.writeHead(response.status, response.headers);
    const { frame = (json) => `data: ${json}\n\n` } = fault;
    const parser = createParser({
      onEvent: ({ data }) => outgoing.write(changed(JSON.parse(data)).map(frame).join("")),
    });
    for await (const chunk of reply.body.pipeThrough(new TextDecoderStream())) parser.feed(chunk);
    if (!fault.hold?.(call)) outgoing.end();
  }

  return proxy.url;
}
