// `useChat` wraps the same chat class for React. This page uses it directly, so it needs no framework.
import {
  AbstractChat,
  type ChatState,
  DefaultChatTransport,
  lastAssistantMessageIsCompleteWithApprovalResponses as hasDecisionsToSend,
} from "ai";
import type { StopResult } from "typed-a2a/ai";
import { type AgentMessage, showMessages } from "./view.js";

function find<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, id: string): HTMLElementTagNameMap[Tag] {
  const found = [...document.getElementsByTagName(tag)].find((each) => each.id === id);
  if (!found) throw new Error(`The page has no ${tag} with the id ${id}.`);
  return found;
}

const [log, notice, form] = [find("div", "log"), find("output", "notice"), find("form", "composer")];
const [text, files] = [find("textarea", "text"), find("input", "files")];
const [send, stop] = [find("button", "send"), find("button", "stop")];

const id = new URLSearchParams(location.search).get("chat") ?? crypto.randomUUID();
const path = encodeURIComponent(id);
history.replaceState(null, "", `?chat=${path}`);
const otherTabs = new BroadcastChannel(id);
/** What went wrong with a message, by its id. */
const notes = new Map<string, string>();
let progress = "";
let frame = 0;
let saving: Promise<unknown> = Promise.resolve();

const state: ChatState<AgentMessage> = {
  status: "ready",
  error: undefined,
  messages: [],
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

const chat: Chat = new Chat({
  id,
  state: observed,
  sendAutomaticallyWhen: hasDecisionsToSend,
  transport: new DefaultChatTransport({
    // The agent keeps the conversation, so earlier messages and their files are not posted again.
    async prepareSendMessagesRequest({ messages, trigger }) {
      await save(messages.at(-1));
      return { body: { id, trigger, message: messages.at(-1) } };
    },
    async fetch(url, init) {
      const response = await fetch(url, init);
      if (init?.method === "POST" && response.ok) otherTabs.postMessage("A turn has begun.");
      return response;
    },
  }),
  onData(part): void {
    if (part.type === "data-progress") progress = part.data;
    renderSoon();
  },
  onFinish({ message, messages, isError }): void {
    const index = messages.findIndex((each) => each.id === message.id);
    const reason = isError ? (state.error?.message ?? "") : "";
    progress = "";
    if (index < 0 || hasDecisionsToSend({ messages })) note(messages.at(-1), reason && `Not delivered. ${reason}`);
    else note(message, reason);
    // A message that has an answer was delivered, whatever an earlier attempt said.
    const asked = messages[index - 1];
    if (asked && notes.has(asked.id)) note(asked, "");
  },
});

const isBusy = (): boolean => state.status === "submitted" || state.status === "streaming";

/** Shows the note under the message, or removes it if it is empty, and saves both. */
function note(message: AgentMessage | undefined, words: string): void {
  if (message && words) notes.set(message.id, words);
  else if (message) notes.delete(message.id);
  renderSoon();
  void save(message);
}

/** Saves go one after another, because the transcript keeps messages in the order of their arrival. */
async function save(message: AgentMessage | undefined): Promise<void> {
  if (!message) return;
  const url = `/api/transcript/${path}/${encodeURIComponent(message.id)}`;
  const body = JSON.stringify({ message, note: notes.get(message.id) });
  saving = saving.then(() => fetch(url, { method: "PUT", body })).catch(console.error);
  await saving;
}

/** Reads the transcript, and then joins the current turn. */
async function load(): Promise<void> {
  const entries: { message: AgentMessage; note?: string }[] = await (await fetch(`/api/transcript/${path}`)).json();
  if (isBusy()) return;
  for (const { message, note } of entries) if (note) notes.set(message.id, note);
  observed.messages = entries.map(({ message }) => message);
  await chat.resumeStream();
}

/** Sends again what was not delivered, or else rejoins an answer that was cut off. */
function retry(): void {
  const isUnsent = chat.lastMessage?.role === "user" || hasDecisionsToSend(state);
  void (isUnsent ? chat.sendMessage() : chat.resumeStream());
  text.focus();
}

function decide(approvalId: string, approved: boolean): void {
  void chat.addToolApprovalResponse({ id: approvalId, approved });
  text.focus();
}

const NOTICES: Record<string, string> = {
  TASK_STATE_INPUT_REQUIRED: "The agent is waiting for your answer.",
  TASK_STATE_AUTH_REQUIRED: "The agent is waiting for you to sign in.",
  TASK_STATE_CANCELED: "Stopped.",
};

function renderSoon(): void {
  if (!frame) frame = requestAnimationFrame(render);
}

function render(): void {
  frame = 0;
  const taskState = chat.lastMessage?.metadata?.state ?? "";
  const hasFailed = taskState === "TASK_STATE_FAILED" || taskState === "TASK_STATE_REJECTED";
  showMessages(log, state.messages, notes, isBusy() ? {} : { decide, retry: hasFailed ? undefined : retry });
  // A screen reader then reads an answer once it is whole, and not a token at a time.
  log.ariaBusy = String(isBusy());
  const words = isBusy() ? progress : (NOTICES[taskState] ?? "");
  if (notice.value !== words) notice.value = words;
  send.disabled = isBusy();
  stop.disabled = !isBusy();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  text.focus();
  if (isBusy() || (!text.value.trim() && !files.value)) return;
  void chat.sendMessage({ text: text.value, files: files.files ?? undefined });
  form.reset();
  log.scrollTop = log.scrollHeight;
});

text.addEventListener("keydown", (event) => {
  // While an input method is composing, Enter chooses a candidate.
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  form.requestSubmit();
});

stop.addEventListener("click", async () => {
  text.focus();
  const result: StopResult = await fetch(`/api/chat/${path}`, { method: "DELETE" })
    .then((response) => response.json())
    .catch(() => ({ stopped: false, reason: "Stop did not reach the server, so the agent may still be working." }));
  await chat.stop();
  // The replay brings the last of the answer, and the task's final state.
  if (result.stopped) await chat.resumeStream();
  else note(chat.lastMessage, result.reason);
});

otherTabs.addEventListener("message", load);
renderSoon();
await load();
