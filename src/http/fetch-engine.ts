import { Scope } from "../core/abort.js";
import { A2AError } from "../core/errors.js";
import { isPublicHeader } from "../core/headers.js";
import {
  type Engine,
  type EngineOptions,
  type HttpRequest,
  type HttpResponse,
  networkError,
  rootCause,
} from "./engine.js";
import { logged } from "./logged.js";

const NEVER_CONNECTED = /^(ECONNREFUSED|ConnectionRefused|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT)$|CERT|SIGNATURE/;

export function createEngine(options: EngineOptions): Engine {
  if (options.tls || options.dispatcher) {
    throw new A2AError(
      "INVALID_INPUT",
      "`tls` and `dispatcher` work only with Node's own HTTP client. Configure `fetch` instead.",
    );
  }
  return { send: logged((request) => sendByFetch(request, options), options.debug), close: async () => {} };
}

export async function sendByFetch(request: HttpRequest, options: EngineOptions): Promise<HttpResponse> {
  const { fetch = globalThis.fetch, hasClosedPolicy } = options;
  const { method, origin, path, headers, body } = request;
  const scope = new Scope(request.signal);
  const fail = (error: unknown, advice?: string): never => {
    scope.end();
    scope.signal.throwIfAborted();
    throw networkError(origin, error, !NEVER_CONNECTED.test(String(rootCause(error).code)), advice);
  };
  const attempt = async (redirect: RequestRedirect): Promise<Response> => {
    try {
      return await fetch(origin + path, { method, headers, body, redirect, signal: scope.signal });
    } catch (error) {
      return fail(error, corsAdvice(origin));
    }
  };

  let response = await attempt("manual");
  // A browser hides where a redirect leads, so only a request with nothing to leak may follow it.
  if (response.type === "opaqueredirect") {
    if (hasClosedPolicy || method !== "GET" || path.includes("?") || !Object.keys(headers).every(isPublicHeader)) {
      scope.end();
      throw new A2AError(
        "NOT_ALLOWED",
        `${origin} redirected the request, and a browser hides where to. Pass the final address as \`url\`.`,
      );
    }
    response = await attempt("follow");
  }
  const reader = response.body?.getReader();
  return {
    status: response.status,
    headers: Object.fromEntries(response.headers),
    async read(): Promise<Uint8Array[] | undefined> {
      const chunk = await reader?.read().catch(fail);
      if (chunk?.value) return [chunk.value];
      scope.end();
      return undefined;
    },
    cancel(): void {
      scope.end();
      reader?.cancel().catch(() => {});
    },
  };
}

// A browser gives the same error for a blocked request as for a dead network.
function corsAdvice(origin: string): string | undefined {
  const page = globalThis.origin;
  if (page === undefined || page === origin) return undefined;
  return ` If the agent is up, its CORS policy must allow ${page} and the A2A-Version header.`;
}
