import type { Pool } from "undici";
import { A2AError } from "../core/errors.js";
import { withoutUndefined } from "../core/json.js";
import { connectTimeout } from "../core/limits.js";
import { catchUp } from "./catch-up.js";
import type { Engine, EngineOptions, HttpRequest, HttpResponse } from "./engine.js";
import { createEngine as createFetchEngine, sendByFetch } from "./fetch-engine.js";
import { logged } from "./logged.js";
import { Exchange } from "./node-exchange.js";
import { type Dispatching, processDispatcher } from "./process-dispatcher.js";

const NO_UNDICI =
  "`tls` needs undici, which could not be loaded. If this is an ES module bundle, mark undici as external, or bundle as CommonJS.";

let loadingPool: Promise<typeof Pool | undefined> | undefined;

/** Undefined inside an ES module bundle, where undici, being CommonJS, has no `require` for Node's modules. */
function loadPool(): Promise<typeof Pool | undefined> {
  // The whole of undici takes several times as long to load.
  loadingPool ??= import("undici/lib/dispatcher/pool.js").then(
    (module) => module.default,
    () => undefined,
  );
  return loadingPool;
}

export function createEngine(options: EngineOptions): Engine {
  const { send, ...engine } = options.fetch ? createFetchEngine(options) : createDispatchEngine(options);
  return { ...engine, send: (request) => catchUp()?.then(() => send(request)) ?? send(request) };
}

function createDispatchEngine(options: EngineOptions): Engine {
  if (options.dispatcher && options.tls) {
    throw new A2AError(
      "INVALID_INPUT",
      "A `dispatcher` opens its own connections, so `tls` would be ignored. Give the TLS settings to the dispatcher.",
    );
  }
  const pools = new Map<string, Pool>();
  // The public type is structural, so that any copy or version of undici fits.
  const given = options.dispatcher as Dispatching | undefined;
  // Looked up for each request, as `fetch` does. No dispatcher could apply `tls`.
  const currentDispatcher = (): Dispatching | undefined => given ?? (options.tls ? undefined : processDispatcher());
  const ownLimit = `limits.connectMs (${options.connectMs} ms)`;
  const send = logged((request) => {
    const dispatcher = currentDispatcher();
    if (dispatcher) return new Exchange(request, "the dispatcher's connect timeout").start(dispatcher);
    const pool = pools.get(request.origin);
    return pool ? new Exchange(request, ownLimit).start(pool) : sendFirst(request);
  }, options.debug);

  async function sendFirst(request: HttpRequest): Promise<HttpResponse> {
    const UndiciPool = await loadPool();
    if (!UndiciPool && options.tls) throw new A2AError("INVALID_INPUT", NO_UNDICI, { options: ["tls"] });
    if (!UndiciPool) return sendByFetch(request, options);
    const pool = pools.get(request.origin) ?? new UndiciPool(request.origin, poolOptions(options));
    pools.set(request.origin, pool);
    return new Exchange(request, ownLimit).start(pool);
  }

  async function sendCached(request: HttpRequest): Promise<HttpResponse> {
    const { throughCache } = await import("./cache.js");
    return throughCache(send, request, options.tls, currentDispatcher());
  }

  return {
    send: (request) => (request.cached ? sendCached(request) : send(request)),
    hasDispatcher: () => currentDispatcher() !== undefined,
    async close(): Promise<void> {
      await Promise.all([...pools.values()].map((pool) => pool.destroy()));
    },
  };
}

function poolOptions({ tls, connectMs }: EngineOptions): Pool.Options {
  const { ca, cert, key, rejectUnauthorized } = tls ?? {};
  const given = withoutUndefined({ ca, cert, key, rejectUnauthorized });
  return { connect: { ...given, timeout: connectTimeout(connectMs) } };
}
