// How a tool and a node go into each framework. docs.check.ts compiles this file, and orchestrators.check.ts runs it.
import { tool as langChainTool } from "@langchain/core/tools";
import { Annotation, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { type AgentConfig, Agent as MastraAgent } from "@mastra/core/agent";
import { tool as openAiTool } from "@openai/agents";
import type { AgentTool, RemoteAgent } from "typed-a2a/tools";

export function forLangChain(travel: AgentTool) {
  return langChainTool(travel.execute, { ...travel, schema: travel.jsonSchema });
}

export function forOpenAi(travel: AgentTool) {
  return openAiTool({
    ...travel,
    parameters: travel.inputSchema,
    execute: (input, _, call) => travel.execute(input, call),
  });
}

export function inMastra(travel: AgentTool, model: AgentConfig["model"]) {
  return new MastraAgent({ id: "planner", name: "planner", instructions: "", model, tools: { [travel.name]: travel } });
}

export function chatGraph(travel: RemoteAgent) {
  return new StateGraph(MessagesAnnotation).addNode("travel", travel.asNode()).addEdge(START, "travel");
}

export function priceGraph(prices: RemoteAgent<{ total: number }>) {
  const node = prices.asNode({
    input: (state: { count: number }) => ({ total: state.count * 2 }),
    output: (answer) => ({ total: answer.done ? answer.output.total : 0 }),
  });
  const State = Annotation.Root({ count: Annotation<number>, total: Annotation<number> });
  return new StateGraph(State).addNode("prices", node).addEdge(START, "prices");
}

export function mistakenGraph(travel: RemoteAgent) {
  // @ts-expect-error: the function itself is not a node
  return new StateGraph(MessagesAnnotation).addNode("travel", travel).addEdge(START, "travel");
}
