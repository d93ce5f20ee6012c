import type { Types } from "../../generated/types.js";
import { authIn, type CallOptions } from "../client/session.js";
import { A2AError, quote } from "../core/errors.js";
import { sha256Hex } from "../core/hex.js";
import { isObject, parseJson } from "../core/json.js";
import { checkAmount, DEFAULT_LIMITS } from "../core/limits.js";
import { checkOptionNames } from "../core/options.js";
import type { Revision } from "../core/protocol.js";
import { readRequestText } from "../http/request-body.js";
import { Chat, type ChatAgent, checkChatOptions } from "./chat.js";
import type { AgentChunk } from "./chunks.js";
import type { ChatMessage } from "./from-ui-message.js";
import { describeError } from "./message-writer.js";
import { type Reply, replyStream } from "./reply-stream.js";
import { type ChatStore, SavedChat, storesIn } from "./store.js";

export interface ChatUser {
  /** A chat belongs to this id. With no id, the request gets a 401. */
  id: string | null | undefined;
  /** The credential for this user's calls to the agent. Leave the key out to use the agent's own. */
  auth?: CallOptions["auth"];
}

export interface ChatHandlerOptions<R extends Revision = Types> {
  agent: ChatAgent<R>;
  /** Says who is signed in. If it gives nobody, the request gets a 401. */
  user(request: Request): ChatUser | null | undefined | Promise<ChatUser | null | undefined>;
  /** The default is in this process's memory, and keeps the most recently used chats in about 64 MB. */
  store?: ChatStore | undefined;
  /** Is given each failure of the agent or the store, and returns the text for the browser. The default gives only a code. */
  onError?: ((error: unknown) => string) | undefined;
  /** Is given the work that goes on after a browser disconnects, for a serverless host. In Next.js, pass `after`. */
  waitUntil?: ((work: Promise<void>) => void) | undefined;
  /** A larger request gets a 413. Default 32 MiB. */
  maxBodyBytes?: number | undefined;
}

export interface ChatHandler {
  /** Takes the body that `useChat` posts, and streams the answer. */
  POST(request: Request): Promise<Response>;
  /** At `…/{chatId}/stream`, streams the current turn from its start. */
  GET(request: Request): Promise<Response>;
  /** At `…/{chatId}`, cancels the current turn, and answers with a `StopResult`. */
  DELETE(request: Request): Promise<Response>;
}

const OPTIONS = { agent: true, user: true, store: true, onError: true, waitUntil: true, maxBodyBytes: true } as const;
const STREAM_HEADERS = {
  "content-type": "text/event-stream",
  "cache-control": "no-store, no-transform",
  "x-vercel-ai-ui-message-stream": "v1",
  "x-accel-buffering": "no",
};
const encoder = new TextEncoder();

/** The routes behind the AI SDK's `useChat`. Instances that share a `store` can each serve any request. */
export function chatHandler<R extends Revision = Types>(options: ChatHandlerOptions<R>): ChatHandler;
export function chatHandler(options: ChatHandlerOptions): ChatHandler {
  checkOptionNames(options, OPTIONS);
  const { agent, user, store, onError = describeError, waitUntil, maxBodyBytes = 32 * 2 ** 20 } = options;
  checkChatOptions(agent, store);
  checkAmount("maxBodyBytes", maxBodyBytes);
  if (typeof user !== "function")
    throw new A2AError("INVALID_INPUT", "chatHandler needs `user`, a function from a request to { id }.");
  const stores = storesIn(store);

  function route(serve: (request: Request, open: (chatId: string) => Promise<Chat>) => Promise<Response>) {
    return async (request: Request): Promise<Response> => {
      const who = await user(request);
      if (who?.id == null || who.id === "") return refusal(401, "Sign in to use this chat.");
      if (typeof who.id !== "string")
        throw new A2AError("INVALID_INPUT", `The id that \`user\` gives must be text, not ${quote(who.id)}.`);
      const open = async (chatId: string): Promise<Chat> =>
        new Chat(agent, new SavedChat(stores, await digestOf([who.id, chatId])), authIn(who), onError);
      try {
        return await serve(request, open);
      } catch (error) {
        if (error instanceof A2AError && error.code === "INVALID_INPUT")
          return refusal(error.status ?? 400, error.message);
        throw error;
      }
    };
  }

  return {
    POST: route(async (request, open) => {
      const { id, message, trigger } = await readPost(request, maxBodyBytes);
      const digest = await digestOfMessage(message);
      const reply = await (await open(id)).send(message, digest, trigger === "regenerate-message");
      return streamed((write, left) => {
        const work = reply(write, left);
        waitUntil?.(work);
        return work;
      });
    }),
    GET: route(async (request, open) => {
      const reply = await (await open(chatIdIn(request, /\/([^/]+)\/stream\/?$/))).replay();
      return reply ? streamed(reply) : new Response(null, { status: 204, headers: { "cache-control": "no-store" } });
    }),
    DELETE: route(async (request, open) =>
      Response.json(await (await open(chatIdIn(request, /\/([^/]+)(?:\/stream)?\/?$/))).stop()),
    ),
  };
}

/** The chat's id and the newest message. Nothing else in the body is used. */
async function readPost(
  request: Request,
  bytes: number,
): Promise<{ id: string; message: ChatMessage; trigger: unknown }> {
  const header = (name: string): string | undefined => request.headers.get(name) ?? undefined;
  // A page on another site can post with the user's cookies, but it cannot say that the body is JSON.
  if (header("origin") && !/^application\/json\s*(;|$)/i.test(header("content-type") ?? ""))
    throw new A2AError("INVALID_INPUT", "The body's content-type must be application/json.", { status: 415 });
  const reader = request.body?.getReader();
  const limits = { ...DEFAULT_LIMITS, responseBytes: bytes };
  const text = await readRequestText(() => reader?.read(), header, limits).catch((error: unknown) => {
    if (!(error instanceof A2AError) || error.code !== "LIMIT_EXCEEDED") throw error;
    throw new A2AError("INVALID_INPUT", `The request is larger than the chat allows (${bytes} bytes).`, {
      status: 413,
    });
  });
  const body = parseJson(text);
  if (!isObject(body) || typeof body.id !== "string" || !body.id)
    throw new A2AError("INVALID_INPUT", "The body must be JSON with the chat's `id`.");
  const message = Array.isArray(body.messages) ? body.messages.at(-1) : body.message;
  if (!isObject(message) || typeof message.role !== "string" || !Array.isArray(message.parts))
    throw new A2AError("INVALID_INPUT", "The body needs `messages` or `message`, with a `role` and `parts`.");
  const { id, role, parts } = message;
  return { id: body.id, message: { role, parts, ...(typeof id === "string" && { id }) }, trigger: body.trigger };
}

function chatIdIn({ url }: Request, path: RegExp): string {
  const [, encoded] = path.exec(new URL(url).pathname) ?? [];
  try {
    if (encoded) return decodeURIComponent(encoded);
  } catch {
    // An id that cannot be decoded is refused below.
  }
  throw new A2AError("INVALID_INPUT", "The path must end in /{chatId}/stream, or in /{chatId} for a DELETE.", {
    status: 404,
  });
}

/** As a key, a digest keeps ids apart in any store, including one that ignores case or limits a key's length. */
async function digestOf(value: unknown): Promise<string> {
  return sha256Hex(JSON.stringify(value));
}

/** Recognises a second copy of a user's message. One with no id may be the same words said again, so it has none. */
async function digestOfMessage({ id, role, parts }: ChatMessage): Promise<string | undefined> {
  if (role !== "user" || id === undefined) return undefined;
  return digestOf([id, parts]).catch((error: unknown) => {
    throw error instanceof RangeError ? new A2AError("INVALID_INPUT", "The message is nested too deeply.") : error;
  });
}

function streamed(reply: Reply): Response {
  return new Response(replyStream(reply, asEvents), { headers: STREAM_HEADERS });
}

function asEvents(chunks: AgentChunk[]): Uint8Array[] {
  let text = "";
  for (const chunk of chunks) text += `data: ${JSON.stringify(chunk)}\n\n`;
  if (chunks.at(-1)?.type === "finish") text += "data: [DONE]\n\n";
  return [encoder.encode(text || ":\n\n")];
}

/** `useChat` shows the body as its error's message. */
function refusal(status: number, text: string): Response {
  return new Response(text, { status, headers: { "cache-control": "no-store" } });
}
