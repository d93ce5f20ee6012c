// `useChat` wraps the same chat class for React. This page uses it directly, so it needs no framework.
import { AbstractChat, type ChatState } from "ai";
import type { AgentMessage } from "./server.js";

function find<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, id: string): HTMLElementTagNameMap[Tag] {
  const found = [...document.getElementsByTagName(tag)].find((each) => each.id === id);
  if (!found) throw new Error(`The page has no ${tag} with the id ${id}.`);
  return found;
}

const [list, notice, form] = [find("ol", "messages"), find("output", "notice"), find("form", "composer")];
const [text, files] = [find("input", "text"), find("input", "files")];
const [send, stop] = [find("button", "send"), find("button", "stop")];

const id = sessionStorage.getItem("chat") ?? crypto.randomUUID();
sessionStorage.setItem("chat", id);
let progress = "";
let frame = 0;

const state: ChatState<AgentMessage> = {
  status: "ready",
  error: undefined,
  messages: await (await fetch(`/api/chat/${id}`)).json(),
  pushMessage: (message) => (observed.messages = [...state.messages, message]),
  popMessage: () => (observed.messages = state.messages.slice(0, -1)),
  replaceMessage: (index, message) => (observed.messages = state.messages.with(index, { ...message })),
  snapshot: (thing) => structuredClone(thing),
};
const observed = new Proxy(state, {
  set(target, key, value): boolean {
    renderSoon();
    return Reflect.set(target, key, value);
  },
});

class Chat extends AbstractChat<AgentMessage> {}

const chat = new Chat({
  id,
  state: observed,
  onData(part): void {
    if (part.type === "data-progress") progress = part.data;
    renderSoon();
  },
});

/** Everything is set as text or as an attribute, so an agent's markup is never run. */
function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

function partElement(part: AgentMessage["parts"][number]): HTMLElement {
  if (part.type === "text" || part.type === "reasoning")
    return element("p", { className: part.type, textContent: part.text });
  if (part.type !== "file")
    return element("pre", { textContent: JSON.stringify("data" in part ? part.data : part, null, 2) });
  const name = String(part.filename ?? part.providerMetadata?.a2a?.filename ?? "file");
  return element("a", { href: part.url, download: name, textContent: name });
}

function renderSoon(): void {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(render);
}

const NOTICES: Record<string, string> = {
  TASK_STATE_INPUT_REQUIRED: "The agent is waiting for your answer.",
  TASK_STATE_AUTH_REQUIRED: "The agent is waiting for you to sign in.",
  TASK_STATE_CANCELED: "Stopped.",
};

function render(): void {
  const items = state.messages.map(({ role, parts }) => {
    const item = element("li", { className: role });
    item.append(...parts.map(partElement));
    return item;
  });
  list.replaceChildren(...items);
  list.scrollTop = list.scrollHeight;
  const isBusy = state.status === "submitted" || state.status === "streaming";
  notice.value = isBusy ? progress : (state.error?.message ?? NOTICES[chat.lastMessage?.metadata?.state ?? ""] ?? "");
  send.disabled = isBusy;
  stop.disabled = !isBusy;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!text.value && !files.value) return;
  progress = "";
  void chat.sendMessage({ text: text.value, files: files.files ?? undefined });
  form.reset();
});

// The agent answers a cancellation by ending the task, which ends the stream.
stop.addEventListener("click", async () => {
  const { ok } = await fetch(`/api/chat/${id}/stop`, { method: "POST" });
  if (ok) return;
  await chat.stop();
  observed.error = new Error("The agent did not cancel its task, and may still be working.");
});

render();
await chat.resumeStream();
