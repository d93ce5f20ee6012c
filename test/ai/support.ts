import { setTimeout as sleep } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import * as v6 from "ai";
import * as v7 from "ai-v7";
import { vi } from "vitest";
import { chatHandler } from "../../src/ai/index.js";
import { serve } from "../support/server.js";

export const SDKS = [
  ["6", v6],
  ["7", v7],
] as const;

export const until = (check) => vi.waitFor(check, { timeout: 15_000, interval: 10 });

/** The class behind `useChat`. `said()` gives the text of each message. */
export function pageFor(sdk, transport, { id = "chat-1", messages = [] } = {}) {
  const state = {
    status: "ready",
    messages: JSON.parse(JSON.stringify(messages)),
    pushMessage: (message) => state.messages.push(message),
    replaceMessage: (index, message) => state.messages.splice(index, 1, message),
    snapshot: structuredClone,
  };
  const progress = [];
  const chat = new (class extends sdk.AbstractChat {})({
    id,
    state,
    transport,
    onData: ({ type, data }) => type === "data-progress" && progress.push(data),
    sendAutomaticallyWhen: sdk.lastAssistantMessageIsCompleteWithApprovalResponses,
  });
  return Object.assign(chat, {
    progress,
    say: (text) => chat.sendMessage({ text }),
    said: () => chat.messages.map(({ parts }) => parts.map((part) => (part.type === "text" ? part.text : "")).join("")),
    calls: () => chat.lastMessage.parts.filter(({ type }) => type === "dynamic-tool"),
  });
}

/** One instance of an app, on its own port. The header `x-user` says who is signed in. */
export async function startInstance(agent, options = {}) {
  const handler = chatHandler({ agent, user: ({ headers }) => ({ id: headers.get("x-user") }), ...options });
  const listener = getRequestListener((request) => handler[request.method](request), { overrideGlobalObjects: false });
  const server = await serve(listener);
  const api = `${server.url}/api/chat`;
  const call = (method, path, body?, user = "ann") =>
    fetch(api + path, { method, headers: { "x-user": user }, body: body && JSON.stringify(body) });
  return {
    ...server,
    call,
    post: (message, user?) => call("POST", "", { id: "chat-1", messages: [message] }, user),
    stop: async (user?) => (await call("DELETE", "/chat-1", undefined, user)).json(),
    page: (sdk, { user = "ann", ...rest } = {}) =>
      pageFor(sdk, new sdk.DefaultChatTransport({ api, headers: { "x-user": user } }), rest),
  };
}

/** A store across a network: each call takes effect at some moment between its start and its end. */
export function slowStore(delay = () => 1, entries = new Map()) {
  async function slowly(action) {
    await sleep(delay());
    const value = action();
    await sleep(delay());
    return value;
  }
  return { get: (key) => slowly(() => entries.get(key)), set: (key, json) => slowly(() => entries.set(key, json)) };
}

/** A point in a script at which it stops until the test opens it. */
export function gate() {
  let open = () => {};
  const opened = new Promise((resolve) => (open = resolve));
  return { open, opened };
}

export const userSays = (text, id = crypto.randomUUID()) => ({ id, role: "user", parts: [{ type: "text", text }] });
export const sentTo = (mock) => mock.requests.flatMap(({ request }) => request.message ?? []);
