import canonicalize from "canonicalize";
import { base64url, decodeProtectedHeader, FlattenedSign, flattenedVerify, type JWK } from "jose";
import type { Value } from "../../generated/types.js";
import { A2AError, type ErrorCode, type Issue, issuesError, printable, quote } from "../core/errors.js";
import { isObject } from "../core/json.js";
import { limitExceeded } from "../core/limits.js";
import { explainJson } from "../payload/explain-json.js";
import { readSigningKey } from "./keys.js";

/** A JWS whose payload travels apart from it. */
export type Signature = { protected: string; signature: string };

/** Marks a seal, so that neither it nor a card's signature can stand in for the other. */
export const SEAL_TYPE = "a2a-seal";

export interface Candidate extends Signature {
  keys: JWK[];
}

export function badSignature(message: string): A2AError {
  return new A2AError("BAD_SIGNATURE", message);
}

/** A copy as JSON would carry it, which later changes to the original do not reach. */
export function jsonCopy(subject: string, value: unknown, code: ErrorCode, depth: number): Value {
  const issues: Issue[] = [];
  explainJson("Value", value, "", depth, {
    add: (path, message) => void issues.push({ path, message }),
    tooDeep(): never {
      throw limitExceeded(`${subject}'s nesting`, "depth", depth);
    },
  });
  if (issues.length > 0) throw issuesError(code, `${subject} is not JSON`, issues);
  return JSON.parse(JSON.stringify(value));
}

/** The RFC 8785 form. Text with half a surrogate pair has none. */
export function canonical(value: unknown): string | undefined {
  try {
    return canonicalize(value);
  } catch {
    return undefined;
  }
}

export async function sign(value: unknown, given: unknown, typ: string): Promise<Signature> {
  const { key, kid, alg } = await readSigningKey(given);
  const text = canonical(value);
  if (text === undefined) throw new A2AError("INVALID_INPUT", "Text with half a surrogate pair cannot be signed.");
  try {
    const jws = await new FlattenedSign(new TextEncoder().encode(text)).setProtectedHeader({ alg, kid, typ }).sign(key);
    return { protected: jws.protected ?? "", signature: jws.signature };
  } catch (error) {
    const reason = error instanceof Error ? printable(error.message) : "";
    throw new A2AError("INVALID_INPUT", `The key cannot sign with ${quote(alg)}: ${reason}.`);
  }
}

/** Pairs a signature with the trusted keys that may have made it, or says why it is refused. `jku` and `jwk` are ignored. */
export function candidateFor(entry: unknown, trusted: JWK[], isSeal: boolean): Candidate | string {
  if (!isObject(entry) || typeof entry.protected !== "string" || typeof entry.signature !== "string")
    return "is not a JWS";
  const { alg, kid, typ } = headerOf(entry.protected);
  if (typeof alg !== "string") return "has no readable header";
  if (/^(none$|HS)/i.test(alg)) return `has the algorithm ${quote(alg)}, which does not use a public key`;
  if ((typ === SEAL_TYPE) !== isSeal) return "was made for another purpose";
  const keys = trusted.filter((key) => kid === undefined || key.kid === undefined || key.kid === kid);
  if (keys.length === 0) return `is by the key ${quote(kid)}, which is not among the trusted keys`;
  return { protected: entry.protected, signature: entry.signature, keys };
}

function headerOf(encoded: string): Record<string, unknown> {
  try {
    return decodeProtectedHeader({ protected: encoded });
  } catch {
    return {};
  }
}

/** The first of the signatures that a trusted key made over this text. */
export async function findSigner(text: string | undefined, candidates: Candidate[]): Promise<Signature | undefined> {
  if (text === undefined) return undefined;
  const payload = base64url.encode(text);
  for (const { keys, ...signature } of candidates) {
    for (const key of keys) {
      const verified = await flattenedVerify({ ...signature, payload }, key).catch(() => undefined);
      // With `b64: false` the signed text would be another than the one that we encoded.
      if (verified && verified.protectedHeader?.b64 !== false) return signature;
    }
  }
  return undefined;
}
