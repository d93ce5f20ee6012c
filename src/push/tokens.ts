import { A2AError, quote } from "../core/errors.js";
import { headerValue } from "../core/headers.js";
import { hex, sha256Hex } from "../core/hex.js";

/** Keeps a token within what servers allow in a header, however its `ref` is escaped. */
const LONGEST_REF = 256;

/** Signs the tokens that agents are given, and finds which `ref` a token that comes back was signed for. */
export class Tokens {
  #shared: string | undefined;
  #secrets: string[];
  #keys: Promise<CryptoKey[]> | undefined;

  constructor(secret: string | readonly (string | undefined)[] | undefined, shared: string | undefined) {
    // A secret that is read from a file often ends in a newline on one machine and not on another.
    const [first, ...older] = [secret].flat().map((each) => (typeof each === "string" ? each.trim() : each));
    const given = [first, ...older.filter((each) => each !== undefined && each !== "")];
    this.#secrets = given.filter((each): each is string => typeof each === "string" && each !== "");
    if (secret !== undefined && this.#secrets.length < given.length)
      throw new A2AError("INVALID_INPUT", "`secret` must be text that is not empty, or a list that begins with such.");
    this.#shared = shared && headerValue("`token`", shared);
    if (!first && !this.#shared)
      throw new A2AError("INVALID_INPUT", "pushHandler needs a `secret` or a `token`, or anyone could post updates.");
  }

  async sign(ref: string): Promise<string> {
    const [key] = await this.#importKeys();
    if (!key) throw new A2AError("INVALID_INPUT", "`config` needs the handler to have a `secret`.");
    // With the u flag, \p{Cs} matches only half of a surrogate pair, which cannot be escaped.
    if (typeof ref !== "string" || ref === "" || ref.length > LONGEST_REF || /\p{Cs}/u.test(ref))
      throw new A2AError("INVALID_INPUT", `\`ref\` must be text of 1 to ${LONGEST_REF} characters, not ${quote(ref)}.`);
    return signed(key, encodeURIComponent(ref));
  }

  /** The `ref` that a token was signed for, "" for the shared token, and undefined for any other. */
  async refOf(token: string): Promise<string | undefined> {
    if (this.#shared && isSameSecret(token, this.#shared)) return "";
    const escaped = token.slice(0, token.lastIndexOf("."));
    for (const key of await this.#importKeys())
      if (isSameSecret(token, await signed(key, escaped))) return decodeURIComponent(escaped);
    return undefined;
  }

  #importKeys(): Promise<CryptoKey[]> {
    const hmac = { name: "HMAC", hash: "SHA-256" };
    this.#keys ??= Promise.all(
      this.#secrets.map((secret) => crypto.subtle.importKey("raw", bytesOf(secret), hmac, false, ["sign"])),
    );
    return this.#keys;
  }
}

/** The same for every turn and every secret, so that an agent replaces a `ref`'s webhook and does not add a second. */
export async function webhookId(ref: string): Promise<string> {
  return (await sha256Hex(ref)).slice(0, 32);
}

/** Agents store these, so the format must not change. The label keeps them apart from other uses of the secret. */
async function signed(key: CryptoKey, escapedRef: string): Promise<string> {
  return `${escapedRef}.${hex(await crypto.subtle.sign("HMAC", key, bytesOf(`typed-a2a push ${escapedRef}`)))}`;
}

function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}

/** Its time depends only on the length of what was offered. WebCrypto has no such comparison. */
function isSameSecret(given: string, secret: string): boolean {
  let difference = given.length ^ secret.length;
  for (let index = 0; index < given.length; index++)
    difference |= given.charCodeAt(index) ^ secret.charCodeAt(index % secret.length);
  return difference === 0;
}
