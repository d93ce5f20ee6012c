import { describe, expect, test } from "vitest";
import { collect } from "../support/payloads.js";
import { faultyAgent } from "../support/server.js";
import { agentThatSends, chunk, done, message, says, status } from "./scripted.js";

const one = { messageId: "same" };
const thought = (text, key = "adk_thought") => ({ text, metadata: { [key]: true } });
const tool = (type, data, key = "adk_type", text?) => ({ ...(text ? { text } : { data }), metadata: { [key]: type } });
const scratch = (text) => chunk("s", { text, metadata: { adk_partial: true } }, { metadata: { adk_partial: true } });
const partial = { adk_partial: true };
const more = { append: true };
const cumulative = (tokens, as?) => tokens.map((_, index) => says(tokens.slice(0, index + 1).join(""), as));

const SCRIPTS = {
  Latin: ["The", " bus", " is", " very", " very", " late", "."],
  "Latin, split inside its first word": ["Hel", "lo", "!", " How", " are", " you", "?"],
  Cyrillic: ["Авто", "бус ", "опаз", "дывает."],
  Arabic: ["الحافلة", " متأخرة", " جدًا", "."],
  Devanagari: ["बस", " दे", "र", " से", " है।"],
  Chinese: ["公交", "车", "晚点", "了", "十分钟", "。"],
  Japanese: ["バス", "は", "遅れ", "ています", "。"],
  Thai: ["รถ", "เมล์", "มา", "สาย"],
  "Markdown and numbers": ["1", "10", " **", "**", "\n", "\n", "ok"],
  "whole lines": ["# Buses\n", "- 9:40\n", "- 10:40", "\n\nEnd"],
  "half characters": ["On time \ud83d", "\ude8c", " \ud83d", "\ude8c"],
};

const TOKEN_KINDS = {
  "chunks of an artifact": (tokens) => [...tokens.map((text, index) => chunk("a", text, { append: index > 0 })), done],
  statuses: (tokens) => [...tokens.map((text) => says(text)), done],
  "statuses under one id": (tokens) => [...tokens.map((text) => says(text, one)), done],
  "statuses, then whole in an artifact": (tokens) => [
    ...tokens.map((text) => says(text)),
    chunk("a", tokens.join("")),
    done,
  ],
  "statuses, then whole in the final status": (tokens) => [
    ...tokens.map((text) => says(text)),
    status("COMPLETED", tokens.join("")),
  ],
  "statuses, then again in an artifact's chunks": (tokens) => [
    ...tokens.map((text) => says(text)),
    ...tokens.map((text, index) => chunk("a", text, { append: index > 0 })),
    done,
  ],
  "partial statuses, then whole in a status and an artifact": (tokens) => [
    ...tokens.map((text) => says(text, { metadata: partial })),
    says(tokens.join("")),
    chunk("a", tokens.join("")),
    done,
  ],
  "the text so far in each status": (tokens) => [...cumulative(tokens, one), done],
  "the text so far in one artifact": (tokens) => [
    ...tokens.map((_, index) => chunk("a", tokens.slice(0, index + 1).join(""))),
    done,
  ],
  "a scratch artifact, then whole in another": (tokens) => [...tokens.map(scratch), chunk("a", tokens.join("")), done],
  "an artifact for each token": (tokens) => [
    ...tokens.map((text, index) => chunk(`a${index}`, text, { name: "answer" })),
    done,
  ],
};

const call = { id: "c1", name: "book", args: {} };
const OTHER_KINDS = [
  [
    "progress lines that end in a line break",
    [says("Step 1 done\n"), says("Step 2 done\n"), chunk("a", "09:40"), done],
    { text: "09:40" },
  ],
  [
    "an answer in whole lines",
    [says("Step 1 is this\n"), says("Step 2 is that\n"), done],
    { text: "Step 1 is this\nStep 2 is that\n" },
  ],
  [
    "two files",
    [
      chunk("a", "host: a\n", { name: "dev" }),
      chunk("a", "port: 1\n", { name: "dev", ...more, lastChunk: true }),
      chunk("b", "host: b\nport: 1\ntls: on", { name: "prod" }),
      done,
    ],
    { text: "host: a\nport: 1\n\nhost: b\nport: 1\ntls: on" },
  ],
  [
    "progress lines and an artifact",
    [says("Reading the timetable"), says("Checking the tide"), chunk("a", "09:40"), status("COMPLETED", "Done")],
    { text: "09:40" },
  ],
  [
    "progress lines in Chinese",
    [says("正在查询时刻表"), says("正在检查潮汐"), chunk("a", "九点四十分"), done],
    { text: "九点四十分" },
  ],
  [
    "a progress line that is sent again",
    [says("Still working", one), says("Still working", one), chunk("a", "09:40"), done],
    { text: "09:40" },
  ],
  [
    "whole messages",
    [says("Let me check."), says("It leaves at 09:40."), done],
    { text: "Let me check.It leaves at 09:40." },
  ],
  [
    "a last token in the final status, marked as one",
    [says("It ", one), says("leaves ", one), status("COMPLETED", "now.", { ...one, metadata: partial })],
    { text: "It leaves now." },
  ],
  [
    "two equal artifacts",
    [chunk("a", "Pay 100 now"), chunk("b", "Pay 100 now"), done],
    { text: "Pay 100 now\nPay 100 now" },
  ],
  [
    "artifacts that take turns",
    [chunk("a", "one "), chunk("b", "uno "), chunk("a", "two", more), chunk("b", "dos", more), done],
    { text: "one two\nuno dos" },
  ],
  [
    "a closing artifact that repeats another's chunks",
    [chunk("a", "It leaves "), chunk("a", "at 9", more), chunk("b", "It leaves at 9."), done],
    { text: "It leaves at 9." },
  ],
  [
    "equal tokens that each move to a new artifact, then the whole",
    [
      ...["No,", " no", " no"].map((text, index) => chunk(`a${index}`, text, { ...more, metadata: partial })),
      chunk("b", "No, no no.", { lastChunk: true }),
      done,
    ],
    { text: "No, no no." },
  ],
  [
    "data beside words",
    [says("Here it is."), chunk("a", { data: { n: 1 } }), done],
    { text: "Here it is.", data: { n: 1 } },
  ],
  [
    "data in the final status",
    [chunk("a", "Booked"), status("COMPLETED", { data: { n: 1 } })],
    { text: "Booked", data: { n: 1 } },
  ],
  ...["adk_", "kagent_", ""].map((prefix) => [
    `reasoning and tools with the prefix "${prefix}"`,
    [
      says(thought("They want a time. ", `${prefix}thought`)),
      says(tool("function_call", call, `${prefix}type`)),
      says(tool("function_response", { rows: 1 }, `${prefix}type`)),
      chunk("a", [
        thought("They want a time. ", `${prefix}thought`),
        tool("code_execution_result", {}, `${prefix}type`),
        "09:40",
      ]),
      done,
    ],
    { text: "09:40", reasoning: "They want a time. ", parts: [{ text: "09:40" }] },
  ]),
  [
    "Agno's reasoning",
    [
      says("Step one", { metadata: { agno_content_category: "reasoning" } }),
      says("Step two", { metadata: { agno_content_category: "reasoning" } }),
      says("09:40"),
      done,
    ],
    { text: "09:40", reasoning: "Step oneStep two" },
  ],
  [
    "AgentScope's blocks",
    [
      chunk("a", tool("thinking", undefined, "_agentscope_block_type", "Pier two.")),
      chunk("a", tool("tool_use", call, "_agentscope_block_type"), more),
      chunk("a", tool("tool_result", { rows: 1 }, "_agentscope_block_type"), more),
      chunk("a", tool("text", undefined, "_agentscope_block_type", "09:40"), more),
      done,
    ],
    { text: "09:40", reasoning: "Pier two." },
  ],
  [
    "JiuwenSwarm's reasoning",
    [says(thought("Pier", "jiuwen_thought")), says(thought(" two.", "jiuwen_thought")), chunk("a", "09:40"), done],
    { text: "09:40", reasoning: "Pier two." },
  ],
  [
    "LangGraph's tool traffic",
    [says({ data: { tool_calls: [call] } }), says([" 12 rows", { data: { tool_results: [{}] } }]), says("09:40"), done],
    { text: "09:40" },
  ],
  [
    "an artifact whose data happens to be called tool_calls",
    [chunk("a", { data: { tool_calls: [] } }), done],
    { text: "", data: { tool_calls: [] } },
  ],
  ["a cancel after progress lines", [says("Reading"), says("Checking"), status("CANCELED")], { text: "" }],
  ["a cancel after some output", [chunk("a", "It leaves"), status("CANCELED", "Stopped")], { text: "It leaves" }],
  [
    "a question that is a tool call",
    [chunk("a", "Shall I?"), status("INPUT_REQUIRED", tool("function_call", call))],
    { text: "Shall I?", data: call },
  ],
  [
    "a failure after a draft",
    [chunk("a", "Draft"), status("FAILED", "Out of seats")],
    { text: "Out of seats" },
    "Draft\nOut of seats",
  ],
];

const joined = (updates, key) => updates.map((update) => update[key]).join("");

describe.each(["1.0", "0.3"])("protocol %s", (version) => {
  async function expectAnswer(events, answer, streamed = answer.text, statusTokens = false) {
    const agent = await agentThatSends(events, version, { statusTokens });
    const want = { data: undefined, reasoning: "", ...answer };
    expect(await agent.send("hi")).toMatchObject(want);
    expect(await agent.send("hi", { streaming: false })).toMatchObject(want);
    const given = {};
    for (const streaming of [true, false]) {
      const run = agent.stream("hi", { streaming });
      const updates = await collect(run);
      expect(await run.result()).toMatchObject(want);
      expect([streaming, joined(updates, "answerText"), joined(updates, "reasoning")]).toEqual([
        streaming,
        streamed,
        want.reasoning,
      ]);
      given[streaming] = updates.map(({ answerText }) => answerText).filter(Boolean);
    }
    return given.true;
  }

  describe.each(Object.entries(TOKEN_KINDS))("tokens as %s", (kind, eventsFor) => {
    test.each(Object.entries(SCRIPTS))("in %s", async (_, tokens) => {
      const answer = { text: tokens.join("") };
      const isUnmarked = /^statuses(,|$)/.test(kind);
      if (isUnmarked) await expectAnswer(eventsFor(tokens), answer);
      const pieces = await expectAnswer(eventsFor(tokens), answer, undefined, isUnmarked);
      expect(pieces.length).toBeGreaterThan(1);
      expect(pieces.filter((piece) => !piece.isWellFormed())).toEqual([]);
    });
  });

  test.each(OTHER_KINDS)("%s", async (_, events, answer, streamed?) => {
    await expectAnswer(events, answer, typeof streamed === "string" ? streamed : undefined);
  });

  test("Gemini CLI's thoughts and tools are marked on the event", async () => {
    const as = (kind) => ({ coderAgent: { kind } });
    const events = [
      says({ data: { subject: "Plan", description: "Read it" } }, one, as("thought")),
      says("I will ", one, as("text-content")),
      says({ data: { status: "done" } }, {}, as("tool-call-update")),
      says("edit it.", one, as("text-content")),
      says({ data: call }, {}, as("tool-call-confirmation")),
      status("INPUT_REQUIRED"),
    ];
    const result = await (await agentThatSends(events, version)).send("hi");
    expect(result).toMatchObject({ text: "I will edit it.", reasoning: "Plan\nRead it\n", data: call });
  });

  test("an update has the new parts, tool calls included, and tells progress from the answer", async () => {
    const file = { url: "https://files.example/a" };
    const events = [says("Looking it up"), chunk("a", [tool("function_call", call), "Here", file]), done];
    const updates = await collect((await agentThatSends(events, version)).stream("hi"));
    expect(updates.slice(1, 3)).toMatchObject([
      { text: "Looking it up", progress: "Looking it up", answerText: "" },
      {
        text: "Here",
        progress: "",
        answerText: "Here",
        data: undefined,
        parts: [{ data: call }, { text: "Here" }, file],
        answerParts: [file],
      },
    ]);
  });
});

describe("a stream with no task", () => {
  const token = (text) => ({ message: message(text, one) });

  test("gives each token as it comes", async () => {
    const server = await faultyAgent("JSONRPC", (call) => call.events(token("a "), token("b ")));
    const run = (await server.connect()).stream("hi");
    const seen = [];
    for await (const text of run.textStream) {
      seen.push(text);
      await (seen.length === 1 ? server.calls[0].events(token("c")) : server.calls[0].end());
    }
    expect(seen).toEqual(["a b ", "c"]);
    expect(await run.result()).toMatchObject({
      ok: true,
      text: "a b c",
      message: { parts: [{ text: "a " }, { text: "b " }, { text: "c" }] },
    });
  });

  test("that is cut has no answer", async () => {
    const server = await faultyAgent("JSONRPC", (call) => call.events(token("a ")).then(call.cut));
    await expect((await server.connect()).send("hi")).rejects.toThrow("cut off");
  });

  test("that is left open ends after limits.idleMs", async () => {
    const server = await faultyAgent("JSONRPC", (call) => call.events(token("Hello")));
    const run = (await server.connect({ limits: { idleMs: 100 } })).stream("hi");
    expect(joined(await collect(run), "answerText")).toBe("Hello");
    expect(await run.result()).toMatchObject({ ok: true, text: "Hello" });
  });
});
