import { A2AError, quote } from "./errors.js";

export const VERSION_HEADER = "a2a-version";
export const EXTENSIONS_HEADER = "a2a-extensions";

export type HeaderOptions = Readonly<Record<string, string | undefined>> | Headers;

/** What can be the name of a header or a cookie. */
export const HTTP_TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const VALUE = /^[\t\x20-\x7e\x80-\xff]*$/;
const SET_BY_HTTP = ["content-length", "transfer-encoding", "connection", "keep-alive", "upgrade", "expect"];
const PUBLIC = /^((x-)?a2a-(version|extensions)|accept|content-type|user-agent|traceparent|tracestate)$/;
const SECRET_NAME =
  /auth(?!or\b)|token|secret|pass(?:w|code|phrase|$)|pwd|credential|key|cookie|session|signature|jwt|^(?:sig|code)$/i;

/** The caller's headers, checked, with names in lower case. */
export function readHeaders(headers: HeaderOptions = {}): Record<string, string> {
  if (!headers || typeof headers !== "object") throw new A2AError("INVALID_INPUT", "headers must be an object.");
  const read: Record<string, string> = {};
  for (const [given, value] of Symbol.iterator in headers ? headers : Object.entries(headers)) {
    if (value === undefined) continue;
    const name = given.toLowerCase();
    if (!HTTP_TOKEN.test(name) || SET_BY_HTTP.includes(name)) {
      throw new A2AError("INVALID_INPUT", `${quote(given.split(/[:\s]/)[0])} is not a header name that can be set.`);
    }
    read[name] = headerValue(`The header ${name}`, value);
  }
  return read;
}

/** The value is never quoted, since it may be a secret. */
export function headerValue(subject: string, value: unknown): string {
  const trimmed = typeof value === "string" ? value.trim() : undefined;
  if (trimmed !== undefined && VALUE.test(trimmed)) return trimmed;
  throw new A2AError("INVALID_INPUT", `${subject} must be text with no line breaks and no characters beyond Latin-1.`);
}

/** True for the headers of the protocol and of W3C trace context. Any other may be a secret. */
export function isPublicHeader(name: string): boolean {
  return PUBLIC.test(name);
}

/** True for a header or a URL parameter whose name says that it holds a credential. */
export function isNamedLikeSecret(name: string): boolean {
  return SECRET_NAME.test(name);
}

export function joinCookies(earlier: string | undefined, later: string): string {
  return earlier ? `${earlier}; ${later}` : later;
}

/** A media type without its parameters, in lower case. */
export function essence(mediaType: string): string {
  return mediaType.replace(/;.*/s, "").trim().toLowerCase();
}
