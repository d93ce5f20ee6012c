import type { AgentCard, AgentInterface } from "../../generated/types.js";
import type { Binding } from "../core/bindings.js";
import type { Issue } from "../core/errors.js";
import { lookup } from "../core/json.js";
import { isHttp, parseUrl } from "../core/origins.js";

export type Version = "1.0" | "0.3";

/** An interface from a card. */
export interface Offer extends AgentInterface {
  /** The card does not make its version plain, so the caller's `version` decides. */
  versionInDoubt?: boolean;
  /** The card says 0.1, or has the shape of 0.x and no version. */
  mayBeTooOld?: boolean;
}

export interface ReadCard {
  card: AgentCard;
  /** What had to be repaired. */
  issues: Issue[];
  /** The card's interfaces, in its order. */
  offers: Offer[];
}

const SPELLINGS: Record<string, Binding> = {
  JSONRPC: "JSONRPC",
  JSONRPCHTTP: "JSONRPC",
  HTTPJSON: "HTTP+JSON",
  REST: "HTTP+JSON",
  GRPC: "GRPC",
};

export function bindingNamed(name: string): Binding | undefined {
  return lookup(SPELLINGS, name.toUpperCase().replace(/[^A-Z]/g, ""));
}

/** A version without its patch number, or undefined for text that is not a version. */
export function majorMinor(version: unknown): string | undefined {
  const match = /^v?(\d{1,2})(?:\.(\d+)|$)/i.exec(
    typeof version === "string" || typeof version === "number" ? String(version).trim() : "",
  );
  return match ? `${match[1]}.${match[2] ?? 0}` : undefined;
}

/** Which of our two protocols an interface of this version speaks. */
export function spokenVersion(version: string): Version | undefined {
  const major = majorMinor(version)?.split(".")[0];
  return major === "1" ? "1.0" : major === "0" ? "0.3" : undefined;
}

/** An endpoint as a URL. A gRPC address with no scheme is given https; `cardUrl` is the base of a relative one. */
export function endpointUrl(address: string, binding: string, cardUrl?: URL): URL | undefined {
  const text = address.trim();
  let url: URL | undefined;
  if (binding !== "GRPC") {
    // `example.com/a2a` is more likely a host without its scheme than a path.
    url = parseUrl(text, /^(\.{0,2}\/|[\w-]+(\/|$))/.test(text) ? cardUrl : undefined);
  } else if (/^https?:\/\//i.test(text)) url = parseUrl(text);
  else url = parseUrl(`https://${text.replace(/^(grpcs?:\/\/|dns:\/*)/i, "")}`);
  return url && isHttp(url) && !url.username && !url.password ? url : undefined;
}
