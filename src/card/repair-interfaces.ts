import { A2AError, type Issue, quote } from "../core/errors.js";
import { isObject, type JsonObject, withNames } from "../core/json.js";
import { mayBeTooOld, V03, type V03Endpoints } from "../v03/card.js";
import { bindingNamed, endpointUrl, majorMinor, type Offer, spokenVersion } from "./interfaces.js";

// Any base will do to tell whether a relative endpoint could be used.
const SOME_CARD_URL = new URL("https://agent.invalid/");

/** A card's interfaces, from `supportedInterfaces` and from the top-level fields of 0.x. */
export function listOffers(card: JsonObject, endpoints: V03Endpoints, ownVersion: string, issues: Issue[]): Offer[] {
  const cardVersion = majorMinor(endpoints.protocolVersion);
  const listed = readList(card.supportedInterfaces, "supportedInterfaces", issues, {
    protocolVersion: cardVersion ?? ownVersion,
    versionInDoubt: true,
  });
  if (listed.length === 0 && card.skills === undefined && endpoints.protocolVersion === undefined) {
    throw new A2AError(
      "INVALID_CARD",
      "This is not an Agent Card: it has no supportedInterfaces, skills or protocolVersion.",
    );
  }
  const saysOld = cardVersion !== undefined && spokenVersion(cardVersion) === V03;
  if (!saysOld && listed.some(isUsableOverHttp)) return listed;

  const old = {
    protocolVersion: V03,
    versionInDoubt: !saysOld && (cardVersion !== undefined || listed.length > 0),
    mayBeTooOld: listed.length === 0 && mayBeTooOld(cardVersion),
  };
  const main = endpoints.main && readOffer(endpoints.main, "", issues, old);
  if (main && !saysOld)
    issues.push({ path: "/url", message: "no usable interface is listed, so this is read as a 0.3 endpoint" });
  const all = [
    ...listed,
    ...(main ? [main] : []),
    ...readList(endpoints.additionalInterfaces, "additionalInterfaces", issues, old),
  ];
  const unique = new Map<string, Offer>();
  for (const offer of all) {
    const key = JSON.stringify([offer.url, offer.protocolBinding, offer.protocolVersion, offer.tenant]);
    if (!unique.has(key)) unique.set(key, offer);
  }
  if (unique.size === 0)
    throw new A2AError(
      "INVALID_CARD",
      "The Agent Card names no endpoint: it has no readable supportedInterfaces or url.",
      { issues },
    );
  return [...unique.values()];
}

function isUsableOverHttp({ url, protocolBinding, protocolVersion }: Offer): boolean {
  const binding = bindingNamed(protocolBinding);
  return Boolean(
    binding && binding !== "GRPC" && spokenVersion(protocolVersion) && endpointUrl(url, binding, SOME_CARD_URL),
  );
}

/** What an entry means when it gives no version. */
type Unversioned = Pick<Offer, "protocolVersion" | "versionInDoubt" | "mayBeTooOld">;

function readList(given: unknown, key: string, issues: Issue[], unversioned: Unversioned): Offer[] {
  const list = given ?? [];
  if (Array.isArray(list))
    return list.flatMap((entry, index) => readOffer(entry, `/${key}/${index}`, issues, unversioned) ?? []);
  issues.push({ path: `/${key}`, message: `expected a list, got ${quote(list)}` });
  const lone = readOffer(list, `/${key}`, [], unversioned);
  return lone ? [lone] : [];
}

function readOffer(entry: unknown, path: string, issues: Issue[], unversioned: Unversioned): Offer | undefined {
  const given = isObject(entry) ? withNames(entry, ["protocolBinding", "protocolVersion"]) : {};
  const { url, transport, protocolBinding = transport, protocolVersion, tenant, ...unknown } = given;
  if (
    typeof url !== "string" ||
    typeof protocolBinding !== "string" ||
    (tenant !== undefined && typeof tenant !== "string")
  ) {
    issues.push({ path, message: "an interface needs url, protocolBinding and any tenant as strings" });
    return undefined;
  }
  const binding = bindingNamed(protocolBinding) ?? protocolBinding;
  const version = majorMinor(protocolVersion);
  const repaired = (field: string, found: unknown, read: string): void => {
    if (found !== read)
      issues.push({
        path: `${path}/${field}`,
        message: `${found === undefined ? "is missing" : `is ${quote(found)}`}; read as ${quote(read)}`,
      });
  };
  if (path.startsWith("/supportedInterfaces")) {
    repaired("protocolBinding", given.protocolBinding, binding);
    repaired("protocolVersion", protocolVersion, version ?? unversioned.protocolVersion);
  } else repaired(path ? "transport" : "preferredTransport", protocolBinding, binding);
  return {
    ...unknown,
    url,
    protocolBinding: binding,
    ...(tenant && { tenant }),
    ...(version ? { protocolVersion: version } : unversioned),
  };
}
