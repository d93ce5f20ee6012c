import { type ClientHttp2Stream, constants, type IncomingHttpHeaders } from "node:http2";
import { onAbort } from "../../core/abort.js";
import type { Batches } from "../../core/batches.js";
import type { ChannelCall } from "../../core/channel.js";
import { ExchangeLog } from "../../core/debug.js";
import { A2AError } from "../../core/errors.js";
import { catchUp } from "../../http/catch-up.js";
import { networkError } from "../../http/engine.js";
import type { Connection } from "./connection.js";
import { Frames, frame } from "./frames.js";
import { loggedHeaders, plainHeaders, requestHeaders } from "./headers.js";
import type { Service } from "./service.js";
import { checkIsGrpc, statusError } from "./status.js";

/** Past this much unread, the agent has to wait. It also bounds a batch, however well its messages were compressed. */
const READ_AHEAD_BYTES = 2 ** 18;
const MOST_REFUSALS = 3;

/** One gRPC call: it sends one message, and gives the bytes of those that come back. */
export class Exchange implements Batches<Buffer> {
  readonly log: ExchangeLog | undefined;
  #service: Service;
  #call: ChannelCall;
  #frames: Frames;
  /** Kept until the agent answers, in case it has to be offered again. */
  #request: { headers: Record<string, string>; body: Buffer } | undefined;
  #stream: ClientHttp2Stream | undefined;
  #refusals = 0;
  #isOver = false;
  #failure: { reason: unknown } | undefined;
  #wake: (() => void) | undefined;
  #stopListening: (() => void) | undefined;

  constructor(service: Service, call: ChannelCall, message: Uint8Array) {
    this.#service = service;
    this.#call = call;
    this.#frames = new Frames(service.limits.responseBytes);
    const path = `/${service.name}/${call.method.name}`;
    this.#request = { headers: requestHeaders(path, call), body: frame(message) };
    this.log =
      service.debug &&
      new ExchangeLog(service.debug, {
        method: "POST",
        url: service.origin + path,
        headers: call.headers,
        body: JSON.stringify(call.request),
      });
    this.#stopListening = onAbort(call.signal, (reason) => this.#abandon({ reason }));
    const waiting = catchUp();
    if (waiting) void waiting.then(() => this.#guard(() => this.#offer()));
    else this.#guard(() => this.#offer());
  }

  take(wake: () => void): Buffer[] | undefined {
    const batch = this.#takeBatch();
    if (batch.length > 0) return batch;
    if (this.#failure) {
      this.log?.failure(this.#failure.reason);
      throw this.#failure.reason;
    }
    if (this.#isOver && this.#frames.unreadBytes === 0) return undefined;
    if (this.#isOver) throw new A2AError("INVALID_RESPONSE", "The agent's reply ends in the middle of a message.");
    this.#stream?.resume();
    // The promise keeps `wake` in this async context, and out of the connection's.
    void new Promise<void>((resolve) => {
      this.#wake = resolve;
    }).then(wake);
    return batch;
  }

  close(): void {
    this.#abandon(undefined);
  }

  #takeBatch(): Buffer[] {
    const batch: Buffer[] = [];
    try {
      for (let bytes = 0; bytes < READ_AHEAD_BYTES; ) {
        const message = this.#frames.next();
        if (!message) break;
        batch.push(message);
        bytes += message.length;
      }
    } catch (reason) {
      this.#abandon({ reason });
    }
    return batch;
  }

  /** A step may run the caller's `onResponse` or `debug`, and an error in an event handler would end the process. */
  #guard(step: () => void): void {
    try {
      if (!this.#isOver) step();
    } catch (reason) {
      this.#end({ reason });
    }
  }

  #offer(): void {
    const { pool } = this.#service;
    const connection = pool.free;
    if (connection) this.#send(connection);
    else {
      pool.grow().then(
        (opened) => this.#guard(() => (opened.isOpen ? this.#offer() : this.#offerAgain())),
        (reason) => this.#end({ reason }),
      );
    }
  }

  /**
   * For a call that HTTP/2 promises has reached nobody. A proxy that takes only so many calls on each connection is
   * making progress, so a call that merely queues behind others is offered for as long as that takes.
   */
  #offerAgain(isQueuing = false): void {
    if (!isQueuing && this.#refusals++ === MOST_REFUSALS)
      throw networkError(this.#service.address, "it keeps refusing the call's stream", false);
    this.log?.failure("The stream was refused, and is offered again.");
    this.#offer();
  }

  #send(connection: Connection): void {
    if (!this.#request) return;
    const stream = connection.request(this.#request.headers);
    this.#stream = stream;
    stream.on("response", (headers) => this.#guard(() => this.#onResponse(headers, headers[":status"] ?? 0)));
    stream.on("data", (chunk: Buffer) => this.#onData(chunk));
    stream.on("trailers", (trailers) => this.#guard(() => this.#onTrailers(trailers)));
    // The stream closes after any error, and that is where the cause is worked out.
    stream.on("error", () => {});
    stream.on("close", () => this.#guard(() => this.#onClose(stream, connection)));
    stream.end(this.#request.body);
  }

  #onResponse(headers: IncomingHttpHeaders, status: number): void {
    this.#request = undefined;
    this.log?.response(status, loggedHeaders(headers));
    this.#call.onResponse?.({ status, headers: plainHeaders(headers) });
    // A call that ends with no message has its status among the headers.
    if (headers["grpc-status"] !== undefined) this.#finish(headers);
    else {
      checkIsGrpc(this.#call, status, headers);
      this.#call.onActivity?.(0);
    }
  }

  #onData(chunk: Buffer): void {
    if (this.#isOver) return;
    this.#call.onActivity?.(chunk.length);
    this.#frames.push(chunk);
    if (!this.#frames.isReady) return;
    if (this.#frames.unreadBytes > READ_AHEAD_BYTES) this.#stream?.pause();
    this.#wake?.();
  }

  #onTrailers(trailers: IncomingHttpHeaders): void {
    this.log?.response("trailers", loggedHeaders(trailers));
    this.#finish(trailers);
  }

  #finish(trailers: IncomingHttpHeaders): void {
    this.#drain();
    const reason = statusError(this.#service, this.#call, trailers);
    this.#end(reason && { reason }, true);
  }

  #onClose(stream: ClientHttp2Stream, connection: Connection): void {
    const isRefused = stream.rstCode === constants.NGHTTP2_REFUSED_STREAM || connection.hasDisowned(stream);
    if (isRefused && this.#request) {
      this.#offerAgain(connection.hasServedOthers(stream));
      return;
    }
    this.#drain();
    const cause =
      connection.failure ??
      (connection.isOpen ? `it ended the call without a status (HTTP/2 code ${stream.rstCode})` : "it was closed");
    this.#end({ reason: networkError(this.#service.address, cause, true) });
  }

  /** Takes what a paused stream still holds, since it came before the call's end. */
  #drain(): void {
    const stream = this.#stream;
    if (!stream?.readableLength) return;
    stream.removeAllListeners("data");
    for (let chunk = stream.read(); chunk; chunk = stream.read()) this.#onData(chunk);
  }

  /** Ends the call, and drops what is unread. */
  #abandon(failure: { reason: unknown } | undefined): void {
    this.#frames = new Frames(0);
    this.#end(failure);
    this.#failure = failure;
  }

  #end(failure: { reason: unknown } | undefined, isFinishedByAgent = false): void {
    if (this.#isOver) return;
    this.#isOver = true;
    this.#failure = failure;
    this.#request = undefined;
    this.#stopListening?.();
    this.#wake?.();
    const stream = this.#stream?.resume();
    // A stream that both sides have ended closes by itself. The agent is told to stop any other.
    if (stream && !(isFinishedByAgent && stream.writableFinished)) stream.close(constants.NGHTTP2_CANCEL);
  }
}
