import { isObject, type JsonObject, withNames } from "../core/json.js";

/** What we speak to an agent of any 0.x version. */
export const V03 = "0.3";

/** The bindings that we speak for it, best first: some servers garble files and errors on HTTP+JSON. */
export const V03_BINDINGS: readonly string[] = ["JSONRPC", "HTTP+JSON"];

/** Where a 0.x card says how to reach its agent. 1.0 has `supportedInterfaces` for all of it. */
export interface V03Endpoints {
  protocolVersion: unknown;
  /** The card's own `url`, in the shape of an interface. */
  main: JsonObject | undefined;
  additionalInterfaces: unknown;
}

const FIELDS = [
  "url",
  "protocolVersion",
  "preferredTransport",
  "additionalInterfaces",
  "supportsAuthenticatedExtendedCard",
  "supportsExtendedAgentCard",
];

/** Takes the fields of 0.x out of a card. Cards in the field mix them freely with those of 1.0. */
export function splitCard(given: JsonObject): {
  card: JsonObject;
  endpoints: V03Endpoints;
  extendedAgentCard: unknown;
} {
  const {
    url,
    protocolVersion,
    preferredTransport = "JSONRPC",
    additionalInterfaces,
    supportsExtendedAgentCard,
    supportsAuthenticatedExtendedCard: extendedAgentCard = supportsExtendedAgentCard,
    ...card
  } = withNames(given, FIELDS);
  if (isObject(card.capabilities)) {
    // 1.0 dropped this capability.
    const { stateTransitionHistory: _, ...kept } = withNames(card.capabilities, ["stateTransitionHistory"]);
    card.capabilities = kept;
  }
  const main = url === undefined ? undefined : { url, protocolBinding: preferredTransport };
  return { card, endpoints: { protocolVersion, main, additionalInterfaces }, extendedAgentCard };
}

/** A card or skill with 0.x's `security` under its 1.0 name, and inside the `schemes` wrapper. */
export function upgradeSecurity({ security, ...holder }: JsonObject): JsonObject {
  const wrap = (entry: unknown): unknown =>
    isObject(entry) && Object.keys(entry).length > 0 && !isObject(entry.schemes) ? { schemes: entry } : entry;
  if (security === undefined) return holder;
  return { securityRequirements: Array.isArray(security) ? security.map(wrap) : security, ...holder };
}

/** Cards first stated a version during 0.2, and 0.1 had other names for its methods. */
export function mayBeTooOld(version: string | undefined): boolean {
  return version === undefined || version === "0.1";
}
