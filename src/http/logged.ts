import { ExchangeLog, LOGGED_LENGTH } from "../core/debug.js";
import { RECORD_SEPARATOR } from "../core/json-scanner.js";
import { concat } from "./body.js";
import type { HttpRequest, HttpResponse, Send } from "./engine.js";

/** Writes each exchange to the `debug` log, if there is one. */
export function logged(send: Send, debug: ((line: string) => void) | undefined): Send {
  if (!debug) return send;
  return async (request) => {
    const log = new ExchangeLog(debug, { ...request, ...splitQuery(request) });
    const response = await send(request).catch((error: unknown) => {
      log.failure(error);
      throw error;
    });
    log.response(response.status, response.headers);
    return withLoggedBody(response, log);
  };
}

function splitQuery({ origin, path, queryFields = {} }: HttpRequest): { url: string; query: Record<string, string> } {
  const url = new URL(origin + path);
  const hidden = [...url.searchParams].filter(([name]) => Reflect.get(queryFields, name) === undefined);
  for (const [name] of hidden) url.searchParams.delete(name);
  return { url: url.href, query: Object.fromEntries(hidden) };
}

/** Whole lines are logged, so that a secret is found wherever the network split it. */
function withLoggedBody(response: HttpResponse, log: ExchangeLog): HttpResponse {
  const decoder = new TextDecoder();
  let line = "";
  let isCancelled = false;
  function add(text: string): void {
    const [start = "", ...others] = text.replaceAll(RECORD_SEPARATOR, "\n").split("\n");
    if (line.length < LOGGED_LENGTH) line += start;
    for (const next of others) {
      log.text(line);
      line = next;
    }
  }
  return {
    status: response.status,
    headers: response.headers,
    async read(): Promise<Uint8Array[] | undefined> {
      try {
        const chunks = await response.read();
        add(chunks ? decoder.decode(concat(chunks), { stream: true }) : "\n");
        return chunks;
      } catch (error) {
        add("\n");
        if (!isCancelled) log.failure(error);
        throw error;
      }
    },
    cancel(): void {
      isCancelled = true;
      response.cancel();
      add("\n");
    },
  };
}
