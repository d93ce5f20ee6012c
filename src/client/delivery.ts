import type { Batches } from "../core/batches.js";
import type { Attempt, Channel, ChannelCall } from "../core/channel.js";
import type { Authorize, Credentials } from "../core/credentials.js";
import { A2AError, amend } from "../core/errors.js";
import { joinCookies } from "../core/headers.js";
import { withRetries } from "../core/retry.js";
import { isRefusedCredential } from "./failure.js";
import type { Session } from "./session.js";

/** The last step of one call, after any interceptors: it adds the credential, and repeats what is safe to repeat. */
export class Delivery implements Channel {
  /** The headers and credentials of its requests, for redacting errors. */
  readonly sent: Credentials[] = [];
  /** An interceptor may make several requests for one call. This is true once the agent may have taken any of them. */
  mayBeTaken = false;
  #session: Session;
  #authorize: Authorize | undefined;

  constructor(session: Session, authorize: Authorize | undefined) {
    this.#session = session;
    this.#authorize = authorize;
  }

  unary(call: ChannelCall): Promise<unknown> {
    return this.#send(call, (outgoing) => this.#session.channel.unary(outgoing));
  }

  stream(call: ChannelCall): Promise<Batches> {
    return this.#send(call, (outgoing) => this.#session.channel.stream(outgoing));
  }

  #send<T>(call: ChannelCall, attempt: Attempt<T>): Promise<T> {
    this.sent.push(call);
    const authorize = this.#authorize;
    const once = (): Promise<T> => (authorize ? this.#authorized(call, attempt, authorize) : attempt(call));
    return call.method.read ? withRetries(once, this.#session.limits, call) : once();
  }

  /** A 401 shows that the request was not taken, so it is made once more if `auth` has new credentials. */
  async #authorized<T>(call: ChannelCall, attempt: Attempt<T>, authorize: Authorize): Promise<T> {
    const credentials = await authorize(call.signal).catch(beforeSending);
    try {
      return await attempt(this.#withCredentials(call, credentials));
    } catch (error) {
      const renewed = isRefusedCredential(error) && (await authorize(call.signal, credentials).catch(beforeSending));
      if (!renewed) throw error;
      return attempt(this.#withCredentials(call, renewed));
    }
  }

  #withCredentials(call: ChannelCall, credentials: Credentials | undefined): ChannelCall {
    if (!credentials) return call;
    this.sent.push(credentials);
    const headers = Object.assign({}, call.headers, credentials.headers);
    if (credentials.headers.cookie) headers.cookie = joinCookies(call.headers.cookie, credentials.headers.cookie);
    return { ...call, headers, query: credentials.query };
  }
}

/** Marks a failure of `auth` as unsent: a request for a token may have left, but the call itself has not. */
function beforeSending(error: unknown): never {
  throw error instanceof A2AError ? amend(error, { sent: false }) : error;
}
