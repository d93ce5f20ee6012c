import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { HTTP_BINDINGS, open } from "../support/server.js";
import { asked, cli, cliJson, folder, jsonLines, mock, official } from "./command.js";

describe.each([...HTTP_BINDINGS, "GRPC"])("against the official server on %s", (binding) => {
  async function withTask(text) {
    const { url } = await official({ grpc: binding === "GRPC" });
    const { taskId } = await (await open(url)).send(text, { waitMs: text === "slow" ? 0 : undefined });
    return { url, taskId, task: (...args) => cliJson(["task", ...args, "-a", url, "--transport", binding]) };
  }

  it("gets a task, and names a missing one alike", async () => {
    const { taskId, task } = await withTask("hi");
    const { json } = await task("get", taskId, "--history", "1");
    expect(json).toMatchObject({ id: taskId, artifacts: [{ parts: [{ text: "hi" }] }], history: [{}] });
    const missing = await task("get", "nope");
    expect([missing.status, missing.json.error]).toMatchObject([1, { code: "TaskNotFoundError", a2aCode: -32001 }]);
    expect((await task("cancel", taskId)).json.error.code).toBe("TaskNotCancelableError");
  });

  it("cancels a task, twice", async () => {
    const { taskId, task } = await withTask("slow");
    for (const _ of [1, 2]) expect((await task("cancel", taskId)).json.status.state).toBe("TASK_STATE_CANCELED");
  });

  it("manages webhooks", async () => {
    const { url, taskId, task } = await withTask("hi");
    const hook = { taskId, id: "w", url: `${url}/hook`, token: "hook-token" };
    const created = await task("push-config", "create", taskId, hook.url, "--id", "w", "--token", hook.token);
    expect(created.json).toEqual(hook);
    expect((await task("push-config", "get", taskId, "w")).json).toEqual(hook);
    expect((await task("push-config", "list", taskId)).json.configs).toEqual([hook]);
    expect((await task("push-config", "delete", taskId, "w")).status).toBe(0);
    expect((await task("push-config", "list", taskId)).json.configs ?? []).toEqual([]);
  });
});

it.each([["get", "--wait"], ["subscribe"]])("task %s follows a task to its end", async (...command) => {
  const agent = await mock(async function* () {
    yield "a";
    await asked(agent, "SubscribeToTask");
    yield* [{ cut: true }, "b"];
  });
  const { taskId } = await (await open(agent.url)).send("x", { waitMs: 0 });
  const { json } = await cliJson(["task", ...command, taskId, "-a", agent.url]);
  expect(json.status.state).toBe("TASK_STATE_COMPLETED");
  expect(json.artifacts[0].parts.map(({ text }) => text).join("")).toBe("ab");
});

it("prints a subscription's own events with --raw, and the task if it has ended", async () => {
  const agent = await mock(async function* () {
    yield "a";
    await asked(agent, "SubscribeToTask");
    yield "b";
  });
  const { taskId } = await (await open(agent.url)).send("x", { waitMs: 0 });
  const subscribe = async () => jsonLines((await cli(["task", "subscribe", taskId, "-a", agent.url, "--raw"])).stdout);
  const status = { state: "TASK_STATE_COMPLETED" };
  const events = await subscribe();
  expect([events[0], events.at(-1)]).toMatchObject([{ task: { id: taskId } }, { statusUpdate: { status } }]);
  expect(await subscribe()).toMatchObject([{ id: taskId, status }]);
});

it("subscribes to a finished task with one line that holds it all", async () => {
  const { url } = await mock();
  const { taskId } = await (await open(url)).send("one two");
  const { stdout } = await cli(["task", "subscribe", taskId, "-a", url, "--stream", "-o", "json"]);
  expect(jsonLines(stdout)).toMatchObject([{ task: { id: taskId, status: { state: "TASK_STATE_COMPLETED" } } }]);
});

it("lists by page, by state and by context", async () => {
  const { url } = await mock();
  const agent = await open(url);
  const results = await Promise.all(["a", "b", "ask"].map((text) => agent.send(text)));
  const list = async (...args) => (await cliJson(["task", "list", "-a", url, ...args])).json;
  const first = await list("--page-size", "2");
  const second = await list("--page-token", first.nextPageToken);
  expect([first.tasks.length, second.tasks.length]).toEqual([2, 1]);
  expect((await list("--page-size", "1", "--all")).tasks).toHaveLength(3);
  expect((await list("--status", "input-required")).tasks).toMatchObject([{ id: results[2].taskId }]);
  const { stdout } = await cli(["task", "list", "-a", url, "--context-id", results[0].contextId]);
  expect(stdout).toMatch(new RegExp(`^Task ID: ${results[0].taskId}\n.*\nTotal: 1\n$`, "s"));
});

describe("download", () => {
  async function download(parts, cwd) {
    const { url } = await mock(() => ({ artifact: { artifactId: "../a", parts } }));
    const { taskId } = await (await open(url)).send("x");
    return (await cliJson(["task", "download", taskId, "-a", url, "--dir", "out"], { cwd })).json.files;
  }

  it("saves text, data and files, and only lists a URL", async () => {
    const cwd = folder();
    const url = "http://127.0.0.1/r";
    const files = await download(
      [{ text: "é" }, { text: "!" }, { data: [1] }, { raw: "AP8=", mediaType: "image/png" }, { url }],
      cwd,
    );
    expect(files.map((file) => file.url ?? file.path)).toEqual([
      ...["a.txt", "a.json", "a.png"].map((name) => join("out", name)),
      url,
    ]);
    expect(files.slice(0, 3).map(({ path }) => readFileSync(join(cwd, path)))).toEqual(
      ["é!", "[\n  1\n]\n", [0, 255]].map((content) => Buffer.from(content)),
    );
  });

  it("keeps every name inside the folder, and overwrites nothing", async () => {
    const cwd = folder({ "out/keep.txt": "mine" });
    symlinkSync(join(cwd, "target"), join(cwd, "out/link"));
    const names = {
      "../up.txt": "up.txt",
      [join(cwd, "absolute")]: "absolute",
      "..\\..\\win.txt": "win.txt",
      "..": "a.bin",
      ".env": "env",
      "-rf": "rf",
      "NUL.txt": "_NUL.txt",
      "a\0\x1b[2J:b": "a__[2J_b",
      "keep.txt": "keep-2.txt",
      "./keep.txt": "keep-3.txt",
      link: "link-2",
      [`${"語".repeat(300)}.pdf`]: `${"語".repeat(50)}.pdf`,
    };
    const files = await download(
      Object.keys(names).map((filename) => ({ raw: "eA==", filename })),
      cwd,
    );
    expect(files.map(({ path }) => path)).toEqual(Object.values(names).map((name) => join("out", name)));
    expect(readdirSync(cwd).sort()).toEqual([".env", "out"]);
    expect([readFileSync(join(cwd, "out/keep.txt"), "utf8"), existsSync(join(cwd, "target"))]).toEqual(["mine", false]);
  });
});
