import { readFile } from "node:fs/promises";

const TIMEOUT_MS = 30_000;
const IS_URL = /^https?:\/\//i;

/** One input, from a file or a URL. */
export interface Source {
  /** Safe to show. */
  name: string;
  /** Undefined for a URL. */
  path: string | undefined;
  isJson: boolean;
  /** A failure gets this source's name. */
  read<T>(parse: (text: string) => T): T;
}

export async function loadSource(source: string): Promise<Source> {
  const isUrl = IS_URL.test(source);
  // A URL's query or user may hold a token.
  const name = isUrl ? source.replace(/(?<=\/\/)[^/]*@|[?#].*/g, "") : source;
  const fail = (error: unknown): never => {
    if (!(error instanceof Error)) throw error;
    const reason = error.cause instanceof Error ? error.cause.message || error.message : error.message;
    throw new Error(`${name}: ${error instanceof SyntaxError ? "not JSON: " : ""}${reason}`);
  };
  const text = await (isUrl ? download(source) : readFile(source)).then(asText).catch(fail);
  return {
    name,
    path: isUrl ? undefined : source,
    isJson: /^\s*[{[]/.test(text),
    read<T>(parse: (text: string) => T): T {
      try {
        return parse(text);
      } catch (error) {
        return fail(error);
      }
    },
  };
}

function asText(bytes: ArrayBuffer | Uint8Array): string {
  const text = new TextDecoder().decode(bytes);
  if (text.includes("\0")) throw new Error("this is not UTF-8 text; save it as UTF-8");
  if (text.trim() === "") throw new Error("this is empty");
  if (/^\s*</.test(text)) throw new Error("this is a web page; give the raw file");
  return text;
}

async function download(address: string): Promise<ArrayBuffer> {
  const url = new URL(address);
  if (url.username || url.password) throw new Error("a URL cannot hold credentials; download the file first");
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (response.ok) return response.arrayBuffer();
  await response.body?.cancel();
  throw new Error(`the server answered ${response.status} ${response.statusText}`);
}
