import { isObject, type JsonObject } from "../core/json.js";
import type { Model } from "../core/protocol.js";
import { formsOf } from "./card-forms.js";
import { badSignature, type Candidate, candidateFor, findSigner, jsonCopy } from "./jws.js";
import { readKeySet } from "./keys.js";

// Each signature costs a pass over the whole card for each form.
const MOST_SIGNATURES = 16;

const UNSIGNED_SCHEMES =
  "The Agent Card's signature leaves out its securitySchemes, as the official JavaScript SDK does when it signs its typed card, so anyone could have changed where credentials go. Its owner must sign the card's JSON form.";

/** Checks a card as it was received, and gives only what the signature covers. */
export async function verifyDocument(
  document: unknown,
  keySet: unknown,
  depth: number,
  model: Model,
): Promise<JsonObject> {
  const trusted = readKeySet(keySet);
  const card = jsonCopy("The Agent Card", document, "BAD_SIGNATURE", depth);
  if (!isObject(card) || !Array.isArray(card.signatures) || card.signatures.length === 0)
    throw badSignature("The Agent Card is not signed.");
  if (card.signatures.length > MOST_SIGNATURES)
    throw badSignature(`The Agent Card has more than ${MOST_SIGNATURES} signatures.`);
  const verdicts = card.signatures.map((entry) => candidateFor(entry, trusted, false));
  const candidates = verdicts.filter((verdict) => typeof verdict !== "string");
  if (candidates.length === 0)
    throw badSignature(`The Agent Card's signature ${[...new Set(verdicts)].join("; another ")}.`);

  const signed = await signedContent(card, candidates, model);
  if (signed && (signed.securitySchemes || !hasTypedSchemes(card))) return signed;
  if (signed || (card.securitySchemes && (await signedContent({ ...card, securitySchemes: null }, candidates, model))))
    throw badSignature(UNSIGNED_SCHEMES);
  const causes = card.supportedInterfaces
    ? "It was changed after signing, or signed with another key."
    : "It was changed, signed with another key, or signed in the form of a 0.3 SDK, which leaves parts out.";
  throw badSignature(`The Agent Card does not match its signature. ${causes}`);
}

async function signedContent(card: JsonObject, candidates: Candidate[], model: Model): Promise<JsonObject | undefined> {
  const tried = new Set<string | undefined>();
  for (const form of formsOf(card, model)) {
    const signature = !tried.has(form.text) && (await findSigner(form.text, candidates));
    if (signature) return { ...form.card, signatures: [signature] };
    tried.add(form.text);
  }
  return undefined;
}

function hasTypedSchemes({ securitySchemes }: JsonObject): boolean {
  return Object.values(securitySchemes ?? {}).some((entry) => isObject(entry) && isObject(entry.scheme));
}
