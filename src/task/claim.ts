import { type Fingerprint, fingerprintOf, hasFingerprint } from "../answer/fingerprint.js";

/** Text that was heard and that the store must come to hold. It has no content, so that a checkpoint can keep it. */
export interface Claim {
  /** A store may leave out whole messages, such as progress lines, but not the last that was heard. */
  kind: "artifact" | "message" | "last message";
  id: string;
  /** How much was heard in a row. */
  length: number;
  /** The end of that. */
  end: Fingerprint;
  /** How the artifact's version began. It is empty where that is not known. */
  opening: Fingerprint;
  lastPiece: Fingerprint;
}

/** Enough to tell one place in a text from another, and little enough to look for quickly. */
const END_LENGTH = 32;

export function claimOf(kind: Claim["kind"], id: string, text: string, lastPiece = "", opening = ""): Claim {
  const print = (text: string): Fingerprint => fingerprintOf([{ text }]);
  return {
    kind,
    id,
    length: text.length,
    end: print(text.slice(-END_LENGTH)),
    opening: print(opening),
    lastPiece: print(lastPiece),
  };
}

/** True if the stored text has what was heard, or is a later version of its artifact. */
export function isMetBy({ length, end, opening, lastPiece }: Claim, text: string): boolean {
  const isOtherVersion = text !== "" && !hasFingerprint(text.slice(0, opening[0]), opening);
  // A store that never appends is left with the last chunk.
  if (isOtherVersion) return !hasFingerprint(text, lastPiece);
  for (let at = text.length; at >= length; at--) if (hasFingerprint(text.slice(at - end[0], at), end)) return true;
  return false;
}
