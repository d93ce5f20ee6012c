import { type ClientHttp2Session, type ClientHttp2Stream, connect, type OutgoingHttpHeaders } from "node:http2";
import { connect as connectTcp, isIP, type Socket } from "node:net";
import { connect as connectTls, createSecureContext, type SecureContext } from "node:tls";
import { after } from "../../core/abort.js";
import { A2AError } from "../../core/errors.js";
import type { Limits } from "../../core/limits.js";
import type { TlsOptions } from "../../core/network.js";
import { bareHost } from "../../core/origins.js";
import { networkError, rootCause } from "../../http/engine.js";
import { KeepAlive } from "./keep-alive.js";

export interface ConnectionSettings {
  /** http is plaintext, and https is TLS. */
  url: URL;
  limits: Limits;
  tls: TlsOptions | undefined;
}

const TCP_KEEP_ALIVE_MS = 60_000;
const FIRST_STREAM_ID = 1;
/** How far the agent may write ahead of the reader, on one call and on all of them. */
const STREAM_WINDOW_BYTES = 2 ** 20;
const SESSION_WINDOW_BYTES = 2 ** 24;

const portOf = (url: URL): number => Number(url.port) || (url.protocol === "https:" ? 443 : 80);

/** The agent's address, as errors name it. */
export const addressOf = (url: URL): string => `${url.hostname}:${portOf(url)}`;

/** One HTTP/2 connection. It keeps the process alive only while it connects or carries a call. */
export class Connection {
  /** Settles once the agent has answered in HTTP/2. No call goes out before, so a failure here has sent nothing. */
  readonly opened: Promise<void>;
  /** The error that ended the connection, if one did. */
  failure: unknown;
  #socket: Socket;
  #session: ClientHttp2Session;
  #keepAlive: KeepAlive | undefined;
  #isRetired = false;
  #calls = 0;
  #mostCalls = 0;
  /** After a GOAWAY, the last stream that the agent may have taken. */
  #lastStreamId = Number.POSITIVE_INFINITY;

  constructor(settings: ConnectionSettings, onClose: () => void) {
    const { url, limits } = settings;
    const socket = openSocket(settings).setNoDelay().setKeepAlive(true, TCP_KEEP_ALIVE_MS);
    const session = connect(url.origin, {
      createConnection: () => socket,
      settings: { enablePush: false, initialWindowSize: STREAM_WINDOW_BYTES },
      // In megabytes. It counts requests that wait to be written, and the default of 10 would fail a large one.
      maxSessionMemory: 2 ** 20,
    });
    this.#socket = socket;
    this.#session = session;
    this.opened = new Promise((resolve, reject) => {
      const timer = after(limits.connectMs, () =>
        this.destroy(`no connection within limits.connectMs (${limits.connectMs} ms)`),
      );
      session.once("remoteSettings", () => {
        clearTimeout(timer);
        session.setLocalWindowSize(SESSION_WINDOW_BYTES);
        socket.unref();
        this.#keepAlive = new KeepAlive({
          socket,
          session,
          timeoutMs: limits.connectMs,
          hasCalls: () => this.#calls > 0,
          onLost: () => this.destroy(`it answered no PING within limits.connectMs (${limits.connectMs} ms)`),
        });
        resolve();
      });
      socket.once("close", () => {
        clearTimeout(timer);
        onClose();
        reject(networkError(addressOf(url), this.failure ?? "it closed the connection without speaking HTTP/2", false));
      });
    });
    session.on("remoteSettings", ({ maxConcurrentStreams = Number.POSITIVE_INFINITY }) => {
      this.#mostCalls = Math.max(maxConcurrentStreams, 1);
    });
    session.on("goaway", (_, lastStreamId) => {
      this.#lastStreamId = lastStreamId;
    });
    session.on("error", (error) => this.destroy(error));
    socket.on("error", (error) => this.destroy(error));
  }

  /** False too for one that the agent is draining, which finishes its calls and takes no more. */
  get isOpen(): boolean {
    return !this.#session.closed && !this.#session.destroyed && !this.#socket.destroyed;
  }

  /** Whether a call would go out at once. */
  get hasRoom(): boolean {
    return this.#calls < this.#mostCalls && this.isOpen && !this.#isRetired && !this.#keepAlive?.isInDoubt;
  }

  request(headers: OutgoingHttpHeaders): ClientHttp2Stream {
    const stream = this.#session.request(headers);
    if (this.#calls++ === 0) this.#socket.ref();
    const { bytesRead } = this.#socket;
    return stream.on("response", this.#noteAnswer).on("close", () => {
      // Nothing at all came back for as long as this call waited, so the next one goes elsewhere.
      this.#isRetired ||= this.#socket.bytesRead === bytesRead;
      if (--this.#calls > 0) return;
      this.#socket.unref();
      if (this.#isRetired) this.#session.close();
    });
  }

  /** Whether the agent's GOAWAY has promised that this stream reached nobody. */
  hasDisowned({ id }: ClientHttp2Stream): boolean {
    return id === undefined || id > this.#lastStreamId;
  }

  /** Whether the agent sent GOAWAY after it took calls that were ahead of this one. */
  hasServedOthers({ id }: ClientHttp2Stream): boolean {
    return id !== FIRST_STREAM_ID && this.#lastStreamId > 0 && Number.isFinite(this.#lastStreamId);
  }

  destroy(failure?: unknown): void {
    this.failure ??= failure;
    this.#session.destroy();
    this.#socket.destroy();
  }

  #noteAnswer = (): void => this.#keepAlive?.noteAnswer();
}

function openSocket({ url, tls }: ConnectionSettings): Socket {
  const address = { host: bareHost(url), port: portOf(url) };
  if (url.protocol === "http:") return connectTcp(address);
  return connectTls({
    ...address,
    // An IP address may not be sent as a server name. The certificate is checked against `host` then.
    servername: isIP(address.host) ? undefined : address.host,
    ALPNProtocols: ["h2"],
    secureContext: secureContext(tls),
    ...(tls?.rejectUnauthorized !== undefined && { rejectUnauthorized: tls.rejectUnauthorized }),
  });
}

function secureContext({ ca, cert, key }: TlsOptions = {}): SecureContext {
  const pem = (given: string | Uint8Array): Buffer => Buffer.from(given);
  try {
    return createSecureContext({ ca: ca && [ca].flat().map(pem), cert: cert && pem(cert), key: key && pem(key) });
  } catch (error) {
    throw new A2AError("INVALID_INPUT", `\`tls\` cannot be used: ${rootCause(error).message}.`);
  }
}
