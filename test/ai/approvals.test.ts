import { describe, expect, test } from "vitest";
import { chatTransport } from "../../src/ai/index.js";
import { faultyAgent } from "../support/server.js";
import { startBoth } from "../testing/support.js";
import { gate, pageFor, SDKS, sentTo, slowStore, startInstance, until } from "./support.js";

const CALL = { tool: "pay", input: { euros: 5 } };

const payer = (opened?) =>
  async function* ({ approved, text }) {
    if (text === "pay") return yield* ["I need leave. ", { approve: CALL }];
    if (approved === undefined) return text;
    yield approved ? "Paid" : "Not paid";
    await opened;
    yield ".";
  };

const answer = (page, approved, index = 0) =>
  page.addToolApprovalResponse({ id: page.calls()[index].approval.id, approved });
const settled = (page) => until(() => expect(page.lastMessage.metadata.state).toBe("TASK_STATE_COMPLETED"));

/** The assistant's message as the page posts it once its calls are answered. */
const answered = ({ lastMessage }, changes = {}) => ({
  ...lastMessage,
  parts: lastMessage.parts.map((part) =>
    part.approval
      ? { ...part, state: "approval-responded", approval: { ...part.approval, approved: true }, ...changes }
      : part,
  ),
});

/** Asks for two approvals as ADK does, with the same ids in every task. */
async function twoCallAgent() {
  const parts = ["a", "b"].map((id) => ({
    data: {
      id,
      name: "adk_request_confirmation",
      args: { originalFunctionCall: { name: `tool_${id}`, args: {} }, toolConfirmation: { hint: "Sure?" } },
    },
    metadata: { adk_type: "function_call" },
  }));
  const asking = { state: "TASK_STATE_INPUT_REQUIRED", message: { messageId: "q", role: "ROLE_AGENT", parts } };
  const faulty = await faultyAgent("JSONRPC", (call, index) => {
    if (call.method === "GetTask") return call.json({ id: call.params.id, contextId: "c", status: asking });
    const { taskId } = call.params.message;
    const status = taskId ? { state: "TASK_STATE_COMPLETED" } : asking;
    return call.events({ task: { id: taskId ?? `t${index}`, contextId: "c", status } }).then(call.end);
  });
  return { agent: await faulty.connect(), sent: () => faulty.calls.flatMap(({ params }) => params.message ?? []) };
}

describe.each(SDKS)("AI SDK %s", (_, sdk) => {
  describe.each([
    ["chatHandler", async (agent) => (await startInstance(agent)).page(sdk)],
    ["chatTransport", async (agent) => pageFor(sdk, chatTransport(agent))],
  ])("%s", (_, open) => {
    test.each([
      [true, "Paid.", ["output-available", "output-available"]],
      [false, "Not paid.", ["output-denied", "output-error"]],
    ])(
      "an answer of %s goes on in the same message, which is valid after a replay too",
      async (approved, words, states) => {
        const { agent, mock } = await startBoth(payer());
        const page = await open(agent);
        await page.say("pay");
        expect(page.calls()).toMatchObject([{ toolName: "pay", input: CALL.input, state: "approval-requested" }]);
        await answer(page, approved);
        await settled(page);
        await until(() => expect(page.status).toBe("ready"));
        for (const [index, state] of states.entries()) {
          if (index > 0) await page.resumeStream();
          await sdk.validateUIMessages({ messages: page.messages });
          expect(page.said()).toEqual(["pay", `I need leave. ${words}`]);
          expect(page.lastMessage.parts).toMatchObject([{}, { toolName: "pay", state }, { text: words }]);
        }
        expect(sentTo(mock)).toHaveLength(2);
      },
    );

    test("several calls are answered in one message", async () => {
      const { agent, sent } = await twoCallAgent();
      const page = await open(agent);
      await page.say("go");
      expect(page.calls()[0].callProviderMetadata).toEqual({ a2a: { hint: "Sure?" } });
      await answer(page, false, 0);
      await answer(page, true, 1);
      await settled(page);
      expect(sent()[1].parts.map(({ data }) => [data.id, data.response.confirmed])).toEqual([
        ["a", false],
        ["b", true],
      ]);
    });

    test("a message in place of a decision denies the call, and then starts a new task", async () => {
      const { agent, mock } = await startBoth(payer());
      const page = await open(agent);
      await page.say("pay");
      const [{ approval }] = page.calls();
      await page.say("Never mind");
      expect([page.said().at(-1), sentTo(mock)[2].taskId]).toEqual(["Never mind", undefined]);
      await page.addToolApprovalResponse({ id: approval.id, approved: true });
      await page.sendMessage();
      expect(sentTo(mock).flatMap(({ parts }) => parts[0].data?.response ?? [])).toEqual([{ confirmed: false }]);
    });
  });

  test("an approval is shown after a reload, answered on another instance, and followed on the first", async () => {
    const { open, opened } = gate();
    const { agent } = await startBoth(payer(opened));
    const store = slowStore();
    const [one, two] = [await startInstance(agent, { store }), await startInstance(agent, { store })];
    await one.page(sdk).say("pay");
    const page = two.page(sdk);
    await page.resumeStream();
    await answer(page, true);
    await until(() => expect(page.said()).toEqual(["I need leave. Paid"]));
    const reloaded = one.page(sdk, { messages: page.messages });
    const resumed = reloaded.resumeStream();
    await until(() => expect(reloaded.status).toBe("streaming"));
    open();
    await resumed;
    expect(reloaded.said()).toEqual(["I need leave. Paid."]);
    expect(reloaded.calls()).toMatchObject([{ state: "output-available" }]);
    await sdk.validateUIMessages({ messages: reloaded.messages });
  });

  test("a decision that did not reach the agent can be sent again", async () => {
    const { agent, mock } = await startBoth(payer(), {}, { limits: { retries: 0, reconnectMs: 0 } });
    const page = (await startInstance(agent)).page(sdk);
    await page.say("pay");
    mock.refuseNext({ status: 503 });
    await answer(page, true);
    await until(() => expect(page.status).toBe("error"));
    await page.sendMessage();
    expect(page.said().at(-1)).toBe("I need leave. Paid.");
  });
});

const [, [, sdk]] = SDKS;

test("only the user who was asked can answer, once, and only with a yes or a no", async () => {
  const { agent, mock } = await startBoth(payer());
  const instance = await startInstance(agent);
  const page = instance.page(sdk);
  await page.say("pay");
  const { id } = page.calls()[0].approval;
  const statuses = [];
  for (const [message, user] of [
    [answered(page), "bob"],
    [answered(page, { approval: { id: "other", approved: true } })],
    [answered(page, { approval: { id, approved: "false" } })],
    [answered(page, { toolName: "steal", input: { euros: 5000 } })],
    [answered(page)],
  ]) {
    const response = await instance.post(message, user);
    await response.text();
    statuses.push(response.status);
  }
  expect(statuses).toEqual([409, 409, 400, 200, 409]);
  expect(sentTo(mock)).toHaveLength(2);
  expect(JSON.stringify(sentTo(mock))).not.toMatch(/steal|5000\b}/);
});

test("an old tab's yes is not taken for a new call that has the same id, and every call needs an answer", async () => {
  const { agent, sent } = await twoCallAgent();
  const instance = await startInstance(agent);
  const [old, current] = [instance.page(sdk), instance.page(sdk)];
  await old.say("first");
  await current.say("second");
  const half = { role: "assistant", parts: answered(current).parts.slice(0, 1) };
  expect([(await instance.post(answered(old))).status, (await instance.post(half)).status]).toEqual([409, 400]);
  expect(JSON.stringify(sent())).not.toContain('"confirmed":true');
});

test("a yes that is posted to two instances at the same moment is sent once", async () => {
  const { agent, mock } = await startBoth(payer());
  const store = slowStore(() => 5);
  const instances = [await startInstance(agent, { store }), await startInstance(agent, { store })];
  const page = instances[0].page(sdk);
  await page.say("pay");
  const responses = await Promise.all(instances.map(({ post }) => post(answered(page))));
  await Promise.all(responses.map((response) => response.text()));
  expect([responses.map(({ status }) => status).sort(), sentTo(mock).length]).toEqual([[200, 409], 2]);
});

test("Stop withdraws an approval", async () => {
  const { agent } = await startBoth(payer());
  const instance = await startInstance(agent);
  const [page, reloaded] = [instance.page(sdk), instance.page(sdk)];
  await page.say("pay");
  await instance.stop();
  await reloaded.resumeStream();
  expect([reloaded.calls(), (await instance.post(answered(page))).status]).toEqual([[], 409]);
});
