import type { Dispatcher } from "undici";
import { onAbort } from "../core/abort.js";
import { A2AError } from "../core/errors.js";
import { decompress } from "./decompress.js";
import { type HttpRequest, type HttpResponse, networkError, rootCause } from "./engine.js";

// Past this much unread, the socket is paused and TCP slows the agent down.
const HIGH_WATER_BYTES = 256 * 1024;
const CANCELLED = new Error("The response is no longer wanted");

interface Waiter<T> {
  resolve(value: T): void;
  reject(reason: unknown): void;
}

/** One request through undici's `dispatch`, whose callbacks become a response to pull from. */
export class Exchange implements Dispatcher.DispatchHandler, HttpResponse {
  status = 0;
  headers: Record<string, string> = {};
  #request: HttpRequest;
  #connectLimit: string;
  #controller: Dispatcher.DispatchController | undefined;
  #chunks: Uint8Array[] = [];
  #unreadBytes = 0;
  #ended = false;
  #failure: { reason: unknown } | undefined;
  #opening: Waiter<HttpResponse | Promise<HttpResponse>> | undefined;
  #reading: Waiter<Uint8Array[] | undefined> | undefined;
  #stopListening: (() => void) | undefined;

  /** `connectLimit` names what bounds the wait for a connection. */
  constructor(request: HttpRequest, connectLimit: string) {
    this.#request = request;
    this.#connectLimit = connectLimit;
  }

  start(dispatcher: Pick<Dispatcher, "dispatch">): Promise<HttpResponse> {
    return new Promise((resolve, reject) => {
      const { method, origin, path, headers, body, signal } = this.#request;
      this.#opening = { resolve, reject };
      this.#stopListening = onAbort(signal, (reason) => this.#abort(reason));
      try {
        // undici's own 300 s timeouts are off, since an agent may work for hours. A dispatcher must not follow
        // redirects, since it would do so without the rules on origins.
        const options = { method, origin, path, headers, body, headersTimeout: 0, bodyTimeout: 0, maxRedirections: 0 };
        if (!this.#ended) dispatcher.dispatch(options, this);
      } catch (cause) {
        // One that knows this kind of handler reports its failures to it.
        const message = "`dispatcher` did not take the request. It must be a dispatcher of undici 7 or later.";
        this.#abort(new A2AError("INVALID_INPUT", message, { cause }));
      }
    });
  }

  read(): Promise<Uint8Array[] | undefined> {
    return new Promise((resolve, reject) => {
      this.#reading = { resolve, reject };
      this.#deliver();
    });
  }

  cancel(): void {
    this.#abort(CANCELLED);
  }

  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.#controller = controller;
    if (this.#ended) controller.abort(CANCELLED);
  }

  onResponseStart(_: unknown, status: number, headers: Record<string, string | string[] | undefined>): void {
    if (status < 200) return;
    this.status = status;
    for (const name in headers) {
      const value = headers[name] ?? "";
      this.headers[name] = Array.isArray(value) ? value.join(", ") : value;
    }
    const encoding = this.headers["content-encoding"];
    this.#opening?.resolve(encoding ? Promise.resolve().then(() => decompress(this, encoding)) : this);
    this.#opening = undefined;
  }

  onResponseData(controller: Dispatcher.DispatchController, chunk: Uint8Array): void {
    this.#chunks.push(chunk);
    this.#unreadBytes += chunk.length;
    this.#deliver();
    if (this.#unreadBytes > HIGH_WATER_BYTES) controller.pause();
  }

  onResponseEnd(): void {
    this.#finish();
  }

  onResponseError(_: unknown, error: Error): void {
    if (!this.#ended) this.#finish({ reason: this.#explain(error) });
  }

  #explain(error: Error): A2AError {
    const { origin } = this.#request;
    const { code } = rootCause(error);
    if (code === "UND_ERR_INVALID_ARG")
      return new A2AError("INVALID_INPUT", `The request cannot be sent: ${error.message}.`);
    if (String(code).startsWith("ERR_OSSL") && !this.#controller) {
      return new A2AError(
        "INVALID_INPUT",
        `\`tls\` needs the contents of PEM files, with a key that fits its certificate (${code}).`,
      );
    }
    if (code !== "UND_ERR_CONNECT_TIMEOUT") return networkError(origin, error, this.#controller !== undefined);
    return new A2AError("TIMEOUT", `No connection to ${origin} within ${this.#connectLimit}.`, {
      sent: false,
      options: ["limits.connectMs"],
    });
  }

  #abort(reason: unknown): void {
    if (this.#ended) return;
    this.#chunks = [];
    this.#finish({ reason });
    this.#controller?.abort(CANCELLED);
  }

  #finish(failure?: { reason: unknown }): void {
    this.#ended = true;
    this.#failure = failure;
    this.#stopListening?.();
    this.#opening?.reject(failure?.reason);
    this.#deliver();
  }

  /** Bytes that arrived before a failure are given before it. */
  #deliver(): void {
    const reader = this.#reading;
    const chunks = this.#chunks;
    if (!reader || (chunks.length === 0 && !this.#ended)) return;
    this.#reading = undefined;
    if (chunks.length > 0) {
      this.#chunks = [];
      this.#unreadBytes = 0;
      reader.resolve(chunks);
      if (!this.#ended) this.#controller?.resume();
    } else if (this.#failure) reader.reject(this.#failure.reason);
    else reader.resolve(undefined);
  }
}
