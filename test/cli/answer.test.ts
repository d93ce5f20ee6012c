import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { faultyAgent } from "../support/server.js";
import { cli, cliJson, folder, mock, start } from "./command.js";

const ids = { taskId: "t", contextId: "c" };
const IDS = "Task ID: t\nContext ID: c\n";
const said = (messageId, text) => ({ messageId, role: "ROLE_AGENT", parts: [{ text }] });
const status = (state, message?) => ({ statusUpdate: { ...ids, status: { state: `TASK_STATE_${state}`, message } } });
const chunk = (artifactId, parts, append = false, name?) => ({
  artifactUpdate: { ...ids, artifact: { artifactId, name, parts }, append },
});
const START = { task: { id: "t", contextId: "c", status: { state: "TASK_STATE_WORKING" } } };

async function printed(events, ...flags) {
  const agent = await faultyAgent("JSONRPC", (call) => call.events(START, ...events).then(call.end));
  return (await cli(["send", "x", "-a", agent.url, ...flags])).stdout;
}

const textBlocks = (output) => [...output.matchAll(/^Text:\n {2}(.*?)\n\n/gms)].map(([, text]) => text);

const TOKENS = ["It ", "is ", "very ", "very ", "warm."];
const WHOLE = TOKENS.join("");
const THOUGHT = { text: "Let me look.", metadata: { adk_thought: true } };
const CALL = { data: { name: "weather" }, metadata: { adk_type: "function_call" } };

describe.each([[[]], [["--stream"]]])("send %j", (flags) => {
  it.each([
    [
      "chunks, then the whole again",
      [...TOKENS.map((text) => chunk("a", [{ text }], true)), chunk("a", [{ text: WHOLE }])],
    ],
    ["an artifact for each token", TOKENS.map((text, index) => chunk(`a${index}`, [{ text }], false, "answer"))],
    ["messages under one id", TOKENS.map((text) => ({ message: { ...said("m", text), ...ids } }))],
    [
      "statuses under one id, then an artifact",
      [...TOKENS.map((text) => status("WORKING", said("m", text))), chunk("a", [{ text: WHOLE }])],
    ],
  ])("prints one block for an answer sent as %s", async (_, events) => {
    const output = await printed([...events, status("COMPLETED", said("end", WHOLE))], ...flags);
    expect([textBlocks(output), output.includes("Progress")]).toEqual([[WHOLE], false]);
  });

  it("sets reasoning apart, counts tool parts, and shows them under --verbose", async () => {
    const events = [chunk("a", [THOUGHT, CALL, { text: WHOLE }]), status("COMPLETED")];
    const output = await printed(events, ...flags);
    expect(output).toContain(
      `Reasoning:\n  Let me look.\n\nArtifact: a\nText:\n  ${WHOLE}\n\nTool parts: 1, shown by --verbose\n`,
    );
    expect(await printed(events, ...flags, "--verbose")).toContain('"name": "weather"');
  });

  it("keeps two artifacts apart, and the remark that came with them", async () => {
    const closed = (id, text) => ({ artifactUpdate: { ...chunk(id, [{ text }]).artifactUpdate, lastChunk: true } });
    const output = await printed(
      [closed("a", "One."), closed("b", "Two."), status("COMPLETED", said("m", "Enjoy"))],
      ...flags,
    );
    expect(output).toContain("Artifact: a\nText:\n  One.\n\nArtifact: b\nText:\n  Two.\n\n");
    expect(output).toContain("Message: ROLE_AGENT\nText:\n  Enjoy\n\n");
  });

  it("shows a question with the draft that it is about", async () => {
    const draft = chunk("a", [{ text: "Dear Sam," }, { data: { to: "Sam" } }]);
    const output = await printed([draft, status("INPUT_REQUIRED", said("m", "Send it?"))], ...flags);
    for (const piece of ["Dear Sam,", '"to": "Sam"', "Send it?"]) expect(output.split(piece)).toHaveLength(2);
  });
});

it("streams a progress line as a field, not as the answer", async () => {
  const events = [status("WORKING", said("m", "Searching...")), chunk("a", [{ text: WHOLE }]), status("COMPLETED")];
  expect(await printed(events, "--stream")).toBe(
    `${IDS}State: TASK_STATE_WORKING\nProgress: Searching...\nArtifact: a\nText:\n  ${WHOLE}\n\n${IDS}State: TASK_STATE_COMPLETED\n`,
  );
});

it("streams a progress line while the agent is silent", async () => {
  const agent = await faultyAgent("JSONRPC", (call) =>
    call.events(START, status("WORKING", said("m", "Searching..."))),
  );
  const running = start(["send", "x", "--stream", "-a", agent.url]);
  await running.shows("Progress: Searching...\n");
  await agent.calls[0].events(
    chunk("a", [{ text: "a\r" }]),
    chunk("a", [{ text: "\nb\n" }], true),
    status("COMPLETED"),
  );
  expect((await running.ended).stdout).toContain("Text:\n  a\n  b\n\nTask ID");
});

it("gives a follow-up's own answer, and task get the whole task", async () => {
  const { url } = await mock(function* ({ task }) {
    if (task) return { message: "Not booked." };
    yield { data: { booked: true } };
    return { ask: "Keep it?" };
  });
  const { id } = (await cliJson(["send", "book", "-a", url])).json.task;
  const { stdout } = await cli(["send", "no", "--task-id", id, "-a", url]);
  expect([textBlocks(stdout), stdout.includes('"booked"')]).toEqual([["Not booked."], false]);
  expect((await cli(["task", "get", id, "-a", url])).stdout).toMatch(/Not booked\..*"booked": true/s);
});

it("saves an artifact without its reasoning and tool calls", async () => {
  const { url } = await mock(() => ({ artifact: { artifactId: "a", parts: [THOUGHT, CALL, { text: WHOLE }] } }));
  const cwd = folder();
  const { id } = (await cliJson(["send", "x", "-a", url])).json.task;
  const { json, stderr } = await cliJson(["task", "download", id, "-a", url], { cwd });
  expect(json.files.map(({ path }) => readFileSync(join(cwd, path), "utf8"))).toEqual([WHOLE]);
  expect(stderr).toContain("were not saved");
});
