import { createHash } from "node:crypto";
import type { ServerResponse } from "node:http";
import { protocolErrors } from "../../../generated/errors.js";
import type { AgentCard } from "../../../generated/types.js";
import { A2AError } from "../../core/errors.js";
import { lookup } from "../../core/json.js";
import type { Protocol } from "../../core/protocol.js";
import { wordsOf } from "../../core/words.js";
import type { Refusal } from "../options.js";
import type { Reply } from "./context.js";

export class HttpReply implements Reply {
  /** The JSON-RPC request's id, null while it is unknown; undefined on HTTP+JSON. */
  id: string | number | null | undefined;
  #response: ServerResponse;
  #errors: Protocol["errors"];

  constructor(response: ServerResponse, { errors }: Protocol) {
    this.#errors = errors;
    this.#response = response;
  }

  result(value: object): void {
    this.#json(200, this.#wrap(value));
  }

  /** Another mock may soon have this port, so the card is never to be used from a cache unchecked. */
  card(card: AgentCard): void {
    const etag = `"${createHash("sha256").update(JSON.stringify(card)).digest("base64url")}"`;
    this.#response.setHeader("cache-control", "max-age=0").setHeader("etag", etag);
    this.#json(200, card, "application/json");
  }

  event(value: object): void {
    if (!this.#response.headersSent)
      this.#response.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-cache" });
    this.#response.write(`data: ${JSON.stringify(this.#wrap(value))}\n\n`);
  }

  end(): void {
    this.#response.end();
  }

  cut(): void {
    this.#response.socket?.end();
  }

  onClose(listener: () => void): void {
    this.#response.once("close", listener);
  }

  httpError({ status, retryAfterMs }: Refusal, message: string): void {
    if (status === 401) this.#response.setHeader("www-authenticate", "Bearer");
    if (retryAfterMs !== undefined) this.#response.setHeader("retry-after", Math.ceil(retryAfterMs) / 1000);
    this.#json(status, { error: { code: status, message } });
  }

  refuse(error: unknown): void {
    if (this.#response.headersSent) return void this.cut();
    const message = wordsOf(error);
    const code = error instanceof A2AError ? error.code : undefined;
    if (code === "UNAUTHENTICATED") return void this.httpError({ status: 401 }, message);
    const reason = code && lookup(this.#errors, code) ? code : "INTERNAL_ERROR";
    const { jsonRpc, grpc, http } = this.#errors[reason] ?? protocolErrors.INTERNAL_ERROR;
    const details = [{ "@type": "type.googleapis.com/google.rpc.ErrorInfo", reason, domain: "a2a-protocol.org" }];
    if (this.id === undefined) this.#json(http, { error: { code: http, status: grpc, message, details } });
    else this.#json(200, { jsonrpc: "2.0", id: this.id, error: { code: jsonRpc, message, data: details } });
  }

  #wrap(result: object): object {
    return this.id === undefined ? result : { jsonrpc: "2.0", id: this.id, result };
  }

  #json(
    status: number,
    body: object,
    type = this.id === undefined ? "application/a2a+json" : "application/json",
  ): void {
    const text = JSON.stringify(body);
    this.#response.writeHead(status, { "content-type": type, "content-length": Buffer.byteLength(text) });
    this.#response.end(text);
  }
}
