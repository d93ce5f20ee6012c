import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, HumanMessage } from "@langchain/core/messages";
import { Command, END, interrupt, MemorySaver } from "@langchain/langgraph";
import { Agent as OpenAiAgent, Runner, Usage } from "@openai/agents";
import { MockLanguageModelV3 } from "ai/test";
import { createAgent } from "langchain";
import { connect } from "typed-a2a";
import { demoScript, mockAgent } from "typed-a2a/testing";
import { agentTool, remoteAgent } from "typed-a2a/tools";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { chatGraph, forLangChain, forOpenAi, inMastra, mistakenGraph, priceGraph } from "./adapters.ts";
import { idIn } from "./support.ts";

async function start(script, options = {}) {
  const mock = await mockAgent(script);
  const agent = await connect(mock.url);
  const remote = remoteAgent({ name: "travel", url: mock.url, ...options });
  onTestFinished(async () => void (await Promise.all([agent.close(), remote.close(), mock.close()])));
  const states = async () => (await agent.listTasks()).tasks.map(({ status }) => status.state);
  return { mock, remote, states, tool: agentTool(agent, { name: "travel" }) };
}

const FOREVER = { delayMs: Number.POSITIVE_INFINITY };

/** A model's next move, from the last tool result that it read: it asks, answers the agent's question, then reports. */
function nextInput(heard = "") {
  if (heard.startsWith("status: completed")) return undefined;
  return heard ? { message: "Lisbon", task_id: idIn(heard) } : { message: "ask" };
}

/** Each runs its framework's own loop, and gives the final text. `offered` is told of the tool as the model sees it. */
const orchestrators = {
  async LangChain(tool, signal, offered) {
    class Model extends BaseChatModel {
      _llmType() {
        return "scripted";
      }
      bindTools([{ name, description, schema }]) {
        offered({ name, description, schema });
        return this;
      }
      async _generate(messages) {
        const heard = messages.findLast(({ type }) => type === "tool")?.text;
        const args = nextInput(heard);
        const tool_calls = args ? [{ id: crypto.randomUUID(), name: tool.name, args }] : [];
        return { generations: [{ text: "", message: new AIMessage({ content: args ? "" : heard, tool_calls }) }] };
      }
    }
    const agent = createAgent({ model: new Model({}), tools: [forLangChain(tool)] });
    return (await agent.invoke({ messages: ["Go"] }, { signal })).messages.at(-1).text;
  },

  async "the OpenAI Agents SDK"(tool, signal, offered) {
    const model = {
      async getResponse({ input, tools: [{ name, description, parameters }] }) {
        offered({ name, description, schema: parameters });
        const heard = input.at(-1).output?.text;
        const args = nextInput(heard);
        // In strict mode a model gives every field, and null for those that it leaves out.
        const json = JSON.stringify({ task_id: null, context_id: null, ...args });
        const item = args
          ? { type: "function_call", callId: crypto.randomUUID(), name, arguments: json }
          : {
              type: "message",
              role: "assistant",
              status: "completed",
              content: [{ type: "output_text", text: heard }],
            };
        return { usage: new Usage(), output: [item] };
      },
    };
    const agent = new OpenAiAgent({ name: "planner", model, tools: [forOpenAi(tool)] });
    return (await new Runner({ tracingDisabled: true }).run(agent, "Go", { signal })).finalOutput;
  },

  async Mastra(tool, abortSignal, offered) {
    const model = new MockLanguageModelV3({
      async doGenerate({ prompt, tools: [{ name, description, inputSchema }] }) {
        offered({ name, description, schema: inputSchema });
        const heard = prompt.at(-1).content.at(-1).output?.value;
        const args = nextInput(heard);
        const content = args
          ? { type: "tool-call", toolCallId: crypto.randomUUID(), toolName: name, input: JSON.stringify(args) }
          : { type: "text", text: heard };
        const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
        return { content: [content], finishReason: { unified: args ? "tool-calls" : "stop" }, usage, warnings: [] };
      },
    });
    return (await inMastra(tool, model).generate("Go", { abortSignal })).text;
  },
};

describe.each(Object.entries(orchestrators))("the tool in %s", (_, orchestrate) => {
  test("lets a model ask, and answer the agent's question", async () => {
    const { tool, states } = await start(demoScript);
    const offered = vi.fn();
    expect(await orchestrate(tool, undefined, offered)).toMatch(/^status: completed.*>\nLisbon\n</s);
    expect(await states()).toEqual(["TASK_STATE_COMPLETED"]);
    const [{ name, description, schema }] = offered.mock.lastCall;
    expect([name, description]).toEqual([tool.name, tool.description]);
    expect(Object.keys(schema.properties)).toEqual(["message", "task_id", "context_id"]);
  });

  test("cancels the task when the framework's run is aborted", async () => {
    const controller = new AbortController();
    const { tool, states } = await start(() => {
      controller.abort();
      return FOREVER;
    });
    await Promise.allSettled([orchestrate(tool, controller.signal, () => {})]);
    await expect.poll(states, { timeout: 10_000 }).toEqual(["TASK_STATE_CANCELED"]);
  });
});

describe("in LangGraph", () => {
  const thread = { configurable: { thread_id: "1" } };

  test("the function itself is refused as a node, and sends nothing", async () => {
    const { remote, mock } = await start(demoScript);
    await expect(
      mistakenGraph(remote)
        .compile()
        .invoke({ messages: ["secret"] }),
    ).rejects.toThrow("asNode()");
    expect(mock.requests).toEqual([]);
  });

  test("a node sends only the last message, appends the answer, and keeps one context for each thread", async () => {
    const { remote, mock } = await start(demoScript);
    const graph = chatGraph(remote).compile({ checkpointer: new MemorySaver() });
    await graph.invoke({ messages: ["private", "one"] }, thread);
    const { messages } = await graph.invoke({ messages: ["two"] }, thread);
    await graph.invoke({ messages: ["three"] }, { configurable: { thread_id: "2" } });
    expect(messages.map(({ type, text }) => `${type} ${text}`)).toEqual([
      "human private",
      "human one",
      "ai one",
      "human two",
      "ai two",
    ]);
    expect(mock.requests.map(({ request: { message } }) => [message.parts, message.contextId])).toEqual([
      [[{ text: "one" }], undefined],
      [[{ text: "two" }], messages[2].response_metadata.a2a_context_id],
      [[{ text: "three" }], undefined],
    ]);
  });

  test("a message's pictures and files are sent as files, and a model's reasoning is not sent", async () => {
    const { remote, mock } = await start(() => "seen");
    const content = [
      { type: "reasoning", reasoning: "private" },
      { type: "text", text: "Look" },
      { type: "image_url", image_url: { url: "data:image/png;base64,YWJj" } },
      { type: "image_url", image_url: { url: "https://files.example/a.png" } },
      { type: "image_url", image_url: "data:image/png;base64,YWJj" },
      { type: "file", data: Buffer.from("abc"), mimeType: "text/csv", metadata: { filename: "a.csv" } },
    ];
    await chatGraph(remote)
      .compile()
      .invoke({ messages: [new HumanMessage({ content })] });
    expect(mock.requests[0].request.message.parts).toEqual([
      { text: "Look" },
      { raw: "YWJj", mediaType: "image/png" },
      { url: "https://files.example/a.png" },
      { raw: "YWJj", mediaType: "image/png" },
      { raw: "YWJj", mediaType: "text/csv", filename: "a.csv" },
    ]);
  });

  test('streamMode "messages" gives the answer as it is written, once, under the id that the state keeps', async () => {
    const { promise: heard, resolve: hear } = Promise.withResolvers();
    const { remote } = await start(async function* () {
      yield "Lisbon";
      await heard;
      yield " in May";
      yield { data: { nights: 3 } };
    });
    const graph = chatGraph(remote).compile({ checkpointer: new MemorySaver() });
    const chunks = [];
    for await (const [chunk, about] of await graph.stream(
      { messages: ["Go"] },
      { ...thread, streamMode: "messages" },
    )) {
      chunks.push([chunk.type, chunk.text, chunk.id, about.langgraph_node]);
      hear();
    }
    const kept = (await graph.getState(thread)).values.messages.at(-1);
    const texts = ["Lisbon", " in May", '\n{"nights":3}'];
    expect(chunks).toEqual(texts.map((text) => ["ai", text, kept.id, "travel"]));
    expect([AIMessage.isInstance(kept), kept.text]).toEqual([true, texts.join("")]);
  });

  test("streamEvents shows the answer as a model's, and a failed task still throws", async () => {
    const { remote } = await start(demoScript);
    const graph = chatGraph(remote).compile();
    const events = await Array.fromAsync(graph.streamEvents({ messages: ["one two"] }, { version: "v2" }));
    const pieces = events.filter(({ event }) => event === "on_chat_model_stream").map(({ data }) => data.chunk.text);
    expect(pieces.join("")).toBe("one two");
    const failing = Array.fromAsync(await graph.stream({ messages: ["fail"] }, { streamMode: "messages" }));
    await expect(failing).rejects.toThrow("ended as failed");
  });

  test("`input` and `output` fit a node to a state of one's own", async () => {
    const { remote } = await start(demoScript, { output: z.object({ total: z.number() }) });
    expect(await priceGraph(remote).compile().invoke({ count: 4 })).toEqual({ count: 4, total: 8 });
  });

  test("two questions pass through interrupt(), and one task gets both answers", async () => {
    const { remote, states } = await start(({ text, task }) =>
      text === "Plan"
        ? { ask: "Where?" }
        : text === "Lisbon"
          ? { ask: "When?" }
          : `${task.history.filter(({ role }) => role === "ROLE_USER").map(({ parts }) => parts[0].text)},${text}`,
    );
    const checkpointer = new MemorySaver();
    // A new graph for each step, so that only the checkpoint carries the task.
    const graph = () =>
      chatGraph(remote)
        .addNode("ask", ({ messages }) => ({ messages: [new HumanMessage(interrupt(messages.at(-1).text))] }))
        .addConditionalEdges("travel", ({ messages }) => (messages.at(-1).response_metadata.a2a_task_id ? "ask" : END))
        .addEdge("ask", "travel")
        .compile({ checkpointer });
    expect((await graph().invoke({ messages: ["Plan"] }, thread)).__interrupt__[0].value).toBe("Where?");
    expect((await graph().invoke(new Command({ resume: "Lisbon" }), thread)).__interrupt__[0].value).toBe("When?");
    expect((await graph().invoke(new Command({ resume: "May" }), thread)).messages.at(-1).text).toBe("Plan,Lisbon,May");
    expect(await states()).toEqual(["TASK_STATE_COMPLETED"]);
  });

  test("aborting the graph cancels the task", async () => {
    const controller = new AbortController();
    const { remote, states } = await start(() => {
      controller.abort();
      return FOREVER;
    });
    await expect(
      chatGraph(remote)
        .compile()
        .invoke({ messages: ["Go"] }, { signal: controller.signal }),
    ).rejects.toThrow();
    await expect.poll(states, { timeout: 10_000 }).toEqual(["TASK_STATE_CANCELED"]);
  });
});
