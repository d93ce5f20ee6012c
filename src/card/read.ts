import type { AgentCard } from "../../generated/types.js";
import { mayTrustFastCheck } from "../core/limits.js";
import type { Protocol } from "../core/protocol.js";
import { bindingNamed, majorMinor, type Offer, type ReadCard } from "./interfaces.js";
import { repairCard } from "./repair.js";

/** A well-typed 1.0 card from any document that is an Agent Card at all. */
export function readCard(document: unknown, depth: number, protocol: Protocol): ReadCard {
  const isCard = (value: unknown): value is AgentCard => protocol.isAgentCard(value);
  if (mayTrustFastCheck(depth) && isCard(document) && document.supportedInterfaces.every(isPlain)) {
    return { card: document, issues: [], offers: document.supportedInterfaces };
  }
  return repairCard(document, depth, protocol);
}

function isPlain({ protocolBinding, protocolVersion }: Offer): boolean {
  return (
    (bindingNamed(protocolBinding) ?? protocolBinding) === protocolBinding &&
    majorMinor(protocolVersion) === protocolVersion
  );
}
