import { fromBase64 } from "#base64";
import { isBase64 } from "../../generated/formats.js";
import { provokeError } from "../bindings/probe.js";
import type { BindingSettings } from "../bindings/settings.js";
import type { ChannelCall } from "../core/channel.js";
import { A2AError, amend, isTransient } from "../core/errors.js";
import { isObject, type JsonObject } from "../core/json.js";
import { scalars } from "../payload/scalars.js";

/**
 * Whose 0.3 HTTP+JSON server this is. Python's puts a file's base64 text where its bytes belong, in both directions,
 * and no payload shows that: a file may itself hold base64. Its errors do, so two reads that must fail are made, once.
 */
export type ServerFingerprint = "python" | "conforming" | "unknown";

/** `sent` is whether the call's own request has left. */
export function fingerprinter(
  settings: BindingSettings,
): (call: ChannelCall, sent: boolean) => Promise<ServerFingerprint> {
  let known: ServerFingerprint | undefined;

  const errorAt = (path: string, call: ChannelCall): Promise<JsonObject> =>
    provokeError(settings, path, call, "Asking the agent how it encodes files");

  async function ask(call: ChannelCall): Promise<ServerFingerprint> {
    const says = (body: JsonObject, words: string): boolean => body.message === words && Object.keys(body).length === 1;
    const missing = await errorAt(`/tasks/${crypto.randomUUID()}`, call);
    if (missing.code === settings.protocol.errors.TASK_NOT_FOUND?.jsonRpc) return "conforming";
    if (isFromPython1(missing.error)) return "python";
    const isPython = says(missing, "Task not found") && says(await errorAt("/tasks", call), "unknown exception");
    return isPython ? "python" : "unknown";
  }

  return async (call, sent) => {
    try {
      known ??= await ask(call);
      return known;
    } catch (error) {
      if (!(error instanceof A2AError) || error === call.signal?.reason) throw error;
      // What became of the question says nothing of the call itself, which a 401 here must not cause to be repeated.
      throw sent || isTransient(error) ? amend(error, { code: "UNREACHABLE", sent, safeToResend: undefined }) : error;
    }
  };
}

/** Python 1.x, serving 0.3, gives the error of 1.0, in these words and with metadata that is there but empty. */
function isFromPython1(error: unknown): boolean {
  if (!isObject(error) || error.status !== "NOT_FOUND" || error.message !== "Task not found") return false;
  const [info]: unknown[] = [error.details].flat();
  return isObject(info) && info.reason === "TASK_NOT_FOUND" && JSON.stringify(info.metadata) === "{}";
}

/** Puts right the parts whose bytes were encoded twice. Only where they could have been is the server asked. */
export async function readFiles(parts: JsonObject[], fingerprint: () => Promise<ServerFingerprint>): Promise<void> {
  for (const part of parts) {
    const inner = innerBase64(part.raw);
    if (!inner) continue;
    const server = await fingerprint();
    if (server === "python") part.raw = inner.clean;
    else if (server === "unknown" && isBase64(inner.text)) {
      throw new A2AError(
        "INVALID_RESPONSE",
        "The agent sent a file that is either base64 text or encoded twice, as some 0.3 servers do on HTTP+JSON, and nothing shows which. Use JSONRPC if the card offers it.",
      );
    }
  }
}

function innerBase64(raw: unknown): { text: string; clean: unknown } | undefined {
  const bytes = typeof raw === "string" ? fromBase64(raw) : undefined;
  const text = new TextDecoder().decode(bytes);
  const clean = scalars.bytes?.read(text);
  return clean ? { text, clean } : undefined;
}
