import { clientProtocol } from "../../generated/client-protocol.js";
import type { Methods } from "../../generated/methods.js";
import type { AgentCard, Types } from "../../generated/types.js";
import { allTasks } from "../client/paging.js";
import type { CallOptions } from "../client/session.js";
import { Scope } from "../core/abort.js";
import { A2AError, amend } from "../core/errors.js";
import { timedOut } from "../core/limits.js";
import type { Method, Protocol, Revision } from "../core/protocol.js";
import type { Conversation } from "../task/conversation.js";
import type { ResumeOptions } from "../task/options.js";
import type { Agent } from "./agent.js";
import { createConnect } from "./create-connect.js";
import { deferredIterator, deferredRun, snapshot } from "./deferred.js";
import { type ConnectOptions, checkOptions } from "./options.js";

/** The methods of an agent that may not be connected yet. */
export type LazyAgent<R extends Revision = Types, M = Methods<CallOptions>> = Conversation<R> &
  M & {
    /** The connected agent, which has the `card`. All callers share one connection, and `signal` ends only this wait. */
    connect(options?: Pick<CallOptions, "signal" | "timeoutMs">): Promise<Agent<R, M>>;
    /** Closes the connection, or gives up making it. A later call opens another. */
    close(): Promise<void>;
  };

type Target = string | URL | AgentCard | object;
type LazyOptions = Omit<ConnectOptions, "signal">;

/** An agent that needs no `await`. It connects at its first use, and tries again at the next if that fails. */
export function lazyAgent(
  target: string | URL | AgentCard | object,
  options: Omit<ConnectOptions, "signal"> = {},
): LazyAgent {
  return lazyAgentOf(clientProtocol, target, options);
}

/** The `lazyAgent` of one revision of the protocol. `R` and `M` are the types that were generated with it. */
export function createLazyAgent<R extends Revision, M>(
  protocol: Protocol,
): (target: Target, options?: LazyOptions) => LazyAgent<R, M> {
  // Every payload is checked against this protocol, from which R and M come.
  return (target, options = {}) => lazyAgentOf(protocol, target, options) as unknown as LazyAgent<R, M>;
}

function lazyAgentOf(protocol: Protocol, target: Target, options: LazyOptions): LazyAgent {
  checkOptions(options);
  if ("signal" in options && options.signal)
    throw new A2AError("INVALID_INPUT", "lazyAgent takes no `signal`. Pass one to each call instead.");
  const connect = createConnect<Types, Methods<CallOptions>>(protocol);
  const connection = new SharedConnection((signal) => connect(target, { ...options, signal }));

  /** A message cannot have left before there is a connection, so a failure to connect says that it is safe to resend. */
  const connectToSend = (given: CallOptions): Promise<Agent> =>
    connection.get(given).catch((error: unknown) => {
      const isOurs = error instanceof A2AError && error !== given.signal?.reason;
      throw isOurs ? amend(error, { sent: false, safeToResend: true }) : error;
    });

  const entries = Object.values(protocol.methods).map((method: Method) => [
    method.key,
    (request: unknown, given: CallOptions = {}): unknown => {
      if (connection.agent) return Reflect.get(connection.agent, method.key)(request, given);
      const [copy, own] = [snapshot(request), copyOptions(given)];
      const open = (): Promise<Agent> =>
        method.request === "SendMessageRequest" ? connectToSend(own) : connection.get(own);
      const call = <Reply>(agent: Agent): Reply => Reflect.get(agent, method.key)(copy, own);
      return method.stream ? deferredIterator(open, call) : open().then(call);
    },
  ]);
  const methods: Methods<CallOptions> = Object.fromEntries(entries);

  return {
    ...methods,
    async send(input, given = {}) {
      if (connection.agent) return connection.agent.send(input, given);
      const [copy, own] = [snapshot(input), copyOptions(given)];
      return (await connectToSend(own)).send(copy, own);
    },
    stream(input, given = {}) {
      if (connection.agent) return connection.agent.stream(input, given);
      const [copy, own] = [snapshot(input), copyOptions(given)];
      return deferredRun(async () => (await connectToSend(own)).stream(copy, own));
    },
    resume(from, given = {}) {
      if (connection.agent) return connection.agent.resume(from, given);
      const [copy, own] = [snapshot(from), copyOptions(given)];
      return deferredRun(async () => (await connection.get(own)).resume(copy, own), copy);
    },
    tasks: (filter, given) => allTasks(methods, filter, given),
    connect: (given) => connection.get(given),
    close: () => connection.close(),
  };
}

/** Schemas may be plain objects, but they are not data, so those in `output` and `extensions` are not copied. */
function copyOptions<Options extends ResumeOptions>(options: Options): Options {
  const schemas = [options.output, ...[options.extensions ?? []].flat()];
  return snapshot(options, new Map(schemas.map((schema) => [schema, schema])));
}

/** One attempt to connect at a time, however many callers wait. A failed attempt is forgotten. */
export class SharedConnection {
  /** Set once it is connected. */
  agent: Agent | undefined;
  #connect: (signal: AbortSignal) => Promise<Agent>;
  #attempt: { scope: Scope; connecting: Promise<Agent> } | undefined;

  constructor(open: (signal: AbortSignal) => Promise<Agent>) {
    this.#connect = open;
  }

  async get({ signal, timeoutMs }: CallOptions = {}): Promise<Agent> {
    signal?.throwIfAborted();
    if (this.agent) return this.agent;
    const wait = new Scope(signal);
    if (timeoutMs !== undefined) wait.abortAfter(timeoutMs, () => timedOut("Connecting", "timeoutMs", timeoutMs));
    try {
      return await wait.race(this.#attempt?.connecting ?? this.#begin());
    } finally {
      wait.end();
    }
  }

  async close(): Promise<void> {
    const attempt = this.#attempt;
    this.#attempt = this.agent = undefined;
    attempt?.scope.abort(new A2AError("CLOSED", "The agent was closed while it was connecting."));
    await (await attempt?.connecting.catch(() => undefined))?.close();
  }

  #begin(): Promise<Agent> {
    const scope = new Scope();
    const attempt = { scope, connecting: scope.race(this.#connect(scope.signal)) };
    this.#attempt = attempt;
    attempt.connecting.then(
      (agent) => {
        if (this.#attempt === attempt) this.agent = agent;
      },
      () => {
        if (this.#attempt === attempt) this.#attempt = undefined;
      },
    );
    return attempt.connecting;
  }
}
