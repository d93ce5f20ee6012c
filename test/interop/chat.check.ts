// React's useChat in Chromium, behind a balancer, on processes that share a Redis, against live frameworks.
import { fork, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { build } from "esbuild";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { CHROMIUM, launchChromium } from "../support/chromium.ts";
import { ANSWER, BOOKED, NOT_BOOKED } from "./servers/script.ts";
import { startServer } from "./support.ts";

const hasRedis = spawnSync("redis-server", ["--version"]).status === 0;
const BEFORE_HOLD = "It is very very warm";

async function listen(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  return server;
}

async function startRedis() {
  const spare = await listen(() => {});
  const { port } = spare.address();
  await once(spare.close(), "close");
  const child = spawn("redis-server", ["--bind", "127.0.0.1", "--port", String(port), "--save", ""]);
  let log = "";
  await new Promise((resolve, reject) => {
    child.stdout.on("data", (chunk) => {
      log += chunk;
      if (log.includes("Ready to accept")) resolve();
    });
    child.on("close", () => reject(new Error(`Redis did not start:\n${log}`)));
  });
  return { url: `redis://127.0.0.1:${port}`, stop: () => child.kill() };
}

describe.skipIf(!CHROMIUM || !hasRedis)("a chat on several instances", { timeout: 90_000 }, () => {
  const agents = {};
  const running = [];
  let [redis, browser, balancer, one, two] = [];
  /** The instance that gets the next request. */
  let current: { port: number };

  async function startInstance() {
    const urls = Object.fromEntries(Object.entries(agents).map(([name, { url }]) => [name, url]));
    const child = fork(join(import.meta.dirname, "chat/instance.ts"), [redis.url, JSON.stringify(urls)], {
      execArgv: [],
    });
    const stop = () => child.kill("SIGKILL");
    running.push({ stop });
    const [port] = await once(child, "message");
    return { port, stop };
  }

  beforeAll(async () => {
    redis = await startRedis();
    running.push(redis);
    const start = async (name) => running.push(Object.assign(agents, { [name]: await startServer(name) })[name]);
    await Promise.all(["adk", "strands", "mastra"].map(start));
    [one, two] = await Promise.all([startInstance(), startInstance()]);
    const entryPoints = [join(import.meta.dirname, "chat/page.jsx")];
    const { outputFiles } = await build({ entryPoints, bundle: true, jsx: "automatic", write: false });
    balancer = await listen((request, response) => {
      const { url: path, method, headers } = request;
      if (path === "/page.js") return response.end(outputFiles[0].text);
      if (!path.startsWith("/api/"))
        return response.end('<!doctype html><meta charset="utf-8"><main></main><script src="/page.js"></script>');
      const upstream = forward({ host: "127.0.0.1", port: current.port, path, method, headers }, (answer) => {
        response.writeHead(answer.statusCode, answer.headers).flushHeaders();
        pipeline(answer, response, () => {});
      });
      pipeline(request, upstream, (error) => error && response.destroy());
      upstream.on("error", () => response.destroy());
    });
    browser = await launchChromium();
  }, 240_000);

  afterAll(async () => {
    await browser?.close();
    balancer?.close();
    for (const { stop } of running) stop();
  });

  async function open(agent, instance = one, { user = "ann", id = crypto.randomUUID() } = {}) {
    current = instance;
    const url = `http://127.0.0.1:${balancer.address().port}/?agent=${agent}&id=${id}`;
    const page = await browser.newPage();
    await page.context().addCookies([{ name: "user", value: user, url }]);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    const poll = (read) => expect.poll(read, { timeout: 30_000 });
    const is = (status) => poll(() => page.locator("#status").textContent()).toBe(status);
    await Promise.all([page.waitForResponse(/\/stream$/), page.goto(url)]);
    return {
      id,
      page,
      is,
      async say(text) {
        await is("ready");
        await page.getByRole("textbox").fill(text);
        await page.keyboard.press("Enter");
      },
      click: (name) => page.getByRole("button", { name }).click(),
      shows: (...messages) => poll(() => page.locator("li").allTextContents()).toEqual(messages),
      stopSays: (words) => poll(() => page.locator("#stopped").textContent()).toMatch(words),
    };
  }

  test.each([
    ["adk", "a reload"],
    ["strands", "a reconnect"],
  ])("%s: an instance is killed in mid-answer, and %s gives the answer once", async (agent, how) => {
    const doomed = await startInstance();
    const { page, say, shows, is, click } = await open(agent, doomed);
    const { message, release } = agents[agent].hold();
    await say("hello");
    await shows("hello", ANSWER);
    await say(message);
    await shows("hello", ANSWER, message, BEFORE_HOLD);
    doomed.stop();
    await is("error");
    current = two;
    await (how === "a reload" ? page.reload() : click("Reconnect"));
    await is("streaming");
    await shows("hello", ANSWER, message, BEFORE_HOLD);
    await release();
    await shows("hello", ANSWER, message, ANSWER);
    current = one;
    await say("recall");
    await shows("hello", ANSWER, message, ANSWER, "recall", "You first said: hello");
  });

  test("mastra: a reload does not close the stream that keeps the task alive", async () => {
    const { page, say, shows, is } = await open("mastra");
    const { message, release } = agents.mastra.hold();
    await say(message);
    await shows(message, expect.stringMatching(/^It is/));
    current = two;
    await page.reload();
    await is("streaming");
    await release();
    await is("ready");
    await shows(message, ANSWER);
  });

  test("mastra: a task that is canceled with its killed instance ends the turn, and the chat goes on", async () => {
    const doomed = await startInstance();
    const { page, say, shows, is } = await open("mastra", doomed);
    const { message, release } = agents.mastra.hold();
    onTestFinished(release);
    await say(message);
    await shows(message, expect.stringMatching(/^It is/));
    doomed.stop();
    await is("error");
    current = two;
    await Promise.all([page.waitForResponse(/\/stream$/).then((response) => response.finished()), page.reload()]);
    await say("hello");
    await shows(message, expect.stringMatching(/^(It is.*)?$/), "hello", ANSWER);
  });

  test("mastra: Stop works from another instance, and twice", async () => {
    const { page, say, shows, click, stopSays, is } = await open("mastra");
    const { message, release } = agents.mastra.hold();
    onTestFinished(release);
    await say(message);
    await shows(message, expect.stringMatching(/^It is/));
    current = two;
    for (let time = 0; time < 2; time++) {
      await click("Stop");
      await stopSays("Stopped.");
      await Promise.all([page.waitForResponse(/\/stream$/), page.reload()]);
      await is("ready");
    }
    expect(ANSWER).toContain(await page.locator("li").last().textContent());
  });

  test.each(["adk", "strands"])("%s: Stop says that the agent did not stop, and the chat goes on", async (agent) => {
    const { page, say, shows, click, stopSays } = await open(agent);
    const { message, release } = agents[agent].hold();
    await say(message);
    await shows(message, BEFORE_HOLD);
    current = two;
    await click("Stop");
    await stopSays("did not stop");
    await release();
    await page.reload();
    await shows(message, ANSWER);
    await say("recall");
    await shows(message, ANSWER, "recall", `You first said: ${message}`);
  });

  test.each([
    ["Approve", ["output-available", "output-available"], BOOKED],
    ["Deny", ["output-denied", "output-error"], NOT_BOOKED],
  ])("adk: %s, after a reload and on another instance", async (choice, states, answer) => {
    const { page, say, shows, click, is } = await open("adk");
    await say("book");
    await shows("book", "Approve LisbonDeny Lisbon");
    current = two;
    for (const [index, state] of states.entries()) {
      await Promise.all([page.waitForResponse(/\/stream$/), page.reload()]);
      await is("ready");
      if (index === 0) await click(choice);
      await shows("book", `[book_trip Lisbon: ${state}]${answer}`);
      await is("ready");
    }
  });

  test("adk: two calls are decided together, and a message can take the place of a decision", async () => {
    const { say, shows, click } = await open("adk");
    await say("book Faro Porto");
    await click("Deny Faro");
    await click("Approve Porto");
    const first = ["book Faro Porto", `[book_trip Faro: output-denied][book_trip Porto: output-available]${BOOKED}`];
    await shows(...first);
    await say("book");
    await shows(...first, "book", "Approve LisbonDeny Lisbon");
    await say("hello");
    await shows(...first, "book", "Approve LisbonDeny Lisbon", "hello", ANSWER);
  });

  test("adk: another user who knows the chat's id gets a conversation of their own", async () => {
    const ann = await open("adk");
    await ann.say("secret");
    await ann.shows("secret", ANSWER);
    const bob = await open("adk", two, { user: "bob", id: ann.id });
    await bob.say("recall");
    await bob.shows("recall", "You first said: recall");
  });
});
