import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { demoScript, mockAgent } from "../../dist/src/testing/index.js";
import { CHROMIUM, launchChromium } from "../support/chromium.js";
import { ROOT } from "./install.js";

async function startExample(...args) {
  const server = spawn(process.execPath, ["--import", "tsx/esm", "examples/chat/server.ts", ...args], {
    cwd: ROOT,
    env: { ...process.env, PORT: "0" },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [line] = await once(server.stdout, "data");
  return { url: /http\S+/.exec(line)[0], stop: () => server.kill() };
}

describe.skipIf(!CHROMIUM)("the chat example in Chromium", () => {
  let agent: Awaited<ReturnType<typeof mockAgent>>;
  let example: Awaited<ReturnType<typeof startExample>>;
  let browser: Browser;
  let release = () => {};
  const released = () => new Promise((resolve) => (release = resolve));

  // "hold" writes a piece each time that the test releases it.
  async function* script(turn) {
    if (turn.text === "pay") return { approve: { tool: "pay", input: { euros: 5 } } };
    if (turn.approved !== undefined) return turn.approved ? "Paid." : "Not paid.";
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
    browser = await launchChromium();
  });
  afterAll(async () => {
    example?.stop();
    await Promise.all([browser?.close(), agent?.close()]);
  });

  const sent = (text) =>
    agent.requests.flatMap(({ request }) => request.message ?? []).filter(({ parts }) => parts.at(-1).text === text);

  async function open(url = example.url, tabOf?) {
    const context = tabOf?.context() ?? (await browser.newContext());
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await page.goto(url);
    const poll = (read) => expect.poll(read, { timeout: 30_000 });
    return {
      page,
      poll,
      box: page.getByLabel("Message", { exact: true }),
      click: (name) => page.getByRole("button", { name }).click(),
      async say(text) {
        await page.getByLabel("Message", { exact: true }).fill(text);
        await page.getByRole("button", { name: "Send" }).click();
      },
      shows: (...messages) => poll(() => page.locator("article").allTextContents()).toEqual(messages),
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
    const url = page.url();
    await page.goto("about:blank");
    release();
    await page.goto(url);
    await shows("hi", "hi", "hold", "One two ");
    release();
    await shows("hi", "hi", "hold", "One two three");
    await page.reload();
    await shows("hi", "hi", "hold", "One two three");
    expect(sent("hold")).toHaveLength(1);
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

  test("a file goes to the agent and comes back, and is not posted with later messages", async () => {
    const { page, say, poll } = await open();
    const buffer = Buffer.of(0, 255, 10, 13);
    await page.getByLabel("Files").setInputFiles({ name: "café.bin", mimeType: "application/x-test", buffer });
    await say("Take this");
    const [download] = await Promise.all([page.waitForEvent("download"), page.locator(".assistant a").click()]);
    expect([download.suggestedFilename(), readFileSync(await download.path())]).toEqual(["café.bin", buffer]);
    const [posted] = await Promise.all([page.waitForRequest(/api\/chat$/), say("Next")]);
    await poll(() => sent("Next").length).toBe(1);
    expect(posted.postData()).not.toContain("base64");
  });

  test("Stop cancels the task", async () => {
    const { page, say, notes } = await open();
    await say("slow");
    await notes(/Step \d+ of 30/);
    await page.getByRole("button", { name: "Stop" }).click();
    await notes(/Stopped/);
    expect(agent.requests.filter(({ method }) => method === "CancelTask")).toHaveLength(1);
  });

  test("a Stop that fails says so", async () => {
    const { page, say, shows, click } = await open();
    await say("hold");
    await shows("hold", "One ");
    agent.refuseNext({ status: 400 });
    await click("Stop");
    await shows("hold", expect.stringContaining("One The agent did not stop"));
    await page.route("**/api/chat/*", (route) => route.abort());
    await click("Retry");
    await click("Stop");
    await shows("hold", expect.stringContaining("Stop did not reach the server"));
  });

  test("an agent's markup stays text", async () => {
    const { page, say, shows } = await open();
    const markup = '<img src="data:," onerror="document.title = 1"><b>bold</b>';
    await say(markup);
    await shows(markup, markup);
    expect(await page.locator("article img, article b").count()).toBe(0);
  });

  test("a failure's reason stays after the next message, and after a reload", async () => {
    const { page, say, shows } = await open();
    await say("fail");
    await say("hi");
    await shows("fail", "Failed, as you asked.", "hi", "hi");
    await page.reload();
    await shows("fail", "Failed, as you asked.", "hi", "hi");
  });

  test.each([
    ["the agent", () => agent.refuseNext({ status: 400 })],
    ["the server", (page) => page.route("**/api/chat", (route) => route.abort(), { times: 1 })],
  ])("a message that did not reach %s says so, and Retry sends it", async (where, breakOnce) => {
    const { page, say, shows, click } = await open();
    await breakOnce(page);
    await say(where);
    await shows(expect.stringContaining(`${where}Not delivered.`));
    await page.reload();
    await click("Retry");
    await shows(where, where);
  });

  test("an approval is asked for, and the answer follows it", async () => {
    const { page, say, shows, click } = await open();
    await say("pay");
    await click("Approve");
    const approved = expect.stringMatching(/call pay.*"euros": 5.*ApprovedPaid\.$/s);
    await shows("pay", approved);
    await say("pay");
    await click("Deny");
    await shows("pay", approved, "pay", expect.stringMatching(/DeniedNot paid\.$/));
    await page.reload();
    await shows("pay", approved, "pay", expect.stringMatching(/DeniedNot paid\.$/));
  });

  test("several lines can be typed or pasted, and the focus stays in the box", async () => {
    const { page, box, shows, click } = await open();
    await box.pressSequentially("one");
    await box.press("Shift+Enter");
    await page.keyboard.insertText("two\nthree");
    await click("Send");
    await shows("one\ntwo\nthree", "one\ntwo\nthree");
    await page.locator("#send:enabled").waitFor();
    await page.keyboard.type("four\n");
    await shows("one\ntwo\nthree", "one\ntwo\nthree", "four", "four");
  });

  test("two tabs keep each other's messages", async () => {
    const first = await open();
    await first.say("a");
    await first.shows("a", "a");
    const second = await open(first.page.url(), first.page);
    await second.shows("a", "a");
    await second.say("b");
    await first.shows("a", "a", "b", "b");
    await first.say("c");
    await first.shows("a", "a", "b", "b", "c", "c");
    await second.page.reload();
    await second.shows("a", "a", "b", "b", "c", "c");
  });

  test("new tokens move neither the scroll position nor the selection", async () => {
    const { page, say, shows } = await open();
    const long = "line\n".repeat(80);
    await say(long);
    await say("hold");
    await shows(long, long, "hold", "One ");
    const log = page.getByRole("log");
    expect(await log.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(100);
    await log.evaluate((log) => {
      const text = log.lastElementChild.querySelector("p").firstChild;
      getSelection().setBaseAndExtent(text, 0, text, 3);
      log.scrollTop = 40;
    });
    release();
    await shows(long, long, "hold", "One two ");
    expect(await log.evaluate(({ scrollTop }) => [scrollTop, String(getSelection())])).toEqual([40, "One"]);
  });

  test("text takes its own direction, in a live region, and New chat starts another conversation", async () => {
    const { page, say, shows } = await open();
    await say("שלום!");
    await shows("שלום!", "שלום!");
    expect(await page.getByRole("log").locator("p:dir(rtl)").count()).toBe(2);
    await page.getByRole("link", { name: "New chat" }).click();
    await shows();
    await say("Anew");
    await shows("Anew", "Anew");
    expect(sent("Anew")[0].contextId).toBeUndefined();
  });
});
