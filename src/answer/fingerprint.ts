import type { Part } from "../../generated/types.js";
import { sortedJson } from "./compare.js";

/** Stands for some content without holding it. A character counts as one in its length, and so does a file or data. */
export type Fingerprint = readonly [length: number, hash: number];

/** The fingerprint of content that keeps growing. Each piece is hashed once, and only if somebody asks. */
export class GrowingFingerprint {
  #length = 0;
  #hash = 0x811c9dc5;
  #unhashed: (string | Part)[] = [];

  add(text: string): this {
    this.#unhashed.push(text);
    return this;
  }

  addAll(parts: readonly Part[]): this {
    for (const part of parts) this.#unhashed.push(part);
    return this;
  }

  get value(): Fingerprint {
    for (const piece of this.#unhashed.splice(0)) {
      const part: Part = typeof piece === "string" ? { text: piece } : piece;
      const text = part.text ?? `\0${part.raw ?? part.url ?? sortedJson(part.data)}`;
      // FNV-1a. Stored checkpoints hold these hashes, so it must not change.
      for (let at = 0; at < text.length; at++) this.#hash = Math.imul(this.#hash ^ text.charCodeAt(at), 0x01000193);
      this.#length += part.text?.length ?? 1;
    }
    return [this.#length, this.#hash >>> 0];
  }
}

export function fingerprintOf(parts: readonly Part[]): Fingerprint {
  return new GrowingFingerprint().addAll(parts).value;
}

export function hashOf(value: unknown): number {
  return fingerprintOf([{ text: sortedJson(value) }])[1];
}

/** The start of `parts` that has this fingerprint, if they begin with such a start. */
export function startMatching(parts: readonly Part[], [length, hash]: Fingerprint): Part[] | undefined {
  const start: Part[] = [];
  let left = length;
  for (const part of parts) {
    if (left === 0) break;
    const size = part.text?.length ?? 1;
    start.push(part.text !== undefined && size > left ? { ...part, text: part.text.slice(0, left) } : part);
    left -= Math.min(size, left);
  }
  return left === 0 && fingerprintOf(start)[1] === hash ? start : undefined;
}

export function hasFingerprint(text: string, [length, hash]: Fingerprint): boolean {
  return text.length === length && fingerprintOf([{ text }])[1] === hash;
}
