import { codeForStatusName, type Refusal } from "../core/agent-error.js";
import { type ErrorCode, quote } from "../core/errors.js";
import { isObject, type JsonObject, parseJson } from "../core/json.js";
import { byteLength, concat } from "./body.js";
import type { HttpResponse } from "./engine.js";

const BY_STATUS: Record<number, ErrorCode> = {
  400: "INVALID_PARAMS",
  422: "INVALID_PARAMS",
  500: "INTERNAL_ERROR",
  501: "UNSUPPORTED_OPERATION",
};

const ERROR_BYTES = 2 ** 20;
const ERROR_MS = 2000;

/** As much of a failure's body as comes soon: its status is worth reporting whatever happens to the rest. */
export async function readErrorText(response: HttpResponse): Promise<string> {
  const body: Uint8Array[] = [];
  const timer = setTimeout(() => response.cancel(), ERROR_MS);
  for (let size = 0; size < ERROR_BYTES; ) {
    const chunks = await response.read().catch(() => undefined);
    if (!chunks) break;
    body.push(concat(chunks));
    size += byteLength(chunks);
  }
  clearTimeout(timer);
  response.cancel();
  return new TextDecoder().decode(concat(body));
}

/** What a failed response says. */
export async function readRefusal(response: HttpResponse): Promise<Refusal> {
  const text = await readErrorText(response);
  const json = parseJson(text) ?? firstEventIn(text);
  return {
    ...describeRefusal(json ?? text, response.status),
    retryAfterMs: retryAfterMs(response.headers["retry-after"]),
  };
}

/** Some servers frame an error as an event, whatever was asked for. */
export function firstEventIn(text: string): unknown {
  return parseJson(/^data:(.*)/m.exec(text)?.[1] ?? "");
}

/** Finds the code and the server's words in an error of any form: JSON-RPC, google.rpc, problem details or text. */
export function describeRefusal(body: unknown, httpStatus: number): Refusal {
  const outer: JsonObject = isObject(body) ? body : { message: typeof body === "string" ? plainText(body) : undefined };
  const error = isObject(outer.error) ? outer.error : outer;
  const { code, title, message, detail, error_description } = error;
  const number = typeof code === "object" ? Number.NaN : Number(code);
  // Inside a 200 response the error's own code is the only status there is, but only a real 401 allows a resend.
  const status = httpStatus < 300 && number >= 400 && number < 600 && number !== 401 ? number : httpStatus;
  const said = [outer.error, title, message, detail, error_description].filter(
    (each) => typeof each === "string" && each,
  );
  const named =
    typeof error.status === "string" ? codeForStatusName(error.status) : number === 401 ? "UNAUTHENTICATED" : undefined;
  return {
    status,
    jsonRpcCode: number < 0 ? number : undefined,
    words: said.length > 0 ? [...new Set(said)].join(": ") : excerpt(body),
    details: isObject(body) ? detailsIn(body, error, httpStatus) : undefined,
    fallback: named ?? BY_STATUS[status] ?? (status >= 300 ? "HTTP_ERROR" : "AGENT_ERROR"),
  };
}

/** The error's own details. Failing those, a body that holds more than its code and words is kept whole. */
function detailsIn(body: JsonObject, error: JsonObject, httpStatus: number): unknown {
  // The terms of payment stand at the top of the body, whatever is beside them.
  if (httpStatus === 402 && !body.jsonrpc) return body;
  const { details, data, detail, type } = error;
  const own = details ?? data ?? (typeof detail === "object" ? detail : undefined) ?? problemReason(type);
  return own ?? (hasOnlyErrorKeys(body) && hasOnlyErrorKeys(error) ? undefined : body);
}

const ERROR_KEY = /^(jsonrpc|id|error|error_description|code|message|details?|data|type|title|status|instance)$/;

/** True if each member is one that the usual forms of an error have. */
export function hasOnlyErrorKeys(body: JsonObject): boolean {
  return Object.keys(body).every((key) => ERROR_KEY.test(key));
}

function problemReason(type: unknown): JsonObject[] | undefined {
  const slug = typeof type === "string" ? /\/errors\/([a-z-]+)$/.exec(type)?.[1] : undefined;
  return slug ? [{ type, reason: slug.toUpperCase().replaceAll("-", "_") }] : undefined;
}

function excerpt(body: unknown): string {
  if (typeof body !== "object" || body === null) return "";
  // Bounded, since an error's body can be nested deeply enough to overflow the stack.
  let budget = 100;
  return JSON.stringify(body, (_, value: unknown) => (budget-- > 0 ? value : undefined));
}

/** The words of a page, without its markup. */
function plainText(text: string): string {
  const start = text.slice(0, 16_384);
  return /^\s*</.test(start)
    ? start.replace(/<(script|style)\b.*?(<\/\1>|$)|<[^<>]*>/gis, " ").replace(/\s+/g, " ")
    : start;
}

/** The wait that a Retry-After header asks for. */
export function retryAfterMs(header: string | undefined): number | undefined {
  const value = header?.trim();
  if (!value) return undefined;
  const ms = /^\d+(\.\d+)?$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(ms, 0);
}

/** Why a successful response's body is of no use. */
export function describeNonJson(text: string): string {
  if (text.trim() === "") return "an empty body";
  return `${/^\s*</.test(text) ? "an HTML page" : "text that is not JSON"} (${quote(plainText(text))})`;
}
