import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { filePart } from "../../src/index.js";
import { validate } from "../../src/validate/index.js";
import { ask, collect, failure, textOf } from "../support/payloads.js";
import { open, serve } from "../support/server.js";
import { hasShared, listShared, readShared } from "../support/shared.js";

const GREETING = "héllo 世界 🌍";
const WEBHOOK = { id: "c1", token: "tok", authentication: { scheme: "Bearer", credentials: "test" } };

/** Plays the named exchanges back in order. Each request must have the route or method that was recorded. */
async function replay(file: string, names: string[], capabilities = {}) {
  const recorded = readShared(`wire/${file}`)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const named = (name: string) => recorded.find((each) => each.name === name);
  const queue = names.map(named);
  const bodies = [];
  const astray = [];
  const route = (verb, path, body) =>
    [verb, path.split("?")[0].replace(/tasks\/[^/:]+/, "tasks/*"), body?.method].join(" ");
  const server = await serve(async (request, response) => {
    const body = JSON.parse((await text(request)) || "null");
    const asked = route(request.method, request.url, body);
    const fits = ({ request: was }) => route(was.method, was.path, JSON.parse(was.body || "null")) === asked;
    // The questions about how files are encoded were recorded too.
    const id = /[\da-f-]{36}/.exec(request.url)?.[0] ?? "";
    const isQuestion = !queue[0] || !fits(queue[0]) || !readShared(`wire/${file}`).includes(id);
    const exchange = isQuestion
      ? ["err-get-unknown", "list-empty"].map(named).filter(Boolean).find(fits)
      : queue.shift();
    if (!exchange) return astray.push(asked) && response.writeHead(418).end();
    if (!isQuestion) bodies.push([body, JSON.parse(exchange.request.body || "null")]);
    const { status, headers, body: reply, ended } = exchange.response;
    response.writeHead(status, headers["content-type"] && { "content-type": headers["content-type"] });
    const answer = body?.jsonrpc ? reply.replace(/"id": ?\d+/g, `"id":${body.id}`) : reply;
    if (ended === "server-aborted") response.write(answer || ":\n", () => request.socket.destroy());
    else response.end(answer);
  });
  const card = JSON.parse(named("card").response.body.replace(/http:\/\/127\.0\.0\.1:\d+/g, server.url));
  Object.assign(card.capabilities, capabilities);
  const agent = await open(card, { binding: file.includes("rest") ? "HTTP+JSON" : "JSONRPC" });
  return { agent, bodies, left: () => [...queue.map(({ name }) => name), ...astray] };
}

describe.skipIf(!hasShared)("one scripted agent", () => {
  describe.each(listShared("wire"))("on %s", (file) => {
    const isOld = file.includes("0.3");
    const [isPython, isRest] = [file.includes("python"), file.includes("rest")];

    test.each([false, true])("gives a direct message and a question, streaming: %s", async (streaming) => {
      const way = streaming ? "stream" : "send";
      const { agent, left } = await replay(file, [`${way}-message`, `${way}-ask`, `${way}-ask-followup`], {
        streaming,
      });
      expect(agent.version).toBe(isOld ? "0.3" : "1.0");
      expect(await agent.send("message")).toMatchObject({ ok: true, text: GREETING });
      const question = await agent.send("ask");
      expect(question).toMatchObject({ state: "TASK_STATE_INPUT_REQUIRED", text: "Which one?" });
      expect(await question.reply("blue")).toMatchObject({ ok: true, text: "got blue", taskId: question.taskId });
      expect(left()).toEqual([]);
    });

    test("gives every kind of part", async () => {
      const { agent, left } = await replay(file, ["send-task", "get", "get-history-0"], { streaming: false });
      // The JavaScript server does not send a file's name on HTTP+JSON.
      const name = (filename) => (isRest && !isPython ? {} : { filename });
      const parts = [
        { text: GREETING },
        { data: { n: 1, f: 1.5, ok: false, nil: null, list: [] } },
        { raw: "APv//g==", mediaType: "application/octet-stream", ...name("b.bin") },
        { url: "https://example.invalid/a.png", mediaType: "image/png", ...name("a.png") },
      ];
      const { task, taskId: id } = await agent.send("task");
      expect(task.artifacts).toStrictEqual([{ artifactId: "a1", name: "result", parts }]);
      expect(validate("Task", task)).toMatchObject({ ok: true });
      expect((await agent.getTask({ id })).artifacts).toStrictEqual(task.artifacts);
      expect((await agent.getTask({ id, historyLength: 0 })).history).toBeUndefined();
      expect(left()).toEqual([]);
    });

    test("streams chunks as strict 1.0 events", async () => {
      const { agent } = await replay(file, ["stream-chunks", "stream-chunks"]);
      const events = await collect(agent.sendStreamingMessage(ask("chunks")));
      expect(events.map((event) => validate("StreamResponse", event).issues)).toEqual(Array(6).fill(undefined));
      expect(await textOf(agent.stream("chunks"))).toMatch(/^one ?twö ?三$/);
    });

    test("fails, is canceled and refuses with the same states and codes", async () => {
      const names = ["send-fail", "send-slow", "cancel", "cancel-again", "err-get-unknown"];
      const { agent, left } = await replay(file, names, { streaming: false });
      expect(await agent.send("fail")).toMatchObject({ state: "TASK_STATE_FAILED", text: "scripted failure" });
      const { taskId: id, settled } = await agent.send("slow", { waitMs: 0 });
      expect(settled).toBe(false);
      expect((await agent.cancelTask({ id })).status.state).toBe("TASK_STATE_CANCELED");
      expect((await failure(agent.cancelTask({ id }))).code).toBe("TASK_NOT_CANCELABLE");
      expect((await failure(agent.getTask({ id: "nope" }))).code).toBe("TASK_NOT_FOUND");
      expect(left()).toEqual([]);
    });

    test("gives the same extended card", async () => {
      const { agent } = await replay(file, ["extended-card"]);
      const card = await agent.getExtendedAgentCard();
      expect(card).toMatchObject({ name: "Scripted (extended)", capabilities: { extendedAgentCard: true } });
      expect(card.securitySchemes.key).toEqual({ apiKeySecurityScheme: { location: "header", name: "X-API-Key" } });
      expect(card.securityRequirements.at(-1)).toEqual({ schemes: { oauth: { list: ["read"] } } });
      expect(validate("AgentCard", card).issues).toBeUndefined();
    });

    if (isOld)
      test("takes a webhook as it was recorded, and gives it back", async () => {
        const { agent, bodies } = await replay(file, ["push-create", "push-get", "send-with-push"]);
        const config = await agent.createTaskPushNotificationConfig({
          taskId: "t",
          url: "http://127.0.0.1:9/hook",
          ...WEBHOOK,
        });
        expect(config).toStrictEqual({ ...WEBHOOK, taskId: expect.any(String), url: expect.any(String) });
        expect(await agent.getTaskPushNotificationConfig({ taskId: config.taskId, id: "c1" })).toStrictEqual(config);
        const taskPushNotificationConfig = { ...WEBHOOK, id: "c2", url: config.url };
        await agent.sendMessage({ ...ask("hook"), configuration: { taskPushNotificationConfig } });
        const shape = (body) =>
          JSON.parse(
            JSON.stringify(body?.params ?? body, (key, value) =>
              /^(taskId|parent|name|url|messageId|id)$/.test(key)
                ? "*"
                : key === "acceptedOutputModes"
                  ? undefined
                  : value,
            ),
          );
        for (const [sent, recorded] of bodies) expect(shape(sent)).toEqual(shape(recorded));
      });

    if (isOld && isPython)
      test("never gives one webhook for another", async () => {
        const { agent } = await replay(file, ["err-push-get-unknown", "push-list"]);
        const error = await failure(agent.getTaskPushNotificationConfig({ taskId: "t", id: "nope" }));
        expect(error.code).toBe(isRest ? "INVALID_RESPONSE" : "TASK_NOT_FOUND");
      });

    if (isOld && !isPython)
      test("reports a crash as the failure of the task that was followed", async () => {
        const { agent } = await replay(file, ["err-stream-throw-late"]);
        expect(await agent.send("throw-late")).toMatchObject({
          state: "TASK_STATE_FAILED",
          text: expect.stringContaining("scripted crash"),
        });
      });

    test("resumes a finished task from the stored one", async () => {
      const { agent: first } = await replay(file, ["get"]);
      const { id } = await first.getTask({ id: "any" });
      const { agent } = await replay(file, ["get"]);
      expect(await agent.resume(id).result()).toMatchObject({ ok: true, text: GREETING });
    });

    if (isOld && isRest)
      test("is sent a file in the encoding that it reads", async () => {
        const { agent, bodies } = await replay(file, ["send-message"]);
        await agent.sendMessage(ask("", { parts: [filePart(new Uint8Array([0, 251, 255, 254]))] }));
        expect(bodies[0][0].message.content).toEqual([
          { file: { fileWithBytes: isPython ? "QVB2Ly9nPT0=" : "APv//g==" } },
        ]);
      });
  });
});
