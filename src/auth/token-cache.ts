import type { AuthContext } from "../client/auth.js";
import { onAbort } from "../core/abort.js";
import type { Tokens } from "./server.js";

/** `early` is true while the old token still serves, and nobody waits for the new. */
export type FetchToken = (signal: AbortSignal, early: boolean) => Promise<Tokens>;

interface Flight {
  token: Promise<string>;
  controller: AbortController;
  early: boolean;
  waiting: number;
}

const RENEW_MS = 60_000;
// A token must still be good when it reaches the agent.
const TRAVEL_MS = 5000;

/** One token: kept, renewed ahead of its end, and fetched once however many calls wait. */
export class TokenCache {
  #held: { token: string; renewAt: number; spentAt: number } | undefined;
  #flight: Flight | undefined;

  get(fetch: FetchToken, asker: Partial<Pick<AuthContext, "refused" | "signal">>): string | Promise<string> {
    // The token is dropped only if it is the one that was refused, and not its successor.
    if (this.#held?.token === asker.refused) this.#held = undefined;
    const held = this.#held;
    const now = Date.now();
    if (!held || now >= held.spentAt) return this.#wait(fetch, asker.signal);
    if (now >= held.renewAt && !this.#flight) {
      // If this try fails, the next is halfway to the end.
      held.renewAt = (now + held.spentAt) / 2;
      this.#start(fetch, true);
    }
    return held.token;
  }

  async #wait(fetch: FetchToken, signal: AbortSignal | undefined): Promise<string> {
    signal?.throwIfAborted();
    const flight = this.#flight ?? this.#start(fetch, false);
    flight.waiting++;
    try {
      return await new Promise<string>((resolve, reject) => {
        const stopListening = onAbort(signal, reject);
        flight.token.finally(stopListening).then(resolve, reject);
      });
    } catch (error) {
      if (flight.early && !signal?.aborted) return this.get(fetch, { signal });
      throw error;
    } finally {
      if (--flight.waiting === 0 && this.#flight === flight) {
        this.#flight = undefined;
        flight.controller.abort();
      }
    }
  }

  #start(fetch: FetchToken, early: boolean): Flight {
    const controller = new AbortController();
    const token = fetch(controller.signal, early)
      .then((issued) => this.keep(issued))
      .finally(() => {
        if (this.#flight?.controller === controller) this.#flight = undefined;
      });
    token.catch(() => {});
    this.#flight = { token, controller, early, waiting: 0 };
    return this.#flight;
  }

  keep({ access_token: token, expires_in: seconds }: Tokens): string {
    // A token with no lifetime, which some servers write as 0, is used until it is refused.
    const lifeMs = seconds ? seconds * 1000 : Number.POSITIVE_INFINITY;
    const end = Date.now() + lifeMs;
    const [renewAt, spentAt] = [end - Math.min(RENEW_MS, lifeMs / 2), end - Math.min(TRAVEL_MS, lifeMs / 4)];
    this.#held = { token, renewAt, spentAt };
    return token;
  }
}
