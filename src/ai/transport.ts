import type { Types } from "../../generated/types.js";
import { isObject } from "../core/json.js";
import { checkOptionNames } from "../core/options.js";
import type { Revision } from "../core/protocol.js";
import { Chat, type ChatAgent, checkChatOptions, type StopResult } from "./chat.js";
import type { AgentChunk, AgentMetadata } from "./chunks.js";
import type { ChatMessage } from "./from-ui-message.js";
import { describeError } from "./message-writer.js";
import { type Reply, replyStream } from "./reply-stream.js";
import { type ChatStore, SavedChat, storesIn, type Turn } from "./store.js";

export interface ChatTransportOptions {
  /** The default is in memory. With a store that outlasts the page, a reload keeps a running turn and its approvals. */
  store?: ChatStore | undefined;
  /** Is given the error of a failed call, and returns the text to show. The default gives the error's message. */
  onError?: ((error: unknown) => string) | undefined;
}

/** The AI SDK's `ChatTransport`, with a way to stop a turn. */
export interface AgentTransport {
  readonly resumeStreamIsReplay: true;
  /** When `abortSignal` aborts, as it does on `useChat`'s `stop()`, the agent is asked to cancel the task. */
  sendMessages(options: {
    chatId: string;
    messages: readonly ChatMessage[];
    abortSignal?: AbortSignal | undefined;
  }): Promise<ReadableStream<AgentChunk>>;
  reconnectToStream(options: { chatId: string }): Promise<ReadableStream<AgentChunk> | null>;
  /** Cancels the chat's current turn, including one that was resumed, and says whether the agent stopped. */
  stop(chatId: string): Promise<StopResult>;
}

/** A transport for `useChat`, for a page that calls the agent itself. */
export function chatTransport<R extends Revision = Types>(
  agent: ChatAgent<R>,
  options?: ChatTransportOptions,
): AgentTransport;
export function chatTransport(agent: ChatAgent, options: ChatTransportOptions = {}): AgentTransport {
  checkOptionNames(options, { store: true, onError: true });
  const { store, onError = (error) => (error instanceof Error ? error.message : describeError(error)) } = options;
  checkChatOptions(agent, store);
  const stores = storesIn(store);
  const open = (chatId: string): Chat => new Chat(agent, new SavedChat(stores, chatId), {}, onError);
  const streamed = (reply: Reply): ReadableStream<AgentChunk> => replyStream(reply, (chunks) => chunks);

  return {
    resumeStreamIsReplay: true,
    async sendMessages({ chatId, messages, abortSignal }) {
      const saved = new SavedChat(stores, chatId);
      const restored = (await saved.turn()) ? undefined : lastTurnIn(messages);
      if (restored) await saved.save(restored);
      abortSignal?.throwIfAborted();
      const reply = await open(chatId).send(messages.at(-1) ?? { role: "user", parts: [] });
      const stop = (): void => void open(chatId).stop().catch(onError);
      if (abortSignal?.aborted) stop();
      return streamed((write, left) => {
        abortSignal?.addEventListener("abort", stop);
        return reply(write, left).finally(() => abortSignal?.removeEventListener("abort", stop));
      });
    },
    async reconnectToStream({ chatId }) {
      const reply = await open(chatId).replay();
      return reply ? streamed(reply) : null;
    },
    stop: (chatId) => open(chatId).stop(),
  };
}

/** Where a conversation stands, from messages that the page has restored. They are the page's own, so it trusts them. */
function lastTurnIn(messages: readonly ChatMessage[]): Turn | undefined {
  const last = messages.findLast(({ metadata }) => isObject(metadata) && isObject(metadata.next));
  if (!last) return undefined;
  const { state, next } = last.metadata as AgentMetadata;
  const id = last.id ?? "";
  const ending = { ...next, state, approvals: [] };
  return { version: 1, id, number: 0, asked: {}, messageId: id, aliveAt: 0, isTaken: true, ...next, ending };
}
