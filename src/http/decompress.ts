import { pipeline, type Transform } from "node:stream";
import { constants, createBrotliDecompress, createUnzip } from "node:zlib";
import { A2AError, quote } from "../core/errors.js";
import { lookup } from "../core/json.js";
import type { HttpResponse } from "./engine.js";

const chunkSize = 64 * 1024;
// A stream that is cut gives what it has; what is missing shows as unfinished JSON.
const unzip = (): Transform => createUnzip({ chunkSize, finishFlush: constants.Z_SYNC_FLUSH });
const DECODERS: Record<string, () => Transform> = {
  gzip: unzip,
  "x-gzip": unzip,
  deflate: unzip,
  br: () => createBrotliDecompress({ chunkSize, finishFlush: constants.BROTLI_OPERATION_FLUSH }),
};

/** Inflates only as fast as it is read, so that a size limit stops a bomb early. */
export function decompress(response: HttpResponse, encoding: string): HttpResponse {
  const name = encoding.trim().toLowerCase();
  if (name === "identity") return response;
  const undecodable = (why: string): A2AError =>
    new A2AError("INVALID_RESPONSE", `The reply's content encoding, ${quote(encoding)}, ${why}.`, {
      status: response.status,
    });
  const decoder = lookup(DECODERS, name)?.();
  if (!decoder) {
    response.cancel();
    throw undecodable("is not gzip, deflate or br");
  }
  let interruption: { reason: unknown } | undefined;
  async function* compressed(): AsyncGenerator<Uint8Array> {
    try {
      for (let chunks = await response.read(); chunks; chunks = await response.read()) yield* chunks;
    } catch (reason) {
      interruption = { reason };
    }
  }
  const output: AsyncIterator<Uint8Array> = pipeline(compressed, decoder, () => response.cancel())[
    Symbol.asyncIterator
  ]();
  return {
    status: response.status,
    headers: response.headers,
    async read(): Promise<Uint8Array[] | undefined> {
      const next = await output.next().catch(() => Promise.reject(undecodable("does not match its body")));
      if (next.done && interruption) throw interruption.reason;
      return next.done ? undefined : [next.value];
    },
    cancel(): void {
      response.cancel();
      decoder.destroy();
    },
  };
}
