import { type Limits, limitExceeded } from "../core/limits.js";
import type { HttpResponse } from "./engine.js";

const utf8 = new TextDecoder();

export function byteLength(chunks: readonly Uint8Array[]): number {
  return chunks.reduce((sum, chunk) => sum + chunk.length, 0);
}

export function concat(chunks: readonly Uint8Array[]): Uint8Array {
  if (chunks.length === 1 && chunks[0]) return chunks[0];
  const whole = new Uint8Array(byteLength(chunks));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}

/** The whole body as text. */
export async function readText(
  response: Omit<HttpResponse, "status">,
  limits: Limits,
  key: "cardBytes" | "responseBytes",
): Promise<string> {
  const declared = Number(response.headers["content-length"]);
  const body: Uint8Array[] = [];
  let size = 0;
  while (!(declared > limits[key] || size > limits[key])) {
    const chunks = await response.read();
    if (!chunks) return utf8.decode(concat(body));
    // Many small chunks would each hold more memory than they count for.
    body.push(...(chunks.length > 16 ? [concat(chunks)] : chunks));
    size += byteLength(chunks);
  }
  response.cancel();
  throw limitExceeded(key === "cardBytes" ? "The Agent Card" : "The agent's reply", key, limits[key]);
}
