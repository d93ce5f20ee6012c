import { isPublicHeader } from "../core/headers.js";
import { redactDetails } from "../core/redact.js";
import type { Call, Interceptor } from "../core/transport.js";
import { wordsOf } from "../core/words.js";
import { watchReplies } from "./interceptors.js";
import type { Screen } from "./output/screen.js";

export { watchReplies };

const SECRET_KEY = /(?<!page_?)token$|secret|passw|credential|api.?key|authorization|cookie/i;
const DEEPEST = 64;

/** A payload with neither the secrets that we know, nor fields and URL queries that may hold others. */
export function loggable(payload: unknown, screen: Screen): string {
  return JSON.stringify(redactDetails(payload ?? null, screen.redact, DEEPEST), (key, value: unknown) => {
    if (typeof value !== "string") return value;
    if (SECRET_KEY.test(key)) return "[redacted]";
    return /^https?:\/\/\S+$/.test(value) ? value.replace(/(?<=\/\/)[^/]*(?=@)|(?<=\?).*/g, "[redacted]") : value;
  });
}

/** Logs every call, reply and failure. Credentials are added further in, so they never pass through here. */
export function debugLog(screen: Screen): Interceptor {
  const log = (text: string): void => screen.note(`debug: ${Math.round(performance.now())}ms ${text}`);
  const logCall = ({ method, headers, request }: Call): void => {
    const shown = Object.entries(headers).map(([name, value]) => [name, isPublicHeader(name) ? value : "[redacted]"]);
    log(`> ${method.name} ${JSON.stringify(Object.fromEntries(shown))} ${loggable(request, screen)}`);
  };
  const logFailure = ({ method, signal }: Call, error: unknown): unknown => {
    const details = error instanceof Error && "details" in error ? ` ${loggable(error.details, screen)}` : "";
    if (!signal?.aborted) log(`! ${method.name} ${wordsOf(error)}${details}`);
    return error;
  };
  return (inner) => {
    const next = watchReplies((_, { method }, reply) => log(`< ${method.name} ${loggable(reply, screen)}`))(inner);
    return {
      unary(call) {
        logCall(call);
        return next.unary(call).catch((error: unknown) => Promise.reject(logFailure(call, error)));
      },
      async *stream(call) {
        logCall(call);
        try {
          yield* next.stream(call);
        } catch (error) {
          throw logFailure(call, error);
        }
      },
    };
  };
}
