// Everything is set as text or as an attribute, so an agent's markup is never run.
import type { DynamicToolUIPart, UIMessage } from "ai";
import type { AgentDataParts, AgentMetadata } from "typed-a2a/ai";

export type AgentMessage = UIMessage<AgentMetadata, AgentDataParts>;
type Part = AgentMessage["parts"][number];

/** What the user can do with the last message. */
export interface Actions {
  decide?: ((id: string, approved: boolean) => void) | undefined;
  retry?: (() => void) | undefined;
}

/** A denial has the last of these states when it is replayed. */
const DECISIONS: Record<string, string> = {
  "output-available": "Approved",
  "output-denied": "Denied",
  "output-error": "Denied",
};

/** What each element was made from. One is replaced only when that changes, so a selection and the focus survive. */
const sources = new WeakMap<Element, string>();

export function showMessages(
  log: HTMLElement,
  messages: AgentMessage[],
  notes: Map<string, string>,
  actions: Actions,
): void {
  const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 8;
  for (const [index, { id, role, parts }] of messages.entries()) {
    const { decide, retry }: Actions = index === messages.length - 1 ? actions : {};
    const item = childOf(log, index, id, () => element("article", { className: role }));
    for (const [place, part] of parts.entries()) showPart(item, place, part, decide);
    const note = notes.get(id);
    if (note) childOf(item, parts.length, `${note} ${Boolean(retry)}`, () => noteElement(note, retry));
    while (item.children.length > parts.length + (note ? 1 : 0)) item.lastElementChild?.remove();
  }
  while (log.children.length > messages.length) log.lastElementChild?.remove();
  if (isAtEnd) log.scrollTop = log.scrollHeight;
}

function showPart(item: Element, place: number, part: Part, decide: Actions["decide"]): void {
  if (part.type === "text" || part.type === "reasoning") {
    const { firstChild } = childOf(item, place, part.type, () => element("p", { className: part.type }, ""));
    if (firstChild instanceof Text) extend(firstChild, part.text);
  } else if (part.type === "dynamic-tool") {
    childOf(item, place, `${part.toolCallId} ${part.state} ${Boolean(decide)}`, () => callElement(part, decide));
  } else if (part.type === "file") {
    const name = String(part.filename ?? part.providerMetadata?.a2a?.filename ?? "file");
    childOf(item, place, part.url, () => element("a", { href: part.url, download: name, target: "_blank" }, name));
  } else if ("data" in part) {
    const json = JSON.stringify(part.data, null, 2);
    childOf(item, place, json, () => element("pre", {}, json));
  }
}

function extend(node: Text, text: string): void {
  if (text.startsWith(node.data)) node.appendData(text.slice(node.length));
  else node.data = text;
}

function callElement({ toolName, input, state, approval }: DynamicToolUIPart, decide: Actions["decide"]): Element {
  const choices =
    state === "approval-requested" && approval && decide
      ? [button("Approve", () => decide(approval.id, true)), button("Deny", () => decide(approval.id, false))]
      : [DECISIONS[state] ?? (state === "approval-responded" ? "Decided" : "Not approved")];
  const legend = element("legend", {}, `The agent asks to call ${toolName}`);
  return element("fieldset", {}, legend, element("pre", {}, JSON.stringify(input, null, 2)), ...choices);
}

function noteElement(note: string, retry: Actions["retry"]): Element {
  return element("p", { className: "note" }, note, ...(retry ? [button("Retry", retry)] : []));
}

function button(label: string, onclick: () => void): Element {
  return element("button", { type: "button", onclick }, label);
}

function childOf(parent: Element, index: number, source: string, make: () => Element): Element {
  const present = parent.children[index];
  if (present && sources.get(present) === source) return present;
  const made = make();
  sources.set(made, source);
  if (present) present.replaceWith(made);
  else parent.append(made);
  return made;
}

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (string | Element)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  if (tag === "p" || tag === "a") made.dir = "auto";
  made.append(...children);
  return made;
}
