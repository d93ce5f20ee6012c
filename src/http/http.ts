import { createEngine } from "#engine";
import { A2AError } from "../core/errors.js";
import { isPublicHeader } from "../core/headers.js";
import type { Limits } from "../core/limits.js";
import type { AgentNetwork } from "../core/network.js";
import { isHttp, type OriginPolicy, parseUrl, showUrl, untrustedOrigin } from "../core/origins.js";
import type { ResponseHead } from "../core/transport.js";
import { USER_AGENT } from "../core/user-agent.js";
import type { Engine, HttpRequest, HttpResponse, Send } from "./engine.js";

export interface Outgoing extends HttpRequest {
  /** Parameters that are credentials. */
  query?: Record<string, string> | undefined;
  /** Is told of the response, once any redirects have been followed. */
  onResponse?: ((response: ResponseHead) => void) | undefined;
}

const REDIRECTS = [301, 302, 303, 307, 308];
const MOST_REDIRECTS = 5;

// A browser sends its own User-Agent, and ours would have to be allowed by each agent's CORS policy.
const IS_BROWSER = globalThis.origin !== undefined;

/** HTTP under the safe defaults: redirects are followed, but never with anything private to another origin. */
export class Http {
  readonly limits: Limits;
  readonly policy: OriginPolicy;
  #engine: Engine;
  #send: Send;

  constructor({ settings, limits, policy, debug, aroundRequest = [] }: AgentNetwork) {
    const { tls, dispatcher, fetch } = settings();
    this.limits = limits;
    this.policy = policy;
    this.#engine = createEngine({
      tls,
      dispatcher,
      fetch,
      debug,
      connectMs: limits.connectMs,
      hasClosedPolicy: policy.isClosed,
    });
    this.#send = aroundRequest.reduceRight<Send>(
      (inner, around) => (request) => around(() => inner(request)),
      this.#engine.send,
    );
  }

  async send(first: Outgoing, onRedirect?: (to: URL) => void): Promise<HttpResponse> {
    let request = first;
    let withheldFrom: URL | undefined;
    for (let hops = 0; ; hops++) {
      const response = await this.#send(complete(request));
      if (withheldFrom && (response.status === 401 || response.status === 403)) {
        response.cancel();
        throw untrustedOrigin(withheldFrom);
      }
      const location = REDIRECTS.includes(response.status) && response.headers.location;
      if (!location) return first.onResponse ? announce(response, first.onResponse) : response;
      response.cancel();
      const to = this.#redirectTarget(request, response.status, location, hops);
      for (const name in first.query) to.searchParams.delete(name);
      const trusted = to.origin === first.origin || this.policy.trusts(to);
      const open = Object.entries(first.headers).filter(([name]) => isPublicHeader(name));
      const withheld = !trusted && (first.query || open.length < Object.keys(first.headers).length);
      withheldFrom = withheld ? to : undefined;
      request = { ...first, origin: to.origin, path: to.pathname + to.search };
      if (withheld) request = { ...request, headers: Object.fromEntries(open), query: undefined };
      onRedirect?.(to);
    }
  }

  hasDispatcher(): boolean {
    return this.#engine.hasDispatcher?.() === true;
  }

  close(): Promise<void> {
    return this.#engine.close();
  }

  #redirectTarget(request: Outgoing, status: number, location: string, hops: number): URL {
    const from = new URL(request.origin + request.path);
    const to = parseUrl(location, from);
    if (!to || !isHttp(to) || hops >= MOST_REDIRECTS) {
      const where =
        hops >= MOST_REDIRECTS ? `more than ${MOST_REDIRECTS} times` : "to something that is not an http(s) URL";
      throw new A2AError("INVALID_RESPONSE", `${showUrl(from)} redirects ${where}.`, { status });
    }
    // Only 307 and 308 promise that the request was not acted on.
    if (request.method !== "GET" && (to.origin !== from.origin || status < 307)) {
      const message = `${showUrl(from)} redirects (${status}) to ${showUrl(to)}, and this request is not sent twice or elsewhere. If that address is right, pass it as \`url\`.`;
      throw new A2AError("NOT_ALLOWED", message, { status, options: ["url"] });
    }
    this.policy.checkDestination(to, from);
    return to;
  }
}

/** The request as it leaves. */
function complete(request: Outgoing): HttpRequest {
  const { method, origin, query, body, cached, signal, queryFields, hasSecretBodies } = request;
  let { path } = request;
  if (query) path += `${path.includes("?") ? "&" : "?"}${new URLSearchParams(query)}`;
  const headers = IS_BROWSER ? request.headers : { "user-agent": USER_AGENT, ...request.headers };
  return { method, origin, path, headers, body, cached, signal, queryFields, hasSecretBodies };
}

function announce(response: HttpResponse, onResponse: (response: ResponseHead) => void): HttpResponse {
  try {
    onResponse({ status: response.status, headers: { ...response.headers } });
    return response;
  } catch (error) {
    response.cancel();
    throw error;
  }
}
