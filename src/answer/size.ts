import type { Part } from "../../generated/types.js";

/** About the bytes of memory that a JSON value takes. */
export function sizeOf(value: unknown): number {
  if (typeof value === "string") return 16 + value.length;
  if (typeof value !== "object" || value === null) return 8;
  let size = 16;
  if (Array.isArray(value)) for (const item of value) size += sizeOf(item);
  else for (const key in value) size += key.length + sizeOf(Reflect.get(value, key));
  return size;
}

/** As `sizeOf`, but quick for tokens, which are nearly all of a stream. */
export function sizeOfParts(parts: readonly Part[]): number {
  let size = 0;
  for (const part of parts) {
    const isPlainText = part.text !== undefined && !part.metadata && !part.filename && !part.mediaType;
    size += isPlainText ? 40 + (part.text?.length ?? 0) : sizeOf(part);
  }
  return size;
}
