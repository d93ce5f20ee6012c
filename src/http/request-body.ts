import { A2AError } from "../core/errors.js";
import { type Limits, limitExceeded } from "../core/limits.js";
import { readText } from "./body.js";

export function bodyTooLarge({ responseBytes }: Limits): A2AError {
  return limitExceeded("The body", "responseBytes", responseBytes);
}

/** The body of a request that a server of ours has received, within `responseBytes`. */
export function readRequestText(
  next: () => Promise<{ value?: Uint8Array | undefined }> | undefined,
  header: (name: string) => string | undefined,
  limits: Limits,
): Promise<string> {
  async function read(): Promise<Uint8Array[] | undefined> {
    const chunk = (await next())?.value;
    return chunk && [chunk];
  }
  const headers = { "content-length": header("content-length") ?? "" };
  // Cancelling would cut the connection before the sender could be told why.
  return readText({ headers, read, cancel(): void {} }, limits, "responseBytes").catch((error: unknown) => {
    throw error instanceof A2AError && error.code === "LIMIT_EXCEEDED" ? bodyTooLarge(limits) : error;
  });
}
