import { type Choice, rankInterfaces } from "../card/choose.js";
import { endpointUrl, type ReadCard } from "../card/interfaces.js";
import { A2AError } from "../core/errors.js";
import { callerUrl, type OriginPolicy, untrustedOrigin } from "../core/origins.js";
import { adopt } from "../core/seam.js";
import type { Http } from "../http/http.js";
import { type OpenBinding, openBinding } from "./open-binding.js";
import type { ConnectOptions } from "./options.js";

export function namedOrigins(target: URL | undefined, { url, allowedOrigins = [] }: ConnectOptions): URL[] {
  const endpoint =
    url && (endpointUrl(String(url), "JSONRPC") ?? endpointUrl(String(url), "GRPC") ?? callerUrl("url", url));
  return [target, endpoint, ...allowedOrigins.map((origin) => callerUrl("An entry of allowedOrigins", origin))].filter(
    (each) => each instanceof URL,
  );
}

/** Opens the best interface that is allowed and can be spoken here. If none can, the best one's reason is the error. */
export async function openFirst(
  { offers }: ReadCard,
  cardUrl: URL | undefined,
  http: Http,
  isPrivate: boolean,
  options: ConnectOptions,
): Promise<OpenBinding & { choice: Choice }> {
  const { binding, version, url, transport, tls } = options;
  const preferences = {
    bindings: binding && [binding].flat(),
    version,
    url: url?.toString(),
    cardUrl,
    anyBinding: Boolean(transport),
    hasTls: Boolean(tls),
  };
  const refusals: A2AError[] = [];
  for (const choice of rankInterfaces(offers, preferences)) {
    if (transport) return { choice, transport: adopt(transport) };
    if (!choice.url) continue;
    try {
      http.policy.checkDestination(choice.url, cardUrl, matchFor(choice));
      if (isPrivate) requireTrust(choice, http.policy, options);
      return { choice, ...(await openBinding(choice, choice.url, http, options)) };
    } catch (error) {
      if (!(error instanceof A2AError)) throw error;
      refusals.push(error);
    }
  }
  throw refusals[0];
}

function matchFor({ binding }: Choice): "host" | "origin" {
  return binding === "GRPC" ? "host" : "origin";
}

// The caller's own transport goes where the caller made it go, whatever the card says.
export function requireTrust(choice: Choice, policy: OriginPolicy, { transport }: ConnectOptions): void {
  if (choice.url && !transport && !policy.trusts(choice.url, matchFor(choice))) throw untrustedOrigin(choice.url);
}
