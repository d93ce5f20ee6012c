import type { Part, Value } from "../../generated/types.js";
import { roleOf } from "../answer/markers.js";
import { A2AError, quote } from "../core/errors.js";
import { isObject, type JsonObject, withoutUndefined } from "../core/json.js";
import { filePart } from "../core/parts.js";

/** As much of the AI SDK's `UIMessage` as is read here. */
export interface ChatMessage {
  id?: string;
  role: string;
  metadata?: unknown;
  parts: readonly { type: string }[];
}

/** A user's message from `useChat` as input for `send` or `stream`: its text, files and data parts, in order. */
export function fromUIMessage(message: ChatMessage | undefined): Part[] {
  if (message?.role !== "user" || !Array.isArray(message.parts))
    throw invalid("fromUIMessage takes one message of the user, with its `parts`. Pass `messages.at(-1)`.");
  const parts = message.parts.flatMap(partFor);
  if (parts.length === 0) throw invalid("The message has no text, file or data to send.");
  return parts;
}

/** What the user decided about the tool calls in an assistant's message, by the id of each approval. */
export function decisionsIn({ parts }: ChatMessage): Map<unknown, boolean> {
  const decisions = new Map<unknown, boolean>();
  for (const part of parts) {
    const { state, approval }: JsonObject = isObject(part) ? part : {};
    if (state === "approval-responded" && isObject(approval) && typeof approval.approved === "boolean")
      decisions.set(approval.id, approval.approved);
  }
  return decisions;
}

// The message comes from a browser, so nothing about its parts is taken on trust.
function partFor(part: unknown): Part | [] {
  if (!isObject(part) || typeof part.type !== "string") throw invalid("Each part of the message must have a `type`.");
  if (part.type === "text") return part.text === "" ? [] : { text: textIn(part, "text") };
  if (part.type === "file") return fileFor(part);
  if (part.type === "data-part") return describedDataFor(part.data);
  // The client checks the value when it is sent.
  return part.type.startsWith("data-") ? { data: part.data as Value } : [];
}

function describedDataFor(given: unknown): Part {
  if (!isObject(given) || given.data === undefined)
    throw invalid("The `data` of a data-part must be { data, mediaType, metadata }.");
  // The client checks these fields when they are sent.
  const part = withoutUndefined({ data: given.data, mediaType: given.mediaType, metadata: given.metadata }) as Part;
  // Such a part could approve a tool call that the user was never asked about, or invent a tool's result.
  if (roleOf(part)) throw invalid("A user's message cannot hold a part that is marked as reasoning or tool traffic.");
  return part;
}

function fileFor(part: JsonObject): Part {
  const url = textIn(part, "url");
  const [head = "", typeInUrl, base64] = /^data:([^,]*?)(;base64)?,/i.exec(url) ?? [];
  const filename = part.filename ? textIn(part, "filename") : undefined;
  const mediaType = part.mediaType ? textIn(part, "mediaType") : typeInUrl;
  const described = { ...(filename && { filename }), ...(mediaType && { mediaType }) };
  const content = url.slice(head.length);
  if (base64) return { raw: content, ...described };
  if (head) return filePart(percentDecoded(content), described);
  if (URL.canParse(url) && !/^(blob|data):/i.test(url)) return { url, ...described };
  throw invalid(
    `The agent cannot read a file at ${quote(url)}. Send a data URL, or a whole address that it can reach.`,
  );
}

function percentDecoded(text: string): Uint8Array {
  try {
    return new TextEncoder().encode(decodeURIComponent(text));
  } catch {
    throw invalid("A file's data URL must be base64, or percent-encoded UTF-8.");
  }
}

function textIn(part: JsonObject, key: string): string {
  const value = part[key];
  if (typeof value === "string") return value;
  throw invalid(`The \`${key}\` of a ${part.type} part must be text, not ${quote(value)}.`);
}

function invalid(message: string): A2AError {
  return new A2AError("INVALID_INPUT", message);
}
