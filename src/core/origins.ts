import { A2AError } from "./errors.js";

export function parseUrl(text: string, base?: URL): URL | undefined {
  return URL.canParse(text, base) ? new URL(text, base) : undefined;
}

export function isHttp(url: URL): boolean {
  return url.protocol === "https:" || url.protocol === "http:";
}

/** A URL as a message shows it: without the query or password, which may be secrets. */
export function showUrl(url: URL): string {
  return url.origin + url.pathname;
}

/** An address that the caller typed. With no scheme it is HTTPS, or HTTP on loopback. */
export function callerUrl(option: string, address: string | URL): URL {
  const text = String(address).trim();
  const hasScheme = text.includes("://");
  const url = parseUrl(hasScheme ? text : `https://${text}`);
  if (!url || !isHttp(url) || text.startsWith("/")) {
    throw new A2AError(
      "INVALID_INPUT",
      `${option} must be a host or an http(s) URL, such as https://agent.example.com.`,
    );
  }
  if (url.username || url.password) {
    throw new A2AError("INVALID_INPUT", `${option} holds a user name or password. Pass it as \`auth\` instead.`);
  }
  return !hasScheme && isLoopback(url) ? new URL(`http://${text}`) : url;
}

// URL has already put every spelling of an address in one form, with IPv4-mapped ones in hexadecimal.
const LOOPBACK = /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|\[::1\]|\[::ffff:7f..:\w+\])$/;
const PRIVATE_IPV4 =
  /^(?:0|10|127|169\.254|172\.(?:1[6-9]|2\d|3[01])|192\.168|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(?:\.\d+)+$/;
const PRIVATE_OTHER = /^\[(?:::\]|f[cd]\w\w:|fe[89a-f]\w:)|\.(?:local|internal|home\.arpa)\.?$|^[^.[]+\.?$/;

export function isLoopback(url: URL): boolean {
  return LOOPBACK.test(url.hostname);
}

export function isPrivate(url: URL): boolean {
  const mapped = /^\[(?:::ffff|:|64:ff9b:):(\w+):\w+\]$/.exec(url.hostname)?.[1];
  const high = Number.parseInt(mapped ?? "", 16);
  const host = mapped ? `${high >> 8}.${high & 255}.0.0` : url.hostname;
  return isLoopback(url) || PRIVATE_IPV4.test(host) || PRIVATE_OTHER.test(host);
}

const hostOf = (url: URL): string => (isLoopback(url) ? "localhost" : url.hostname);
const originOf = (url: URL): string => `${url.protocol}//${hostOf(url)}:${url.port}`;

/** Where requests may go, and where credentials may go with them. */
export class OriginPolicy {
  readonly allowInsecure: boolean;
  #named: readonly URL[];
  #isClosed: boolean;

  /** `named` is what the caller gave: the target, `url` and `allowedOrigins`. A closed policy allows nothing else. */
  constructor(named: readonly URL[], allowInsecure: boolean, isClosed = false) {
    this.#named = named;
    this.allowInsecure = allowInsecure;
    this.#isClosed = isClosed;
  }

  /** The policy for requests to further places that the caller named, such as a `tokenUrl`. */
  including(named: readonly URL[]): OriginPolicy {
    return new OriginPolicy([...this.#named, ...named], this.allowInsecure, this.#isClosed);
  }

  /** A gRPC service has its own port, so for gRPC the host decides. */
  trusts(url: URL, match: "origin" | "host" = "origin"): boolean {
    const key = match === "host" ? hostOf : originOf;
    return this.#named.some((named) => key(named) === key(url));
  }

  /** Refuses an address that no request may go to. `source` is the card or redirect that named it. */
  checkDestination(url: URL, source?: URL, match?: "origin" | "host"): void {
    if (this.#isClosed && !this.trusts(url, match)) {
      const message = `Requests go only to the origins that you named, and ${url.origin} is not one. To go there, list it in \`allowedOrigins\`.`;
      throw new A2AError("NOT_ALLOWED", message, { options: ["allowedOrigins"] });
    }
    if (source && !isPrivate(source) && isPrivate(url) && !this.trusts(url, match)) {
      throw new A2AError(
        "NOT_ALLOWED",
        `${source.origin} is public but points to the private address ${url.origin}. To go there, list it in \`allowedOrigins\`.`,
        { options: ["allowedOrigins"] },
      );
    }
    if (url.protocol === "http:" && !isLoopback(url) && !this.allowInsecure) {
      throw new A2AError("NOT_ALLOWED", `${url.origin} is not encrypted. Use TLS, or set \`allowInsecure\`.`, {
        options: ["allowInsecure"],
      });
    }
  }
}

export function untrustedOrigin(url: URL): A2AError {
  return new A2AError(
    "NOT_ALLOWED",
    `Credentials and headers go only to an origin that you named, and ${url.origin} is not one. If you trust it, list it in \`allowedOrigins\` or pass it as \`url\`.`,
    { options: ["allowedOrigins", "url"] },
  );
}
