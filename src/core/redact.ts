import { fromBase64 } from "#base64";
import type { Credentials } from "./credentials.js";
import { echoRemover } from "./echoes.js";
import { A2AError, amend } from "./errors.js";
import { isNamedLikeSecret, isPublicHeader } from "./headers.js";
import { isObject } from "./json.js";

/** Shorter values, such as "production", are ordinary words that an error must be able to use. */
const SHORTEST_UNNAMED_SECRET = 16;
const DEEPEST_DETAIL = 16;

/** The same error without anything that the requests carried in private, since servers echo bad tokens. */
export function redactError(error: unknown, sent: readonly Credentials[]): unknown {
  if (!(error instanceof A2AError)) return error;
  const redact = redactor(...sent);
  const { message, details, issues, cause } = error;
  return amend(error, {
    message: redact(message),
    details: redactDetails(details, redact),
    issues: issues?.map((issue) => ({ path: redact(issue.path), message: redact(issue.message) })),
    cause: cause instanceof A2AError ? redactError(cause, sent) : redactCause(cause, redact),
  });
}

function redactCause(cause: unknown, redact: (text: string) => string): unknown {
  const isTainted = cause instanceof Error && redact(cause.message) !== cause.message;
  return isTainted ? new Error(redact(cause.message)) : cause;
}

/** Gives a function that hides, in a text, the secrets that these requests carried. */
export function redactor(...sent: readonly Credentials[]): (text: string) => string {
  return echoRemover(sent.flatMap(secretsIn));
}

/** All that `auth` gave is secret. Any other header is judged by its name and its length. */
export function secretsIn({ headers, query = {}, secrets }: Credentials): string[] {
  const inHeaders = Object.entries(headers)
    .filter(([name, value]) => !isPublicHeader(name.toLowerCase()) && (secrets || mayBeSecret(name, value)))
    .flatMap(([name, value]) => secretsInHeader(name.toLowerCase(), String(value)));
  return [...inHeaders, ...Object.values(query)];
}

/** The parameters of a URL that may be secrets, such as a key. */
export function secretParameters(url: URL | undefined): Record<string, string> {
  return Object.fromEntries([...(url?.searchParams ?? [])].filter(([name, value]) => mayBeSecret(name, value)));
}

function mayBeSecret(name: string, value: string): boolean {
  return isNamedLikeSecret(name) || String(value).length >= SHORTEST_UNNAMED_SECRET;
}

function secretsInHeader(name: string, value: string): string[] {
  if (name === "cookie") return value.split(";").map((cookie) => cookie.slice(cookie.indexOf("=") + 1));
  const token = value.slice(value.indexOf(" ") + 1);
  if (!name.endsWith("authorization")) return /^bearer /i.test(value) ? [token] : [value];
  const login = /^basic /i.test(value) ? new TextDecoder().decode(fromBase64(token)) : "";
  return [token, login.slice(login.indexOf(":") + 1)];
}

function redactDetails(value: unknown, redact: (text: string) => string, depth = DEEPEST_DETAIL): unknown {
  if (typeof value === "string") return redact(value);
  if (typeof value !== "object" || value === null) return value;
  if (depth === 0) return "…";
  const inner = (item: unknown): unknown => redactDetails(item, redact, depth - 1);
  if (!isObject(value)) return Object.values(value).map(inner);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [redact(key), inner(item)]));
}
