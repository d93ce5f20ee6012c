import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { open } from "../support/server.js";
import { BIN, cli, folder, mock, start } from "./command.js";

const LONG = "word ".repeat(2000);

it("prints the result when stderr is closed", async () => {
  const running = start(["send", "fail", "--debug", "-a", (await mock()).url]);
  running.child.stderr.destroy();
  expect(await running.ended).toMatchObject({ status: 0, stdout: expect.stringContaining("Failed, as you asked.") });
});

it("ends quietly when the reader of stdout leaves", async () => {
  const running = start(["send", "hi", "-a", (await mock()).url]);
  running.child.stdout.destroy();
  expect(await running.ended).toMatchObject({ status: 0, stderr: "" });
});

// A limit on the size of files fails a write as a full disk does: it takes what fits, and then nothing.
describe.skipIf(process.platform === "win32")("when the disk fills", () => {
  const limited = (redirect) => ["sh", "-c", `ulimit -f 1; exec "$@" ${redirect}`, "sh", process.execPath, BIN];

  it.each([[[]], [["-o", "json"]], [["--stream"]]])("send %j fails, and says how to get the result", async (flags) => {
    const { url } = await mock(() => LONG);
    const { status, stderr } = await cli(["send", "x", "-a", url, ...flags], { program: limited("> out") });
    const [{ id }] = (await (await open(url)).listTasks()).tasks;
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: Cannot write the output: file too large/)]);
    expect(stderr).toContain(`task get --agent-card ${url} --wait ${id}\n`);
  });

  it("help fails with one line", async () => {
    const { status, stderr } = await cli(["--help"], { program: limited("> out") });
    expect([status, stderr]).toEqual([1, "error: Cannot write the output: file too large (EFBIG).\n"]);
  });

  it("a full log does not cost the result", async () => {
    const { url } = await mock(() => LONG);
    const ended = await cli(["send", LONG, "--debug", "-a", url], { program: limited("2> log") });
    expect(ended).toMatchObject({ status: 0, stdout: expect.stringContaining(LONG) });
  });

  it("task download leaves no half of a file", async () => {
    const { url } = await mock(() => LONG);
    const { taskId } = await (await open(url)).send("x");
    const cwd = folder();
    const ended = await cli(["task", "download", taskId, "-a", url, "-d", "out"], { cwd, program: limited("") });
    expect(ended).toMatchObject({ status: 1, stderr: expect.stringMatching(/Cannot save .*file too large/) });
    expect(readdirSync(join(cwd, "out"))).toEqual([]);
  });
});
