import { describe, expect, test } from "vitest";
import { chatTransport } from "../../src/ai/index.js";
import { demoScript } from "../../src/testing/index.js";
import { faultyAgent } from "../support/server.js";
import { FOREVER, startBoth } from "../testing/support.js";
import { gate, pageFor, SDKS, sentTo, until } from "./support.js";

describe.each(SDKS)("AI SDK %s", (_, sdk) => {
  test("a page that restores its messages goes on with their question and conversation", async () => {
    const { agent, mock } = await startBoth(demoScript);
    const first = pageFor(sdk, chatTransport(agent));
    await first.say("ask");
    const { taskId, contextId } = first.lastMessage.metadata;
    const page = pageFor(sdk, chatTransport(agent), { messages: first.messages });
    await page.resumeStream();
    await page.say("Lisbon");
    await page.say("More");
    expect(page.said()).toEqual(["ask", "What should I echo?", "Lisbon", "Lisbon", "More", "More"]);
    expect(sentTo(mock).map((message) => [message.taskId, message.contextId])).toEqual([
      [undefined, undefined],
      [taskId, contextId],
      [undefined, contextId],
    ]);
  });

  test("with a store, a new page joins the running turn", async () => {
    const { open, opened } = gate();
    const { agent } = await startBoth(async function* () {
      yield "One ";
      await opened;
      yield "two";
    });
    const store = new Map();
    const first = pageFor(sdk, chatTransport(agent, { store }));
    void first.say("go");
    await until(() => expect(first.said()).toEqual(["go", "One "]));
    const page = pageFor(sdk, chatTransport(agent, { store }), { messages: first.messages });
    const resumed = page.resumeStream();
    await until(() => expect(page.status).toBe("streaming"));
    open();
    await resumed;
    expect(page.said()).toEqual(["go", "One two"]);
  });

  test("the hook's stop cancels the task", async () => {
    const { agent, mock } = await startBoth(function* () {
      yield* ["One ", FOREVER];
    });
    const transport = chatTransport(agent);
    const page = pageFor(sdk, transport);
    void page.say("go");
    await until(() => expect(page.said()).toEqual(["go", "One "]));
    await page.stop();
    await until(() => expect(mock.methods()).toContain("CancelTask"));
    expect([page.status, await transport.stop(page.id)]).toEqual(["ready", { stopped: true }]);
  });

  test("a failed call's message is the error, since the page made the call", async () => {
    const agent = await (await faultyAgent("JSONRPC", (call) => call.refuse(-32603, "", "No quota"))).connect();
    const page = pageFor(sdk, chatTransport(agent));
    await page.say("go");
    expect(page.error.message).toContain("No quota");
  });
});
