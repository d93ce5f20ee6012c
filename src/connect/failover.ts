import type { Choice } from "../card/choose.js";
import type { Batches } from "../core/batches.js";
import type { Channel, ChannelCall } from "../core/channel.js";
import { A2AError, amend } from "../core/errors.js";
import { isPublicHeader, VERSION_HEADER } from "../core/headers.js";
import { untrustedOrigin } from "../core/origins.js";
import { V03, V03_BINDINGS } from "../v03/card.js";
import { type Endpoint, type EndpointSettings, openEndpoint } from "./endpoint.js";
import { NOT_UNDERSTOOD, withRemedy } from "./remedy.js";

/** A card may list any number of addresses, and each that does not answer can take `limits.connectMs`. */
const MOST_FALLBACKS = 4;

type Send<T> = (channel: Channel, call: ChannelCall) => Promise<T>;

/**
 * The channel to an agent. Where a request certainly was not taken, because an interface cannot be reached or speaks
 * the other version, it goes to the next. The endpoint that works is kept.
 */
export class Failover implements Channel {
  /** Calls are written for this one, with its version and tenant. */
  readonly first: Choice;
  current: Endpoint;
  #choices: readonly Choice[];
  #settings: EndpointSettings;
  #endpoints = new Map<Choice, Promise<Endpoint | undefined>>();
  #otherVersions = new Map<Endpoint, Endpoint>();

  /** Opens the best interface that is allowed and can be spoken here. If none can, the best one's reason is the error. */
  static async open(choices: readonly Choice[], settings: EndpointSettings): Promise<Failover> {
    const refusals: unknown[] = [];
    for (const [index, choice] of choices.entries()) {
      try {
        const endpoint = await openEndpoint(choice, settings);
        const { url, transport } = settings.access.options;
        const failover = new Failover(endpoint, url || transport ? [] : choices.slice(index), settings);
        await failover.#openOtherVersion(endpoint);
        return failover;
      } catch (error) {
        if (!(error instanceof A2AError)) throw error;
        refusals.push(withRemedy(error, choice, settings.access.options));
      }
    }
    throw refusals[0];
  }

  private constructor(endpoint: Endpoint, choices: readonly Choice[], settings: EndpointSettings) {
    this.first = endpoint.choice;
    this.current = endpoint;
    this.#choices = choices;
    this.#settings = settings;
    this.#endpoints.set(endpoint.choice, Promise.resolve(endpoint));
  }

  unary(call: ChannelCall): Promise<unknown> {
    return this.#send(call, (channel, written) => channel.unary(written));
  }

  stream(call: ChannelCall): Promise<Batches> {
    return this.#send(call, (channel, written) => channel.stream(written));
  }

  close(): void {
    this.#choices = [];
    for (const opening of this.#endpoints.values()) void opening.then((endpoint) => endpoint?.channel.close?.());
  }

  async #send<T>(call: ChannelCall, send: Send<T>): Promise<T> {
    const endpoint = this.current;
    try {
      return await (endpoint.hasAnswered
        ? this.#sendTo(endpoint, call, send)
        : this.#findVersion(endpoint, call, send));
    } catch (error) {
      if (isUnreached(error)) return this.#fallBack(endpoint, error, call, send);
      throw this.#explain(error, endpoint, call);
    }
  }

  async #fallBack<T>(failed: Endpoint, failure: unknown, call: ChannelCall, send: Send<T>): Promise<T> {
    const tried = new Set([failed.choice.url?.origin]);
    for (const choice of this.#choices) {
      if (tried.has(choice.url?.origin) || tried.size > MOST_FALLBACKS) continue;
      const endpoint = await this.#open(choice);
      if (!endpoint || (endpoint.untrustedUrl && isPrivate(call))) continue;
      call.signal?.throwIfAborted();
      tried.add(choice.url?.origin);
      try {
        return await this.#findVersion(endpoint, call, send);
      } catch (error) {
        if (!isUnreached(error)) throw this.#explain(error, endpoint, call);
      }
    }
    throw this.#explain(failure, failed, call);
  }

  /** Tries the other version too, where the card leaves it in doubt. The endpoint that is understood becomes current. */
  async #findVersion<T>(endpoint: Endpoint, call: ChannelCall, send: Send<T>): Promise<T> {
    const other = this.#otherVersions.get(endpoint);
    let misunderstanding: unknown;
    for (const each of other && !endpoint.hasAnswered ? [endpoint, other] : [endpoint]) {
      try {
        const reply = await this.#sendTo(each, call, send);
        this.#keep(each);
        return reply;
      } catch (error) {
        if (isAgentsAnswer(error)) this.#keep(each);
        if (!isNotUnderstood(error)) throw error;
        misunderstanding ??= error;
      }
    }
    throw misunderstanding;
  }

  #keep(endpoint: Endpoint): void {
    endpoint.hasAnswered = true;
    this.current = endpoint;
  }

  #sendTo<T>({ choice, channel, untrustedUrl }: Endpoint, call: ChannelCall, send: Send<T>): Promise<T> {
    if (untrustedUrl && isPrivate(call)) throw amend(untrustedOrigin(untrustedUrl), { sent: false });
    return send(channel, choice === this.first ? call : rewrite(call, this.first, choice));
  }

  #open(choice: Choice): Promise<Endpoint | undefined> {
    const opening =
      this.#endpoints.get(choice) ??
      openEndpoint(choice, this.#settings)
        .then((endpoint) => this.#openOtherVersion(endpoint).then(() => endpoint))
        .catch(() => undefined);
    this.#endpoints.set(choice, opening);
    return opening;
  }

  async #openOtherVersion(endpoint: Endpoint): Promise<void> {
    const { choice, hasAnswered } = endpoint;
    if (!choice.versionInDoubt || hasAnswered || !V03_BINDINGS.includes(choice.binding)) return;
    const other: Choice =
      choice.version === V03
        ? { ...choice, version: "1.0", wireVersion: this.#settings.protocol.version }
        : { ...choice, version: V03, wireVersion: V03 };
    this.#otherVersions.set(endpoint, await openEndpoint(other, this.#settings));
  }

  #explain(error: unknown, { choice, hasAnswered }: Endpoint, call: ChannelCall): unknown {
    return hasAnswered || call.signal?.aborted ? error : withRemedy(error, choice, this.#settings.access.options);
  }
}

function isPrivate({ headers, query }: ChannelCall): boolean {
  return query !== undefined || !Object.keys(headers).every(isPublicHeader);
}

function isUnreached(error: unknown): boolean {
  return (
    error instanceof A2AError && error.sent === false && (error.code === "UNREACHABLE" || error.code === "TIMEOUT")
  );
}

/** The agent did not understand the request, or this version of the protocol has no such method. */
function isNotUnderstood(error: unknown): boolean {
  if (!(error instanceof A2AError)) return false;
  return NOT_UNDERSTOOD.includes(error.code) || (error.code === "UNSUPPORTED_OPERATION" && error.sent === false);
}

/** An error about a task shows that the agent understood the request. */
function isAgentsAnswer(error: unknown): boolean {
  return error instanceof A2AError && (error.code === "TASK_NOT_FOUND" || error.code === "TASK_NOT_CANCELABLE");
}

/** A call for another interface. A version or a tenant that the caller chose stays. */
function rewrite(call: ChannelCall, from: Choice, to: Choice): ChannelCall {
  const { headers, request } = call;
  const hasOwnTenant = (Reflect.get(request, "tenant") || undefined) !== from.tenant;
  return {
    ...call,
    headers: headers[VERSION_HEADER] === from.wireVersion ? { ...headers, [VERSION_HEADER]: to.wireVersion } : headers,
    request: hasOwnTenant || from.tenant === to.tenant ? request : { ...request, tenant: to.tenant },
  };
}
