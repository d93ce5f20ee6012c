import type { ProtocolErrorCode } from "../../generated/errors.js";
import { type Methods, methods } from "../../generated/methods.js";
import type { AgentCard, AgentInterface, StreamResponse } from "../../generated/types.js";
import type { Version } from "../card/interfaces.js";
import type { CallOptions } from "../client/session.js";
import type { Agent } from "../connect/agent.js";
import { connect } from "../connect/connect.js";
import { after, Scope, type Timer } from "../core/abort.js";
import type { Binding } from "../core/bindings.js";
import { A2AError } from "../core/errors.js";
import { isObject } from "../core/json.js";
import { limitExceeded, resolveLimits } from "../core/limits.js";
import type { Method } from "../core/protocol.js";
import { isInterrupted, isTerminal } from "../core/states.js";
import type { Call, Interceptor } from "../core/transport.js";
import type { Engine, HttpRequest } from "../http/engine.js";
import { type Body, bodyOf, type Exchange, recordedBy } from "./exchange.js";
import type { CheckSettings } from "./options.js";

type Client = Methods<CallOptions>;
export type MethodKey = keyof Client;
export type RequestOf<Key extends MethodKey> = NonNullable<Parameters<Client[Key]>[0]>;
export type ValueOf<Key extends MethodKey> =
  ReturnType<Client[Key]> extends AsyncIterable<infer Event> ? Event : Awaited<ReturnType<Client[Key]>>;

/** One interface under test. */
export interface Endpoint {
  card: AgentCard;
  listed: AgentInterface;
  url: URL;
  /** The caller named its origin, so it may be given credentials. */
  isTrusted: boolean;
  binding: Binding;
  version: Version;
  engine: Engine;
  settings: CheckSettings;
}

/** How a call departs from what the client would send. */
export interface Variation {
  /** The error that the agent must give. */
  expected?: ProtocolErrorCode;
  /** Replaces all of the caller's credentials: with none, or with this one. */
  credential?: Pick<CallOptions, "auth">;
  /** Replace the client's own. */
  headers?: Record<string, string>;
  /** To activate, beside the caller's. */
  extensions?: string[];
  /** Takes the place of the request once the client has checked that. */
  request?: object;
  http?: (request: HttpRequest) => HttpRequest;
  /** Is told when a stream's first event has come, and is given a function that leaves the stream. */
  onOpen?: (leave: () => void) => void;
}

export const leaveAtOnce: Variation["onOpen"] = (leave) => leave();

/** All that came of one call. */
export interface Reply<Value = unknown> {
  method: Method;
  variation: Variation;
  /** The result or the events, as the client reads them: leniently, and in the form of 1.0. */
  values: Value[];
  /** The same as the agent sent them, where they can be found. On gRPC the two are one. */
  sent: unknown[];
  error: A2AError | undefined;
  /** For a stream that did not end by itself: whether we left it, or it outlasted its last event or our patience. */
  stop: "left" | "left open" | "unfinished" | undefined;
  /** Undefined on gRPC, and where no response came. */
  http: (Exchange & Body) | undefined;
}

/** How long a stream may take to close after its last event. */
const CLOSING_MS = 3000;

/**
 * Makes one call through the client, so that it is written, authorised and routed as any other, and keeps what the
 * client would read past. A connection of its own keeps each call's exchanges apart.
 */
export async function makeCall<Key extends MethodKey>(
  endpoint: Endpoint,
  key: Key,
  request: RequestOf<Key>,
  variation: Variation,
): Promise<Reply<ValueOf<Key>>> {
  const { reach, timeoutMs } = endpoint.settings;
  const method = Object.values(methods).find((each) => each.key === key) as Method;
  const reply: Reply = { method, variation, values: [], sent: [], error: undefined, stop: undefined, http: undefined };
  const exchanges: Exchange[] = [];
  const scope = new Scope(reach.signal);
  const agent = await openAgent(endpoint, variation, exchanges);
  try {
    const { auth } = variation.credential ?? reach;
    // The key and the request belong together, by this function's own type.
    const invoke = agent[key] as (request: object, options: CallOptions) => unknown;
    const options = { extensions: variation.extensions, timeoutMs, signal: scope.signal };
    const answer = invoke(request, auth === undefined ? options : { ...options, auth });
    if (method.stream) await readEvents(answer as AsyncIterable<StreamResponse>, reply, scope, endpoint);
    else reply.values.push(await answer);
  } catch (error) {
    reach.signal?.throwIfAborted();
    if (!reply.stop) noteFailure(reply, error);
  } finally {
    scope.end();
    await agent.close();
  }
  // The client may have tried another verb first, or asked more to make up for a wrong answer.
  const exchange = exchanges.find(({ status }) => status < 300) ?? exchanges.at(-1);
  reply.http = exchange && { ...exchange, ...bodyOf(exchange), chunks: [] };
  // The client takes a stream with nothing in it for a message that may be lost.
  if (reply.error?.code === "SEND_INDETERMINATE" && reply.http?.isEventStream && exchange?.chunks.length === 0)
    reply.error = undefined;
  reply.sent = payloadsOf(reply, endpoint.binding);
  return reply as Reply<ValueOf<Key>>;
}

function noteFailure(reply: Reply, thrown: unknown): void {
  if (!(thrown instanceof A2AError)) throw thrown;
  // Whether a message may be sent again is no concern here; what went wrong is.
  const error = thrown.code === "SEND_INDETERMINATE" && thrown.cause instanceof A2AError ? thrown.cause : thrown;
  if (error.code === "TIMEOUT" && reply.values.length > 0) reply.stop = "unfinished";
  else reply.error = error;
}

function openAgent(endpoint: Endpoint, variation: Variation, exchanges: Exchange[]): Promise<Agent> {
  const { card, listed, isTrusted, binding, version, engine, settings } = endpoint;
  const { auth: _, headers, interceptors = [], ...common } = settings.reach;
  // The client refuses a call that the card rules out, but here the agent's own refusal is wanted.
  const capabilities = { ...card.capabilities, streaming: true, pushNotifications: true, extendedAgentCard: true };
  return connect(
    { ...card, capabilities, supportedInterfaces: [listed] },
    {
      ...common,
      // A card that is given as an object names no origin for credentials, and `url` does.
      url: isTrusted ? listed.url : undefined,
      binding,
      version,
      headers: variation.credential ? undefined : headers,
      interceptors: [...(variation.credential ? [] : interceptors), vary(variation)],
      ...(binding !== "GRPC" && recordedBy(engine, exchanges, common.limits, variation.http)),
    },
  );
}

function vary({ headers, request }: Variation): Interceptor {
  const varied = (call: Call): Call => ({
    ...call,
    request: request ?? call.request,
    headers: { ...call.headers, ...headers },
  });
  return (next) => ({ unary: (call) => next.unary(varied(call)), stream: (call) => next.stream(varied(call)) });
}

async function readEvents(
  events: AsyncIterable<StreamResponse>,
  reply: Reply,
  scope: Scope,
  { settings }: Endpoint,
): Promise<void> {
  const stop = (why: Reply["stop"]): void => {
    if (scope.aborted) return;
    reply.stop = why;
    scope.abort(new A2AError("CLOSED", "The stream was left."));
  };
  const { runBytes } = resolveLimits(settings.reach.limits);
  let size = 0;
  let isOver = false;
  let timer: Timer | undefined;
  try {
    for await (const event of events) {
      size += JSON.stringify(event).length;
      if (size > runBytes) throw limitExceeded("The stream", "runBytes", runBytes);
      const isFirst = reply.values.push(event) === 1;
      const state = (event.task ?? event.statusUpdate)?.status.state;
      isOver = state ? isTerminal(state) : isOver || (isFirst && event.message !== undefined);
      clearTimeout(timer);
      if (isOver) timer = after(Math.min(CLOSING_MS, settings.timeoutMs / 2), () => stop("left open"));
      if (isFirst) reply.variation.onOpen?.(() => stop("left"));
      // The stream of a task that waits for its caller may stay open.
      if (isInterrupted(state)) stop("left");
    }
  } finally {
    clearTimeout(timer);
  }
}

function payloadsOf({ http, values, error }: Reply, binding: Binding): unknown[] {
  if (binding === "GRPC") return values;
  if (!http || http.status >= 300) return [];
  const payloads = http.documents.map((document) => {
    if (!isObject(document)) return undefined;
    if (binding === "JSONRPC") return document.result;
    return error && "error" in document ? undefined : document;
  });
  return payloads.filter((payload) => payload !== undefined);
}
