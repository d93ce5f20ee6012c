import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { ambitiousProto, EVERY_SCALAR, facts } from "../codegen/revision.js";
import { startRevisedAgent } from "./generate-agent.js";
import { installInto, ROOT, run } from "./install.js";

const project = await installInto(join(inject("scratch"), "generating"), inject("tarball"));
const write = (name, text) => writeFileSync(join(project, name), text);
const generate = (...args) =>
  spawnSync("npx", ["--no", "typed-a2a", "generate", ...args], { cwd: project, encoding: "utf8" });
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

test("the generator's library is not installed until it is needed, and the error gives the command", async () => {
  expect(["protobufjs", "quicktype-core"].filter((name) => existsSync(join(project, "node_modules", name)))).toEqual(
    [],
  );
  const { status, stderr } = generate("a2a.proto", "--out", "src/a2a");
  expect([status, existsSync(join(project, "src"))]).toEqual([2, false]);
  const [command] = /npm install --save-dev \S+/.exec(stderr);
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
  write("src/program.ts", PROGRAM);
  const strictest =
    "strict exactOptionalPropertyTypes noUncheckedIndexedAccess noUnusedLocals noUnusedParameters verbatimModuleSyntax isolatedModules erasableSyntaxOnly noPropertyAccessFromIndexSignature declaration";
  const flags = strictest.split(" ").map((flag) => `--${flag}`);
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  await run(
    project,
    process.execPath,
    tsc,
    ...flags,
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "--outDir",
    "out",
    "src/program.ts",
  );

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
  expect(JSON.parse(await run(project, process.execPath, "out/program.js", agent.url))).toEqual({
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
