import { Scope } from "../core/abort.js";
import type { Batches } from "../core/batches.js";
import type { Channel, ChannelCall } from "../core/channel.js";
import type { Credentials } from "../core/credentials.js";
import { A2AError } from "../core/errors.js";
import { mayTrustFastCheck, timedOut } from "../core/limits.js";
import { redactError, secretParameters } from "../core/redact.js";
import { Delivery } from "./delivery.js";
import { describeFailure, describeRejection } from "./failure.js";
import { forInterceptors } from "./interceptors.js";
import type { PreparedCall } from "./prepare.js";
import { asSend, webhookIn } from "./request.js";
import type { Session } from "./session.js";

/** One call, from when it leaves until its scope ends. The caller must end the scope. */
export class ActiveCall {
  readonly scope: Scope;
  #session: Session;
  #prepared: PreparedCall;
  #delivery: Delivery;
  #channel: Channel;
  #call: ChannelCall;

  constructor(session: Session, prepared: PreparedCall, onActivity?: (bytes?: number) => void) {
    const { method, request, headers, authorize, options } = prepared;
    const { signal, timeoutMs, onResponse } = options;
    signal?.throwIfAborted();
    session.closing.throwIfAborted();
    const scope = new Scope(signal, session.closing);
    const waitsOnAgent = method.stream || asSend(method, request) !== undefined;
    const ms = timeoutMs ?? (waitsOnAgent ? undefined : session.limits.requestMs);
    if (ms !== undefined)
      scope.abortAfter(ms, () => timedOut(method.name, timeoutMs === undefined ? "limits.requestMs" : "timeoutMs", ms));
    const deadline = ms === undefined ? undefined : Date.now() + ms;
    const call = { method, request, headers, signal: scope, deadline, query: undefined, onActivity, onResponse };

    this.scope = scope;
    this.#session = session;
    this.#prepared = prepared;
    this.#delivery = new Delivery(session, authorize);
    this.#channel = session.interceptors ?? this.#delivery;
    this.#call = session.interceptors ? forInterceptors(call, this.#delivery, scope, session.endpoint) : call;
  }

  unary(): Promise<unknown> {
    return this.#leave(() => this.#channel.unary(this.#call));
  }

  stream(): Promise<Batches> {
    return this.#leave(() => this.#channel.stream(this.#call));
  }

  /** A clean payload as it is, and any other in its clean form. For a card it gives a promise. */
  check(payload: unknown): unknown {
    const session = this.#session;
    const { response, isResponse } = this.#prepared.method;
    if (!response) return undefined;
    if (response === "AgentCard" && !this.#prepared.method.stream) return session.readCard(payload);
    return mayTrustFastCheck(session.limits.depth) && isResponse?.(payload)
      ? payload
      : session.reread(response, payload);
  }

  /** Ends the call, and gives what to throw. Every failure of a call that has begun passes through here. */
  fail(error: unknown, answered = false, taskId?: string): unknown {
    const { method, request, options } = this.#prepared;
    const { mayBeTaken, sent } = this.#delivery;
    const isOurs = error instanceof A2AError && !(options.signal?.aborted && error === options.signal.reason);
    const redacted = isOurs ? redactError(error, [...sent, ...this.#otherSecrets()]) : undefined;
    const failure =
      redacted instanceof A2AError
        ? describeFailure(redacted, method, request, { answered, mayBeTaken, taskId })
        : error;
    this.scope.abort(failure);
    return failure;
  }

  /** A key in the endpoint's URL and a webhook's secrets are sent too, and can be echoed as credentials can. */
  #otherSecrets(): Credentials[] {
    const { method, request } = this.#prepared;
    const { token = "", authentication } = webhookIn(method, request) ?? {};
    return [
      { headers: {}, query: secretParameters(this.#session.endpoint) },
      { headers: { token, credentials: authentication?.credentials ?? "" } },
    ];
  }

  #leave<T>(send: () => Promise<T>): Promise<T> {
    const { checking, method } = this.#prepared;
    if (!checking) return this.scope.race(send());
    const checked = checking.catch((error: unknown) => Promise.reject(describeRejection(error, method)));
    return this.scope.race(checked).then(() => this.scope.race(send()));
  }
}
