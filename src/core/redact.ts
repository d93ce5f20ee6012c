import { fromBase64 } from "#base64";
import type { Credentials } from "./credentials.js";
import { A2AError, amend, printable } from "./errors.js";
import { isPublicHeader } from "./headers.js";
import { isObject, pointer } from "./json.js";

const SHORTEST_SECRET = 4;
const DEEPEST_DETAIL = 16;
const REDACTED = "[redacted]";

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

/** Removes the private headers and query values of the requests from text, in each form that a message gives them. */
export function redactor(...sent: readonly Credentials[]): (text: string) => string {
  const secrets = sent
    .flatMap(({ headers, query = {} }) => [
      ...Object.entries(headers).filter(([name]) => !isPublicHeader(name.toLowerCase())),
      ...Object.entries(query),
    ])
    .flatMap(([name, value]) => secretsIn(name.toLowerCase(), String(value)))
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .flatMap(spellings)
    .sort((a, b) => b.length - a.length);
  const distinct = [...new Set(secrets)];
  return (text) => distinct.reduce(removeSecret, text);
}

function secretsIn(name: string, value: string): string[] {
  if (name === "cookie") return value.split(";").map((cookie) => cookie.slice(cookie.indexOf("=") + 1));
  if (!name.endsWith("authorization")) return [value];
  const token = value.slice(value.indexOf(" ") + 1);
  const login = /^basic /i.test(value) ? new TextDecoder().decode(fromBase64(token)) : "";
  return [token, login.slice(login.indexOf(":") + 1)];
}

/** As it is, in a URL, in JSON, in a JSON Pointer, and on one line. */
function spellings(secret: string): string[] {
  return [
    secret,
    new URLSearchParams({ _: secret }).toString().slice(2),
    JSON.stringify(secret).slice(1, -1),
    pointer("", secret).slice(1),
    printable(secret, secret.length) || secret,
  ];
}

/** `printable` may have cut an echo short, so the start of a secret counts too where an ellipsis follows it. */
function removeSecret(text: string, secret: string): string {
  const start = secret.slice(0, SHORTEST_SECRET);
  return text.replaceAll(secret, REDACTED).replace(/[^…]*(…|$)/g, (piece, ellipsis) => {
    if (!ellipsis) return piece;
    let at = piece.indexOf(start, piece.length - secret.length);
    while (at >= 0 && !secret.startsWith(piece.slice(at, -1))) at = piece.indexOf(start, at + 1);
    return at < 0 ? piece : `${piece.slice(0, at)}${REDACTED}…`;
  });
}

export function redactDetails(value: unknown, redact: (text: string) => string, depth = DEEPEST_DETAIL): unknown {
  if (typeof value === "string") return redact(value);
  if (typeof value !== "object" || value === null) return value;
  if (depth === 0) return "…";
  const inner = (item: unknown): unknown => redactDetails(item, redact, depth - 1);
  if (!isObject(value)) return Object.values(value).map(inner);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [redact(key), inner(item)]));
}
