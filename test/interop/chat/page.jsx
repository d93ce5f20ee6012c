import { useChat } from "@ai-sdk/react";
import { DefaultChatTransport, lastAssistantMessageIsCompleteWithApprovalResponses } from "ai-v7";
import { StrictMode, useEffect, useState } from "react";
import { createRoot } from "react-dom/client";

const { agent, id } = Object.fromEntries(new URLSearchParams(location.search));
const api = `/api/${agent}`;
const options = {
  id,
  resume: true,
  messages: JSON.parse(sessionStorage.getItem(id) ?? "[]"),
  transport: new DefaultChatTransport({ api }),
  sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
};

function Part({ part, answer }) {
  if (part.type === "text") return part.text;
  if (part.type !== "dynamic-tool") return `[${part.type}]`;
  if (part.state !== "approval-requested") return `[${part.toolName} ${part.input.city}: ${part.state}]`;
  return [true, false].map((approved) => (
    <button key={approved} type="button" onClick={() => answer({ id: part.approval.id, approved })}>
      {approved ? "Approve" : "Deny"} {part.input.city}
    </button>
  ));
}

function App() {
  const chat = useChat(options);
  const [stopped, setStopped] = useState("");
  useEffect(() => sessionStorage.setItem(id, JSON.stringify(chat.messages)), [chat.messages]);
  async function stop() {
    const response = await fetch(`${api}/${id}`, { method: "DELETE" });
    setStopped((await response.json()).reason ?? "Stopped.");
    await chat.stop();
  }
  return (
    <form action={(form) => void chat.sendMessage({ text: form.get("text") })}>
      {chat.messages.map(({ id, parts }) => (
        <li key={id}>
          {parts.map((part, index) => (
            <Part key={index} part={part} answer={chat.addToolApprovalResponse} />
          ))}
        </li>
      ))}
      <p id="status">{chat.status}</p>
      <p id="stopped">{stopped}</p>
      <input name="text" />
      <button type="button" onClick={stop}>
        Stop
      </button>
      <button type="button" onClick={() => chat.resumeStream()}>
        Reconnect
      </button>
    </form>
  );
}

createRoot(document.querySelector("main")).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
