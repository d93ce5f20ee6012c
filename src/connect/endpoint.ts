import { bindings } from "../bindings/table.js";
import type { Choice } from "../card/choose.js";
import { isBinding } from "../core/bindings.js";
import { type Channel, channelOver } from "../core/channel.js";
import { A2AError } from "../core/errors.js";
import { untrustedOrigin } from "../core/origins.js";
import type { Protocol } from "../core/protocol.js";
import type { Access } from "./access.js";

/** One of the card's interfaces, open. */
export interface Endpoint {
  choice: Choice;
  channel: Channel;
  /** Set if the caller did not name the endpoint's origin. No credentials or headers may then go there. */
  untrustedUrl: URL | undefined;
  /** It has answered a call, so its address and version are right. */
  hasAnswered: boolean;
}

/** What opening an endpoint takes. */
export interface EndpointSettings {
  access: Access;
  protocol: Protocol;
  cardUrl: URL | undefined;
  /** Every call will carry credentials or headers. */
  isPrivate: boolean;
}

/** Throws an A2AError if the interface is not allowed, or cannot be spoken here. Nothing is sent. */
export async function openEndpoint(choice: Choice, settings: EndpointSettings): Promise<Endpoint> {
  const { access, protocol, cardUrl, isPrivate } = settings;
  const { http, network, options } = access;
  const { binding, url } = choice;
  // The caller's own transport goes where the caller made it go, whatever the card says.
  if (options.transport)
    return { choice, channel: channelOver(options.transport), untrustedUrl: undefined, hasAnswered: true };
  if (!url || !isBinding(binding)) throw new A2AError("INVALID_CARD", "The card's interface needs a `transport`.");

  const { hasOwnConnections, open } = bindings[binding];
  const match = hasOwnConnections ? "host" : "origin";
  network.policy.checkDestination(url, cardUrl, match);
  const untrustedUrl = network.policy.trusts(url, match) ? undefined : url;
  if (isPrivate && untrustedUrl) throw untrustedOrigin(url);
  // The caller's own HTTP client may be a proxy or a filter, which gRPC would bypass.
  if (hasOwnConnections && (options.fetch || options.dispatcher) && !options.binding) {
    throw new A2AError(
      "NOT_ALLOWED",
      `gRPC opens its own connections, which would bypass your \`${options.fetch ? "fetch" : "dispatcher"}\`. If that is acceptable, set \`binding: "${binding}"\`.`,
      { options: ["binding"] },
    );
  }
  const given = { url, protocol, http, tls: options.tls, debug: network.debug };
  const channel =
    choice.version === "0.3" ? (await import("../v03/index.js")).openV03(binding, given) : await open(given);
  return { choice, channel, untrustedUrl, hasAnswered: false };
}
