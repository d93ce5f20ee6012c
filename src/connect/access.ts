import { discoverCard, type FoundCard } from "../card/discover.js";
import { endpointUrl } from "../card/interfaces.js";
import { authorizer } from "../client/credentials.js";
import type { Authorize, Credentials } from "../core/credentials.js";
import { A2AError } from "../core/errors.js";
import { readHeaders } from "../core/headers.js";
import { resolveLimits } from "../core/limits.js";
import type { AgentNetwork } from "../core/network.js";
import { callerUrl, OriginPolicy } from "../core/origins.js";
import type { Protocol } from "../core/protocol.js";
import { redactError, secretParameters } from "../core/redact.js";
import { Http } from "../http/http.js";
import { type ConnectOptions, checkOptions } from "./options.js";

/** The HTTP client, origin policy and headers that the caller's options give for one agent. */
export class Access {
  readonly options: ConnectOptions;
  readonly network: AgentNetwork;
  readonly http: Http;
  readonly headers: Record<string, string>;
  #sent: Credentials[];

  /** `target` is undefined for a card that the caller gave as an object. */
  constructor(target: URL | undefined, options: ConnectOptions) {
    checkOptions(options);
    const { url, debug, allowInsecure, allowedOrigins } = options;
    this.options = options;
    this.network = {
      address: (url ?? target)?.toString(),
      policy: new OriginPolicy(namedOrigins(target, options), allowInsecure === true, allowedOrigins !== undefined),
      limits: resolveLimits(options.limits),
      debug: debug === true ? (line: string): void => console.error(line) : debug || undefined,
      aroundRequest: options.interceptors?.flatMap((interceptor) => interceptor.aroundRequest ?? []),
      settings: () => options,
    };
    this.http = new Http(this.network);
    this.headers = readHeaders(options.headers);
    this.#sent = [{ headers: this.headers, query: secretParameters(target) }];
  }

  findCard(target: URL, protocol: Protocol): Promise<FoundCard> {
    const { http, headers, network } = this;
    const { auth, cardCache, signal } = this.options;
    network.policy.checkDestination(target);
    const ask = authorizer(auth, undefined, network);
    const authorize: Authorize = async (...question) => {
      const credentials = await ask?.(...question);
      if (credentials) this.#sent.push(credentials);
      return credentials;
    };
    return discoverCard(target, { http, protocol, headers, authorize: ask && authorize, cached: cardCache, signal });
  }

  /** What to throw for a failure to connect. */
  failure(error: unknown): unknown {
    return error === this.options.signal?.reason ? error : redactError(error, this.#sent);
  }
}

/** An agent's public card as it was received, found by the same steps that `connect` takes. */
export async function fetchCard(target: URL, options: ConnectOptions, protocol: Protocol): Promise<FoundCard> {
  const access = new Access(target, options);
  try {
    return await access.findCard(target, protocol);
  } catch (error) {
    throw access.failure(error);
  } finally {
    await access.http.close();
  }
}

/** The address that the caller gave, or undefined for a card. */
export function targetUrl(target: unknown): URL | undefined {
  if (target == null) throw new A2AError("INVALID_INPUT", `The target is ${target}. Pass the agent's URL or its card.`);
  return typeof target === "string" || target instanceof URL ? callerUrl("The target", target) : undefined;
}

function namedOrigins(target: URL | undefined, { url, allowedOrigins = [] }: ConnectOptions): URL[] {
  const endpoint =
    url && (endpointUrl(String(url), "JSONRPC") ?? endpointUrl(String(url), "GRPC") ?? callerUrl("url", url));
  return [target, endpoint, ...allowedOrigins.map((origin) => callerUrl("An entry of allowedOrigins", origin))].filter(
    (each) => each instanceof URL,
  );
}
