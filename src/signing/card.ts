import { protocol } from "../../generated/protocol.js";
import type { AgentCard } from "../../generated/types.js";
import { readCard } from "../card/read.js";
import { issuesError } from "../core/errors.js";
import { DEFAULT_LIMITS } from "../core/limits.js";
import { examine } from "../payload/explain.js";
import { specForm } from "./card-forms.js";
import { sign } from "./jws.js";
import type { KeySet, SigningKey } from "./keys.js";
import { verifyDocument } from "./verify-document.js";

const { depth } = DEFAULT_LIMITS;

/** A copy of the card with one more signature, over the form that the specification defines. */
export async function signCard(card: AgentCard, key: SigningKey): Promise<AgentCard> {
  const { issues } = examine("AgentCard", card, { model: protocol, depth, allowUnknown: true });
  if (issues.length > 0) throw issuesError("INVALID_INPUT", "The card to sign is invalid", issues);
  const copy: AgentCard = JSON.parse(JSON.stringify(card));
  const signature = await sign(specForm({ ...copy }, "json", protocol), key, "JOSE");
  return { ...copy, signatures: [...(copy.signatures ?? []), signature] };
}

/**
 * Rejects with BAD_SIGNATURE unless a trusted key signed the card.
 * @returns What the signature covers. Use that, since the card that you passed may hold more.
 */
export async function verifyCard(card: unknown, keys: KeySet): Promise<AgentCard> {
  return readCard(await verifyDocument(card, keys, depth, protocol), depth, protocol).card;
}
