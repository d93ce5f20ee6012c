import { addressBits, inRanges } from "./addresses.js";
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

/** The same for an address as it was written, which may not parse. */
export function showAddress(address: string): string {
  return address.replace(/(?<=\/\/)[^/]*@|[?#].*/gs, "");
}

/** A URL's path without its trailing slashes, so that another path can follow it. */
export function basePath({ pathname }: URL): string {
  return pathname.replace(/\/+$/, "");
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

const LOOPBACK_NAME = /^(?:.+\.)?localhost\.?$/;
const PRIVATE_NAME = /\.(?:local|internal|home\.arpa)\.?$|^[^.[]+\.?$/;
const isLoopbackAddress = inRanges(["127.0.0.0/8", "[::1]/128", "[::ffff:7f00:0]/104"]);
const isPrivateAddress = inRanges([
  "0.0.0.0/8",
  "10.0.0.0/8",
  "100.64.0.0/10",
  "127.0.0.0/8",
  "169.254.0.0/16",
  "172.16.0.0/12",
  "192.168.0.0/16",
  "[64:ff9b:1::]/48",
  "[fc00::]/7",
  "[fe80::]/9",
]);
/** An IPv6 address in one of these reaches the IPv4 address in its last 32 bits. */
const holdsIpv4 = inRanges(["[::]/96", "[::ffff:0:0]/96", "[64:ff9b::]/96"]);

export function isLoopback(url: URL): boolean {
  const bits = addressBits(url);
  return bits ? isLoopbackAddress(bits) : LOOPBACK_NAME.test(url.hostname);
}

export function isPrivate(url: URL): boolean {
  const bits = addressBits(url);
  if (!bits) return LOOPBACK_NAME.test(url.hostname) || PRIVATE_NAME.test(url.hostname);
  return isPrivateAddress(holdsIpv4(bits) ? bits.slice(-32) : bits);
}

/** The host as a socket takes it: an IPv6 address has no brackets. */
export function bareHost({ hostname }: URL): string {
  return hostname.replace(/^\[|\]$/g, "");
}

const hostOf = (url: URL): string => (isLoopback(url) ? "localhost" : url.hostname);
const originOf = (url: URL): string => `${url.protocol}//${hostOf(url)}:${url.port}`;

/** Where requests may go, and where credentials may go with them. */
export class OriginPolicy {
  readonly allowInsecure: boolean;
  /** The caller gave `allowedOrigins`, so no request may go anywhere that was not named. */
  readonly isClosed: boolean;
  #named: readonly URL[];

  /** `named` is what the caller gave: the target, `url` and `allowedOrigins`. */
  constructor(named: readonly URL[], allowInsecure: boolean, isClosed = false) {
    this.#named = named;
    this.allowInsecure = allowInsecure;
    this.isClosed = isClosed;
  }

  /** The policy for requests to further places that the caller named, such as a `tokenUrl`. */
  including(named: readonly URL[]): OriginPolicy {
    return new OriginPolicy([...this.#named, ...named], this.allowInsecure, this.isClosed);
  }

  /** A gRPC service has its own port, so for gRPC the host decides. */
  trusts(url: URL, match: "origin" | "host" = "origin"): boolean {
    const key = match === "host" ? hostOf : originOf;
    return this.#named.some((named) => key(named) === key(url));
  }

  /** Refuses an address that no request may go to. `source` is the card or redirect that named it. */
  checkDestination(url: URL, source?: URL, match?: "origin" | "host"): void {
    if (this.isClosed && !this.trusts(url, match)) {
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
