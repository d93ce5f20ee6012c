import type { Pool } from "undici";
// The whole of undici takes several times as long to load.
import UndiciPool from "undici/lib/dispatcher/pool.js";
import { A2AError } from "../core/errors.js";
import { withoutUndefined } from "../core/json.js";
import { catchUp } from "./catch-up.js";
import type { Engine, EngineOptions, HttpRequest, HttpResponse } from "./engine.js";
import { createEngine as createFetchEngine } from "./fetch-engine.js";
import { logged } from "./logged.js";
import { Exchange } from "./node-exchange.js";
import { type Dispatching, processDispatcher } from "./process-dispatcher.js";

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
  const poolFor = (origin: string): Pool => {
    const pool = pools.get(origin) ?? createPool(origin, options);
    pools.set(origin, pool);
    return pool;
  };
  // The public type is structural, so that any copy or version of undici fits.
  const given = options.dispatcher as Dispatching | undefined;
  // Looked up for each request, as `fetch` does. No dispatcher could apply `tls`.
  const currentDispatcher = (): Dispatching | undefined => given ?? (options.tls ? undefined : processDispatcher());
  const ownLimit = `limits.connectMs (${options.connectMs} ms)`;
  const send = logged((request) => {
    const dispatcher = currentDispatcher();
    const exchange = new Exchange(request, dispatcher ? "the dispatcher's connect timeout" : ownLimit);
    return exchange.start(dispatcher ?? poolFor(request.origin));
  }, options.debug);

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

function createPool(origin: string, { tls, connectMs }: EngineOptions): Pool {
  const { ca, cert, key, rejectUnauthorized } = tls ?? {};
  const given = withoutUndefined({ ca, cert, key, rejectUnauthorized });
  return new UndiciPool(origin, {
    connect: { ...given, timeout: connectMs < 2 ** 31 ? connectMs : 0 },
  });
}
