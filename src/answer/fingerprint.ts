import type { Part } from "../../generated/types.js";
import { sortedJson } from "./compare.js";

/** Stands for some content without holding it. A character counts as one in its length, and so does a file or data. */
export type Fingerprint = readonly [length: number, hash: number];

/** Up to about this length, a text costs less to hash than to keep. */
const SHORT_TEXT = 64;

/** The fingerprint of content that keeps growing. Each piece is hashed once, and a large one only if somebody asks. */
export class GrowingFingerprint {
  #length = 0;
  #hash = 0x811c9dc5 | 0;
  #unhashed: Part[] | undefined;

  add(text: string): this {
    if (this.#unhashed || text.length > SHORT_TEXT) this.#keep({ text });
    else this.#mix(text, text.length);
    return this;
  }

  addAll(parts: readonly Part[]): this {
    for (const part of parts) {
      if (part.text === undefined) this.#keep(part);
      else this.add(part.text);
    }
    return this;
  }

  get value(): Fingerprint {
    for (const { text, raw, url, data } of this.#unhashed ?? [])
      this.#mix(text ?? `\0${raw ?? url ?? sortedJson(data)}`, text?.length ?? 1);
    this.#unhashed = undefined;
    return [this.#length, this.#hash >>> 0];
  }

  #keep(part: Part): void {
    this.#unhashed ??= [];
    this.#unhashed.push(part);
  }

  /** FNV-1a. Stored checkpoints hold these hashes, so it must not change. */
  #mix(text: string, length: number): void {
    let hash = this.#hash;
    for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    this.#hash = hash;
    this.#length += length;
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
