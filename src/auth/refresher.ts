import { accessParameters, type OnRefreshToken } from "./options.js";
import type { AuthServer, Tokens } from "./server.js";

/** Holds one refresh token through its rotations. */
export class Refresher {
  #token: string;
  #onRotate: OnRefreshToken | undefined;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(token: string, onRotate: OnRefreshToken | undefined) {
    this.#token = token;
    this.#onRotate = onRotate;
  }

  /** One at a time: a server that sees a rotated token again revokes the whole grant. */
  refresh(server: AuthServer, signal: AbortSignal): Promise<Tokens> {
    const tokens = this.#turn.then(() => this.#request(server, signal));
    this.#turn = tokens.catch(() => {});
    return tokens;
  }

  async #request(server: AuthServer, signal: AbortSignal): Promise<Tokens> {
    signal.throwIfAborted();
    // The card's scopes are left out, since they may exceed what was granted.
    const parameters = { ...accessParameters(server.client), refresh_token: this.#token };
    // Never aborted: the reply may hold the only copy of the next refresh token.
    const tokens = await server.requestTokens("refresh_token", parameters, undefined);
    if (tokens.refresh_token && tokens.refresh_token !== this.#token) {
      this.#token = tokens.refresh_token;
      await this.#onRotate?.(this.#token);
    }
    return tokens;
  }
}
