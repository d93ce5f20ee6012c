import { A2AError, printable } from "../core/errors.js";
import { isLoopback, parseUrl } from "../core/origins.js";
import { V03, V03_BINDINGS } from "../v03/card.js";
import { bindingNamed, endpointUrl, type Offer, spokenVersion, type Version } from "./interfaces.js";

export interface Preferences {
  /** The version of the revision that the client was generated from. */
  ownVersion: string;
  /** By preference. */
  bindings?: readonly string[] | undefined;
  version?: Version | undefined;
  /** Replaces the card's endpoint. */
  url?: string | undefined;
  cardUrl?: URL | undefined;
  /** The caller brings a transport, so any binding will do. */
  anyBinding?: boolean | undefined;
  /** The caller has TLS settings, so a gRPC address on loopback is not plaintext. */
  hasTls?: boolean | undefined;
  /** HTTP goes through a dispatcher, such as a proxy, which gRPC would go around. */
  prefersHttp?: boolean | undefined;
}

export interface Choice {
  binding: string;
  version: Version;
  /** For the A2A-Version header. */
  wireVersion: string;
  versionInDoubt: boolean;
  /** The agent may speak 0.1, whose methods have other names. */
  mayBeTooOld: boolean;
  tenant: string | undefined;
  /** As the card or the caller wrote it, if that was complete. */
  address: string;
  /** For gRPC, http means plaintext and https means TLS. Undefined only under the caller's own transport. */
  url: URL | undefined;
}

/** The interfaces that we could use: those of our own version, then of another 1.x, then of 0.x. Throws if there is none. */
export function rankInterfaces(offers: readonly Offer[], preferences: Preferences): Choice[] {
  const { bindings, url, prefersHttp, ownVersion } = preferences;
  const verdicts = offers.map((offer) => ({ offer, choice: consider(offer, preferences) }));
  const usable = verdicts.flatMap(({ offer, choice }) => (typeof choice === "string" ? [] : [{ offer, choice }]));
  if (usable.length === 0) {
    const reasons = verdicts
      .slice(0, 8)
      .map(({ offer, choice }) =>
        printable(`${offer.protocolBinding} ${offer.protocolVersion} at "${offer.url.split(/[?@]/)[0]}" ${choice}`),
      );
    const onlyVersion = verdicts.some(({ choice }) => choice === OTHER_VERSION);
    throw new A2AError(
      onlyVersion ? "VERSION_NOT_SUPPORTED" : "INVALID_CARD",
      `None of the card's supportedInterfaces can be used: ${reasons.join("; ")}.`,
    );
  }
  const rank = ({ offer, choice }: (typeof usable)[number]): number => {
    const isOld = choice.version === V03;
    const isSecondBest = isOld ? choice.binding !== V03_BINDINGS[0] : prefersHttp && choice.binding === "GRPC";
    const byBinding = bindings ? bindings.indexOf(choice.binding) : isSecondBest ? 1 : 0;
    const byVersion = isOld ? 2 : Number(choice.wireVersion !== ownVersion);
    return (url !== undefined && offer.url !== url ? 1e4 : 0) + byVersion * 100 + byBinding;
  };
  return usable.sort((a, b) => rank(a) - rank(b)).map(({ choice }) => choice);
}

const OTHER_VERSION = "is not the `version` asked for";

/** The choice that an offer would be, or why it cannot be one. */
function consider(offer: Offer, preferences: Preferences): Choice | string {
  const { protocolBinding: binding, versionInDoubt = false } = offer;
  const version = (versionInDoubt && preferences.version) || spokenVersion(offer.protocolVersion);
  const endpoint = locate(offer, preferences);
  if (!preferences.anyBinding) {
    if (!bindingNamed(binding)) return "is not a binding that this client speaks";
    if (version === V03 && !V03_BINDINGS.includes(binding)) return "is a binding that this client speaks only for 1.x";
    if (!endpoint.url) return binding === "GRPC" ? "is not host:port" : "is not an absolute http(s) URL";
  }
  if (!version) return "is not a version that this client speaks";
  if (preferences.bindings?.includes(binding) === false) return "is not the `binding` asked for";
  if (preferences.version && preferences.version !== version) return OTHER_VERSION;
  const wireVersion = version === V03 ? version : versionInDoubt ? preferences.ownVersion : offer.protocolVersion;
  return {
    binding,
    version,
    wireVersion,
    versionInDoubt: versionInDoubt && !preferences.version,
    mayBeTooOld: offer.mayBeTooOld === true,
    tenant: offer.tenant || undefined,
    ...endpoint,
  };
}

function locate(
  { url: listed, protocolBinding }: Offer,
  { url: given, cardUrl, hasTls }: Preferences,
): Pick<Choice, "address" | "url"> {
  const address = (given ?? listed).trim();
  const isGrpc = protocolBinding === "GRPC";
  let url = endpointUrl(address, protocolBinding, cardUrl);
  if (!url) return { address, url };
  const isWildcard = cardUrl !== undefined && ["0.0.0.0", "[::]"].includes(url.hostname);
  if (isWildcard) url.hostname = cardUrl.hostname;
  const isPlaintext =
    /^grpc:/i.test(address) || (isGrpc && !/^(https?|grpcs):/i.test(address) && isLoopback(url) && !hasTls);
  if (isPlaintext) url = new URL(`http://${url.hostname}:${url.port || 443}`);
  if (isGrpc) return { address: isWildcard ? url.host : address, url };
  return { address: isWildcard || !parseUrl(address) ? url.href : address, url };
}
