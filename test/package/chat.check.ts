import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { demoScript, mockAgent } from "../../dist/src/testing/index.js";
import { ROOT } from "./install.js";

const executablePath =
  process.env.CHROMIUM ?? spawnSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).stdout?.trim();

async function startExample(...args) {
  const server = spawn(process.execPath, ["--import", "tsx/esm", "examples/chat/server.ts", ...args], {
    cwd: ROOT,
    env: { ...process.env, PORT: "0" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [line] = await once(server.stdout, "data");
  return { url: /http\S+/.exec(line)[0], stop: () => server.kill() };
}

describe.skipIf(!executablePath)("the chat example in Chromium", () => {
  let agent: Awaited<ReturnType<typeof mockAgent>>;
  let example: Awaited<ReturnType<typeof startExample>>;
  let browser: Browser;
  let release = () => {};
  const released = () => new Promise((resolve) => (release = resolve));

  // "hold" writes a piece each time that the test releases it.
  async function* script(turn) {
    if (turn.text !== "hold") return yield* demoScript(turn);
    for (const piece of ["One ", "two "]) {
      const waiting = released();
      yield piece;
      await waiting;
    }
    yield "three";
  }

  beforeAll(async () => {
    agent = await mockAgent(script, { card: { defaultInputModes: ["*/*"] } });
    example = await startExample(agent.url);
    browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  });
  afterAll(async () => {
    example?.stop();
    await Promise.all([browser?.close(), agent?.close()]);
  });

  async function open(url = example.url) {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(url);
    const poll = (read) => expect.poll(read, { timeout: 30_000 });
    return {
      page,
      async say(text) {
        await page.getByLabel("Message", { exact: true }).fill(text);
        await page.getByRole("button", { name: "Send" }).click();
      },
      shows: (...messages) => poll(() => page.locator("li").allTextContents()).toEqual(messages),
      notes: (notice) => poll(() => page.locator("output").textContent()).toMatch(notice),
    };
  }

  test("with no address it runs on the demo agent", async () => {
    const own = await startExample();
    onTestFinished(own.stop);
    const { say, shows } = await open(own.url);
    await say("Hello there");
    await shows("Hello there", "Hello there");
  });

  test("tokens appear live, and a reload in mid-answer repeats and loses nothing", async () => {
    const { page, say, shows } = await open();
    await say("hi");
    await shows("hi", "hi");
    await say("hold");
    await shows("hi", "hi", "hold", "One ");
    await page.reload();
    await shows("hi", "hi", "hold", "One ");
    // The next piece is written while no page is there.
    await page.goto("about:blank");
    release();
    await page.goto(example.url);
    await shows("hi", "hi", "hold", "One two ");
    release();
    await shows("hi", "hi", "hold", "One two three");
    await page.reload();
    await shows("hi", "hi", "hold", "One two three");
    expect(agent.requests.filter(({ request }) => request.message?.parts[0].text === "hold")).toHaveLength(1);
  });

  test("a question is answered, also after a reload", async () => {
    const { page, say, shows, notes } = await open();
    await say("ask");
    await notes(/waiting for your answer/);
    await page.reload();
    await notes(/waiting for your answer/);
    await say("Lisbon");
    await shows("ask", "What should I echo?", "Lisbon", "Lisbon");
    expect(agent.requests.findLast(({ request }) => request.message).request.message.taskId).toBeTruthy();
  });

  test("a file goes to the agent and comes back", async () => {
    const { page, say } = await open();
    const buffer = Buffer.of(0, 255, 10, 13);
    await page.getByLabel("Files").setInputFiles({ name: "café.bin", mimeType: "application/x-test", buffer });
    await say("Take this");
    const [download] = await Promise.all([page.waitForEvent("download"), page.locator(".assistant a").click()]);
    expect([download.suggestedFilename(), readFileSync(await download.path())]).toEqual(["café.bin", buffer]);
  });

  test("Stop cancels the task", async () => {
    const { page, say, notes } = await open();
    await say("slow");
    await notes(/Step \d+ of 30/);
    await page.getByRole("button", { name: "Stop" }).click();
    await notes(/Stopped/);
    expect(agent.requests.filter(({ method }) => method === "CancelTask")).toHaveLength(1);
  });

  test("an agent's markup stays text, and its failure is shown", async () => {
    const { page, say, shows, notes } = await open();
    const markup = '<img src="data:," onerror="document.title = 1"><b>bold</b>';
    await say(markup);
    await shows(markup, markup);
    expect(await page.locator("li img, li b").count()).toBe(0);
    await say("fail");
    await notes(/Failed, as you asked/);
  });
});
