import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { ambitiousProto, EVERY_SCALAR, facts } from "../codegen/revision.js";
import { startRevisedAgent } from "./generate-agent.js";
import { installInto, ROOT, run } from "./install.js";

const project = await installInto(join(inject("scratch"), "generating"), inject("tarball"));
const write = (name, text) => writeFileSync(join(project, name), text);
const cli = (...args) => spawnSync("npx", ["--no", "typed-a2a", ...args], { cwd: project, encoding: "utf8" });
const generate = (...args) => cli("generate", ...args);
write("a2a.proto", ambitiousProto);
write("a2a.facts.json", JSON.stringify(facts));

const numbers = Object.fromEntries(Object.entries(EVERY_SCALAR).map(([type, value]) => [`${type}Value`, value]));
const dream = {
  length: "-1.500s",
  scenes: [{ status: "STATUS_VIVID", dream: { room: "hall" } }],
  numbers: { ...numbers, steps: [-1, 0, 2] },
  floor: 0,
  calm: false,
};

const PROGRAM = `
import { A2AError } from "typed-a2a";
import { type Agent, connect, type Dream, type Result, validate } from "./a2a/index.js";

const seed: Dream = ${JSON.stringify(dream)};
const codeOf = (error: unknown) => error instanceof A2AError && (error.code === "TICK_MISMATCH" ? "stale" : error.code);
const calls = [];
for (const binding of ["JSONRPC", "HTTP+JSON", "GRPC"] as const) {
  const agent: Agent = await connect(process.argv[2] ?? "", { binding });
  const message = { messageId: "m", role: "ROLE_USER" as const, parts: [{ text: "Sleep." }] };
  const result: Result = await agent.send({ text: "Sleep.", whisper: "zz" }, { configuration: { ifTick: "7" } });
  const ticks: string | undefined = result.task?.tickCount;
  const isDozing = result.state === "TASK_STATE_DOZING" && result.settled;
  const { nap } = await agent.dozeTask({ taskId: "t", nap: { depth: "NAP_DEPTH_LIGHT" } });
  const dreams: Dream[] = [];
  for await (const each of agent.watchDreams({ seed })) dreams.push(each);
  const found = await agent.getNap({ taskId: "t", afterTick: ticks ?? "", like: { alarms: ["1", "-1"] } });
  const stale = await agent.sendMessage({ message, configuration: { ifTick: "1" } }).catch(codeOf);
  // @ts-expect-error: an int64 is a string.
  const mistyped = await agent.sendMessage({ message, configuration: { ifTick: 1 } }).catch(codeOf);
  calls.push({ ticks, isDozing, nap, found, dreams, stale, mistyped, converses: "converse" in agent });
  await agent.close();
}
// @ts-expect-error: they are of one oneof.
const rivals: Dream = { room: "hall", floor: 1 };
const circular: Dream = { scenes: [] };
circular.scenes?.push({ dream: circular });
const tooLarge = { numbers: { uint64Value: "18446744073709551616" } };
const valid = [seed, {}, rivals, circular, { length: "PT1S" }, tooLarge].map((each) => validate("Dream", each).ok);
console.log(JSON.stringify({ calls, valid }));
`;

const MOCKED = `
import { writeFileSync } from "node:fs";
import { chatHandler } from "typed-a2a/ai";
import { pushHandler } from "typed-a2a/push";
import { mockAgent } from "typed-a2a/testing";
import { connect, lazyAgent, parse, protocol } from "./a2a/index.js";

const mock = await mockAgent(({ message }) => ({ text: "Heard.", shout: message.parts[0]?.whisper ?? "" }), { protocol });
const shouts = [];
for (const binding of ["JSONRPC", "HTTP+JSON"] as const) {
  const agent = await connect(mock.url, { binding });
  const result = await agent.send({ text: "Sleep.", whisper: "zz" }, { configuration: { ifTick: "7" } });
  shouts.push(result.parts[0]?.shout);
  writeFileSync("task.json", JSON.stringify(result.task));
  await agent.close();
}
const lazy = lazyAgent(mock.url);
shouts.push((await lazy.send({ text: "Sleep.", whisper: "later" })).parts[0]?.shout);
const { POST } = chatHandler({ agent: lazy, user: () => ({ id: "ann" }) });
const body = JSON.stringify({ id: "chat", message: { role: "user", parts: [{ type: "text", text: "Sleep." }] } });
shouts.push(/Heard/.exec(await (await POST(new Request(mock.url, { method: "POST", body }))).text())?.[0]);
pushHandler({ protocol, secret: "s", agent: lazy, onSettled: ({ task }) => task?.tickCount });
writeFileSync("request.json", JSON.stringify(mock.requests[0]?.request));
await mock.close();

const ticks: (string | undefined)[] = [];
const hook = pushHandler({ protocol, token: "t", onUpdate: ({ event }) => void ticks.push(event.task?.tickCount) });
const task = { id: "t", contextId: "c", status: { state: "TASK_STATE_DOZING" }, tickCount: "8" };
const headers = { "content-type": "application/json", "x-a2a-notification-token": "t" };
await hook(new Request(mock.url, { method: "POST", headers, body: JSON.stringify({ task }) }));
const parsed = parse("Task", { ...task, tickCount: 9 });
ticks.push(parsed.ok ? parsed.value.tickCount : undefined);
console.log(JSON.stringify({ shouts, ticks }));
`;

/** Compiles a program that imports the generated module, with every check that a project may have turned on. */
async function compile(name, program) {
  write(`src/${name}.ts`, program);
  const strictest =
    "strict exactOptionalPropertyTypes noUncheckedIndexedAccess noUnusedLocals noUnusedParameters verbatimModuleSyntax isolatedModules erasableSyntaxOnly noPropertyAccessFromIndexSignature declaration";
  const flags = `${strictest.replace(/\w+/g, "--$&")} --module nodenext --target es2022 --outDir out`.split(" ");
  await run(project, process.execPath, join(ROOT, "node_modules/typescript/bin/tsc"), ...flags, `src/${name}.ts`);
  return `out/${name}.js`;
}

test("the error for a library that is missing or too old gives the one command that installs both", async () => {
  const peers = ["json-schema-to-typescript", "protobufjs", "quicktype-core"];
  expect(peers.filter((name) => existsSync(join(project, "node_modules", name)))).toEqual([]);
  const command = "npm install --save-dev json-schema-to-typescript@16 protobufjs@8";
  expect(generate("a2a.proto", "--out", "src/a2a")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(command),
  });

  await run(project, "npm", "install", "--prefer-offline", "--save-dev", "protobufjs@6");
  const { stderr } = generate("a2a.proto", "--out", "src/a2a");
  expect(stderr).toMatch(/protobufjs 7 or later \(6\.[\d.]+ is installed\)/);
  expect(stderr).toContain(command);
  expect(existsSync(join(project, "src"))).toBe(false);
  await run(project, ...command.split(" "));
  await run(project, "npm", "install", "--prefer-offline", "@grpc/grpc-js", "@bufbuild/protobuf", "@types/node@20");
});

test("it reports the changes, warns of the method that it skips, and then checks", () => {
  expect(generate("a2a.proto", "--out", "src/a2a")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("added Task.tickCount: int64"),
    stderr: expect.stringContaining("Skipped the method Converse"),
  });
  expect(generate("a2a.proto", "--out", "src/a2a", "--check").status).toBe(0);
  const index = join(project, "src/a2a/index.ts");
  const written = readFileSync(index, "utf8");
  appendFileSync(index, "// mine\n");
  expect(generate("a2a.proto", "--out", "src/a2a", "--check").status).toBe(1);
  generate("a2a.proto", "--out", "src/a2a");
  expect(readFileSync(index, "utf8")).toBe(written);
});

test("a program compiles against the new fields and methods, and runs on every binding", async () => {
  const program = await compile("program", PROGRAM);
  const agent = await startRevisedAgent(ambitiousProto);
  onTestFinished(agent.close);
  const call = {
    ticks: "9007199254740993",
    isDozing: true,
    nap: { depth: "NAP_DEPTH_LIGHT" },
    found: { alarms: ["9007199254740993", "1", "-1"] },
    dreams: [dream, { room: "attic" }],
    stale: "stale",
    mistyped: "INVALID_INPUT",
    converses: false,
  };
  expect(JSON.parse(await run(project, process.execPath, program, agent.url))).toEqual({
    calls: [call, call, call],
    valid: [true, true, false, false, false, false],
  });
  const requests = (name) => agent.seen.filter(([method]) => method.startsWith(name)).map(([, request]) => request);
  expect(requests("Send").map(({ configuration }) => configuration.ifTick)).toEqual(["7", "1", "7", "1", "7", "1"]);
  const whispers = requests("Send").flatMap(({ message }) => message.parts[0].whisper ?? []);
  expect(whispers).toEqual(["zz", "zz", "zz"]);
  const inProtobuf = { ...dream, length: { seconds: "-1", nanos: -500_000_000 } };
  expect(requests("Watch").map(({ seed }) => seed)).toEqual([dream, dream, inProtobuf]);
  expect([...agent.versions]).toEqual(["1.1"]);
});

test("the mock, a webhook and the validate command each take the revision", async () => {
  const output = await run(project, process.execPath, await compile("mocked", MOCKED));
  expect(JSON.parse(output)).toEqual({ shouts: ["zz", "zz", "later", "Heard"], ticks: ["8", "9"] });
  for (const [file, field] of [
    ["request.json", "ifTick"],
    ["task.json", "shout"],
  ]) {
    expect(cli("validate", file)).toMatchObject({ status: 1, stdout: expect.stringContaining(field) });
    expect(cli("validate", "--schema", "src/a2a/a2a-schema.json", file)).toMatchObject({ status: 0 });
  }
  write("mistyped.json", readFileSync(join(project, "request.json"), "utf8").replace('"ifTick":"7"', '"ifTick":"x"'));
  expect(cli("validate", "--schema", "src/a2a/a2a-schema.json", "mistyped.json")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("ifTick"),
  });
});
