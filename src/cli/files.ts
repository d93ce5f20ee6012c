import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { parseJson } from "../core/json.js";
import { type Failure, systemReason, usageError } from "./failure.js";

type Complain = (message: string) => Failure;

/** The bytes of a file that the user named, or of standard input for "-". */
export function readBytes(path: string, complain: Complain = usageError): Promise<Buffer> {
  return (path === "-" ? buffer(process.stdin) : readFile(path)).catch((error: unknown) => {
    throw complain(`Cannot read ${path}: ${systemReason(error)}.`);
  });
}

export function decodeText(bytes: Uint8Array, path: string, complain: Complain = usageError): string {
  const text = new TextDecoder().decode(bytes);
  // UTF-16 with no byte-order mark passes for UTF-8 full of NULs.
  if (!isUtf8(bytes) || text.includes("\0")) throw complain(`${path} is not UTF-8. Save it as UTF-8.`);
  return text;
}

export async function decodeJson(bytes: Uint8Array, path: string, complain: Complain = usageError): Promise<unknown> {
  const text = decodeText(bytes, path, complain);
  const value = parseJson(text);
  if (value !== undefined) return value;
  const { locateSyntaxError } = await import("./validate/locate.js");
  const [found] = locateSyntaxError({ text, line: 1 });
  throw complain(`${path === "-" ? "<stdin>" : path}:${found?.line}:${found?.column} ${found?.message}.`);
}
