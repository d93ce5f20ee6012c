import { isAgentCard } from "../../generated/validators.js";
import { mayTrustFastCheck } from "../core/limits.js";
import { bindingNamed, majorMinor, type Offer, type ReadCard } from "./interfaces.js";
import { repairCard } from "./repair.js";

/** A well-typed 1.0 card from any document that is an Agent Card at all. */
export async function readCard(document: unknown, depth: number): Promise<ReadCard> {
  if (mayTrustFastCheck(depth) && isAgentCard(document) && document.supportedInterfaces.every(isPlain)) {
    return { card: document, issues: [], offers: document.supportedInterfaces };
  }
  return repairCard(document, depth);
}

function isPlain({ protocolBinding, protocolVersion }: Offer): boolean {
  return (
    (bindingNamed(protocolBinding) ?? protocolBinding) === protocolBinding &&
    majorMinor(protocolVersion) === protocolVersion
  );
}
