import { createUIMessageStream, createUIMessageStreamResponse, type UIMessage } from "ai";
import { type AgentDataParts, type AgentMetadata, fromUIMessage, toUIMessageStream } from "../../src/ai/index.js";
import type { Agent } from "../../src/index.js";

type Message = UIMessage<AgentMetadata, AgentDataParts>;

declare const agent: Agent;
declare const messages: Message[];

const run = agent.stream(fromUIMessage(messages.at(-1)), messages.at(-2)?.metadata?.next);
createUIMessageStreamResponse({ stream: toUIMessageStream(run) });
createUIMessageStream<Message>({ execute: ({ writer }) => writer.merge(toUIMessageStream(run)) });

// @ts-expect-error: it takes one message
fromUIMessage(messages);
// @ts-expect-error: it takes a run, not a result
toUIMessageStream(agent.send("hi"));
