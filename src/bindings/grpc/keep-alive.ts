import type { ClientHttp2Session } from "node:http2";
import type { Socket } from "node:net";

const LOOK_MS = 1000;
/** Load balancers forget an unused connection after a minute or more. */
const MOST_IDLE_MS = 30_000;
/** A gRPC server drops a client that pings more often than this, unless it has answered a call in between (gRFC A8). */
const PING_GAP_MS = 300_000;

export interface Watched {
  socket: Socket;
  session: ClientHttp2Session;
  /** How long a PING may go unanswered. */
  timeoutMs: number;
  hasCalls(): boolean;
  /** The agent no longer answers. */
  onLost(): void;
}

/**
 * Finds a connection that has died without closing, by a PING when its calls hear nothing. It counts time in looks at
 * the socket, so a program that was busy does not take its own delay for the agent's.
 */
export class KeepAlive {
  /** A PING is unanswered, so a new call could be lost here. */
  isInDoubt = false;
  #watched: Watched;
  #bytesRead = 0;
  #silentMs = 0;
  #msToNextPing = 0;

  constructor(watched: Watched) {
    this.#watched = watched;
    const timer = setInterval(() => this.#look(), LOOK_MS).unref();
    watched.socket.once("close", () => clearInterval(timer));
  }

  noteAnswer(): void {
    this.#msToNextPing = 0;
  }

  #look(): void {
    const { socket, session, timeoutMs, hasCalls, onLost } = this.#watched;
    this.#silentMs = socket.bytesRead === this.#bytesRead ? this.#silentMs + LOOK_MS : 0;
    this.#bytesRead = socket.bytesRead;
    this.#msToNextPing -= LOOK_MS;
    if (this.#silentMs === 0 || session.destroyed) return;
    if (this.isInDoubt) {
      if (this.#silentMs >= timeoutMs) onLost();
    } else if (!hasCalls()) {
      if (this.#silentMs >= MOST_IDLE_MS) session.destroy();
    } else if (this.#msToNextPing < 0) this.#ping();
  }

  #ping(): void {
    this.isInDoubt = true;
    this.#silentMs = 0;
    this.#msToNextPing = PING_GAP_MS;
    this.#watched.session.ping(() => {
      this.isInDoubt = false;
    });
  }
}
