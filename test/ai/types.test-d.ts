import { type ChatTransport, createUIMessageStream, createUIMessageStreamResponse, type UIMessage } from "ai";
import * as v7 from "ai-v7";
import {
  type AgentDataParts,
  type AgentMetadata,
  chatHandler,
  chatTransport,
  fromUIMessage,
  toUIMessageStream,
} from "../../src/ai/index.js";
import { type Agent, connect, lazyAgent } from "../../src/index.js";

type Message = UIMessage<AgentMetadata, AgentDataParts>;
type Message7 = v7.UIMessage<AgentMetadata, AgentDataParts>;

declare const agent: Agent;
declare const messages: Message[];

const run = agent.stream(fromUIMessage(messages.at(-1)), messages.at(-2)?.metadata?.next);
createUIMessageStreamResponse({ stream: toUIMessageStream(run) });
createUIMessageStream<Message>({ execute: ({ writer }) => writer.merge(toUIMessageStream(run)) });
v7.createUIMessageStream<Message7>({ execute: ({ writer }) => writer.merge(toUIMessageStream(run)) });

chatTransport(agent) satisfies ChatTransport<Message> & ChatTransport<UIMessage>;
chatTransport(lazyAgent("https://agent.example.com")) satisfies v7.ChatTransport<Message7>;
chatHandler({ agent, store: new Map<string, string>(), user: async () => ({ id: "a", auth: "token" }) });

// @ts-expect-error: it takes one message
fromUIMessage(messages);
// @ts-expect-error: it takes a run, not a result
toUIMessageStream(agent.send("hi"));
// @ts-expect-error: it takes an agent, not a promise of one
chatTransport(connect("https://agent.example.com"));
// @ts-expect-error: a chat must belong to someone
chatHandler({ agent });
