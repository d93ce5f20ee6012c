import type { Part } from "../../generated/types.js";
import { type Approval, approvalPart } from "../core/approvals.js";
import { A2AError, quote } from "../core/errors.js";
import { isObject, type JsonObject, withoutUndefined } from "../core/json.js";
import { filePart } from "../core/parts.js";
import { describeAnswer } from "./describe.js";
import type { RemoteAnswer } from "./remote-answer.js";

/** A graph's state that holds a chat, as LangGraph's `MessagesAnnotation` does. */
export interface MessagesState {
  messages: readonly unknown[];
}

/** An agent's answer as a chat message. It carries the ids, so that the graph's checkpoints keep them. */
export type AgentMessage = {
  role: "assistant";
  id?: string;
  name: string;
  content: string;
  response_metadata: {
    a2a_context_id: string | undefined;
    /** Set only while the task waits for an answer to this message. */
    a2a_task_id: string | undefined;
    /** The answer's data and files. */
    a2a_parts: Part[];
    /** Set only while the task waits for approval. The next message decides, with `a2a_approved` in its metadata. */
    a2a_approvals?: Approval[];
  };
};

/** What a model did on the way to its message, which is not for the agent. */
const WORKING_BLOCKS = ["reasoning", "tool_call", "server_tool_call", "server_tool_call_result"];

export function toMessage(name: string, answer: RemoteAnswer): AgentMessage {
  return {
    role: "assistant",
    name,
    content: describeAnswer(answer).join("\n"),
    response_metadata: {
      a2a_context_id: answer.contextId,
      a2a_task_id: answer.taskId,
      a2a_parts: answer.parts.filter(({ text }) => text === undefined),
      ...(answer.approvals.length > 0 && { a2a_approvals: answer.approvals }),
    },
  };
}

/** The ids on the latest message that this agent gave, so that the next one goes on from there. */
export function latestIds(name: string, state: unknown): { contextId?: string; taskId?: string } {
  const facts = latestFacts(name, state);
  return { contextId: textIn(facts?.a2a_context_id), taskId: textIn(facts?.a2a_task_id) };
}

/**
 * The answer to the approvals that this agent's latest message asks for, or undefined if it asks for none.
 * The decision is in a message's metadata, which a model cannot write.
 */
export function decisionParts(name: string, state: unknown): Part[] | undefined {
  const approvals = latestFacts(name, state)?.a2a_approvals;
  if (!Array.isArray(approvals)) return undefined;
  const approved = metadataOf(messagesIn(state).at(-1)).a2a_approved;
  if (typeof approved === "boolean") return approvals.map((approval) => approvalPart(approval, approved));
  const message = `The agent ${name} waits for approval. Add a message whose response_metadata has a2a_approved: true or false.`;
  throw new A2AError("INVALID_INPUT", message);
}

export function lastMessageParts(name: string, state: unknown): Part[] {
  const message = messagesIn(state).at(-1);
  if (message === undefined) throw cannotSend(name, "the state has no `messages`");
  if (factsFrom(name, message)) throw cannotSend(name, "the last message is its own answer");
  // LangChain's `contentBlocks` is the content in one form, whichever provider wrote it.
  const content = isObject(message) ? (message.contentBlocks ?? message.content) : message;
  const parts = [content].flat().flatMap((block) => partOf(name, block) ?? []);
  if (parts.length === 0) throw cannotSend(name, "the last message has no text or file");
  return parts;
}

function partOf(name: string, block: unknown): Part | undefined {
  const { type, text, url, image_url: image, data, mimeType, metadata } = isObject(block) ? block : { text: block };
  if (WORKING_BLOCKS.some((working) => working === type)) return undefined;
  if (typeof text === "string") return text ? { text } : undefined;
  const filename = isObject(metadata) ? textIn(metadata.filename) : undefined;
  const file = withoutUndefined({ filename, mediaType: textIn(mimeType) });
  const address = textIn(url ?? (isObject(image) ? image.url : image));
  if (address !== undefined) {
    const [head, mediaType] = /^data:([^;,]+)(?:;[^;,]+)*;base64,/i.exec(address) ?? [];
    return head ? { raw: address.slice(head.length), mediaType, ...file } : { url: address, ...file };
  }
  if (typeof data === "string") return { raw: data, ...file };
  if (data instanceof Uint8Array) return filePart(data, file);
  throw cannotSend(name, `the last message has a block of type ${quote(type)} with no text, url or data`);
}

function messagesIn(state: unknown): readonly unknown[] {
  return isObject(state) && Array.isArray(state.messages) ? state.messages : [];
}

function latestFacts(name: string, state: unknown): JsonObject | undefined {
  return messagesIn(state)
    .map((message) => factsFrom(name, message))
    .findLast(Boolean);
}

/** The metadata of a message that this agent gave. */
function factsFrom(name: string, message: unknown): JsonObject | undefined {
  const facts = metadataOf(message);
  return isObject(message) && message.name === name && "a2a_parts" in facts ? facts : undefined;
}

function metadataOf(message: unknown): JsonObject {
  return isObject(message) && isObject(message.response_metadata) ? message.response_metadata : {};
}

function textIn(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

function cannotSend(name: string, reason: string): A2AError {
  const message = `The node for agent ${name} cannot tell what to send: ${reason}. Choose it with asNode({ input }).`;
  return new A2AError("INVALID_INPUT", message);
}
