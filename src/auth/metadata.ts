import { A2AError, quote } from "../core/errors.js";
import type { JsonObject } from "../core/json.js";
import type { AgentNetwork } from "../core/network.js";
import { parseUrl, showUrl } from "../core/origins.js";
import { exchange } from "./exchange.js";
import { withTenantAlias } from "./issuer.js";

/** Where an issuer may publish its metadata: by OpenID Connect, by RFC 8414, and by the mix of both that many use. */
export function metadataUrls({ origin, pathname }: URL): URL[] {
  const path = pathname.replace(/\/$/, "");
  const paths = new Set([
    `${path}/.well-known/openid-configuration`,
    `/.well-known/oauth-authorization-server${path}`,
    `${path}/.well-known/oauth-authorization-server`,
  ]);
  return [...paths].map((each) => new URL(origin + each));
}

/** The metadata at the first address that has any. */
export async function fetchMetadata(
  urls: URL[],
  network: AgentNetwork,
  signal: AbortSignal | undefined,
): Promise<JsonObject> {
  const misses: A2AError[] = [];
  for (const url of urls) {
    const request = { url, headers: { accept: "application/json" }, signal };
    const found = await exchange(network, request).catch((error: unknown) => {
      if (!(error instanceof A2AError) || !["HTTP_ERROR", "INVALID_RESPONSE"].includes(error.code)) throw error;
      misses.push(error);
    });
    if (found) return checkIssuer(found, url);
  }
  const why = misses.map(({ message }) => message).join(" ");
  throw new A2AError("INVALID_RESPONSE", `No OAuth metadata was found. ${why} Check \`issuer\`, or pass \`tokenUrl\`.`);
}

/** Metadata counts only at an address where the issuer that it names would publish it (RFC 8414, section 3.3). */
function checkIssuer(found: JsonObject, url: URL): JsonObject {
  const issuer = parseUrl(String(found.issuer));
  const homes = issuer ? [issuer, withTenantAlias(issuer, url)].flatMap(metadataUrls) : [];
  if (homes.some(({ href }) => href === showUrl(url))) return found;
  throw new A2AError(
    "INVALID_RESPONSE",
    `${showUrl(url)} is for the issuer ${quote(found.issuer)}, whose metadata does not belong there. Pass the right \`issuer\`, or \`tokenUrl\`.`,
  );
}
