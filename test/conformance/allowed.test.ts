// biome-ignore-all lint/suspicious/noAssignInExpressions: each departure is a change made in place, in one line
import { status as grpcStatus, ServerInterceptingCall } from "@grpc/grpc-js";
import { expect, onTestFinished, test } from "vitest";
import { checkAgent } from "../../src/testing/index.js";
import { officialAgent } from "../support/official.js";
import { officialOldAgent } from "../support/official-v03.js";
import { type Fault, faultyProxy } from "./faulty-proxy.js";
import { BARE, checkWith, faultsOf, on, REST, SENDS, script, TEXTS, withStatus } from "./support.js";

const REASONS = {
  [-32001]: "TASK_NOT_FOUND",
  [-32004]: "UNSUPPORTED_OPERATION",
  [-32005]: "CONTENT_TYPE_NOT_SUPPORTED",
};

function refusal(code: number) {
  const info = {
    "@type": "type.googleapis.com/google.rpc.ErrorInfo",
    reason: REASONS[code],
    domain: "a2a-protocol.org",
  };
  return { error: { code, message: "No", data: REASONS[code] && [info] } };
}

const taskNamed = ({ params }) => params.taskId ?? params.id ?? params.message?.taskId;
const stateOf = async (call) => (await call.ask("GetTask", { id: taskNamed(call) })).result?.status.state;
const purging = (states: RegExp) => ({
  async request(call) {
    if (!call.method || !taskNamed(call)) return undefined;
    // A read is answered from this one look, so that the task cannot finish between two.
    const read = await call.ask("GetTask", call.method === "GetTask" ? call.params : { id: taskNamed(call) });
    if (states.test(read.result?.status.state)) return refusal(-32001);
    return call.method === "GetTask" ? read : undefined;
  },
});
const replacing = (method, code) => ({ request: on(method, () => refusal(code)) });
const ending = (turn) => script(turn, { delayMs: 300 });

/** Each row: the check, its verdict, what the agent does, the section that allows it, and how to bring that about. */
const ALLOWED: [string, string, string, string, () => Fault, object?][] = [
  ["cancel", "passed", "purges a canceled task", "3.3.1", () => purging(/CANCELED/)],
  ["get-task", "warned", "purges each finished task", "3.3.2", () => purging(/COMPLETED|CANCELED/)],
  [
    "cancel",
    "skipped",
    "tries to cancel, in vain",
    "3.1.5",
    () => ({
      request: on("CancelTask", async (call) =>
        /SUBMITTED|WORKING/.test(await stateOf(call)) ? call.ask("GetTask", call.params) : undefined,
      ),
    }),
    { script: ending },
  ],
  [
    "unknown-task",
    "skipped",
    "refuses the form of each id that it did not make",
    "3.3.2",
    () => ({
      request: on("ListTasks", async ({ params: { contextId }, ask }) =>
        (await ask("ListTasks", { contextId })).result.tasks.length ? undefined : refusal(-32602),
      ),
      error: (error) => error.code === -32001 && Object.assign(error, refusal(-32602).error),
    }),
  ],
  [
    "no-webhooks",
    "skipped",
    "looks for the task before the capability",
    "3.3.2",
    () => ({ request: ({ method }) => (/Push/.test(method) ? refusal(-32001) : undefined) }),
    { mock: BARE, script: () => ({ message: "Hi" }) },
  ],
  [
    "error-codes",
    "passed",
    "gives the statuses of release 1.0.0",
    "5.4",
    () => ({
      response(response, { path, params }) {
        if (response.status !== 400) return;
        if (path.endsWith(":cancel")) response.status = 409;
        if (params.message?.parts?.[1]) response.status = 415;
      },
      error(error) {
        const status = { TASK_NOT_CANCELABLE: 409, CONTENT_TYPE_NOT_SUPPORTED: 415 }[error.details?.[0].reason];
        error.code = status ?? error.code;
      },
    }),
    REST,
  ],
  [
    "invalid-params",
    "passed",
    "answers invalid parameters with 422",
    "3.3.2",
    () => ({
      request: ({ path, params }) =>
        path.endsWith(":send") && !params.message
          ? { status: 422, body: { error: { code: 422, message: "No message" } } }
          : undefined,
    }),
    REST,
  ],
  [
    "error-object",
    "passed",
    "gives one of JSON-RPC's own errors an object as data",
    "9.5 of 1.0.0",
    () => ({ error: (error) => error.code === -32601 && (error.data = { method: "NoSuchMethod" }) }),
  ],
  [
    "second-message",
    "skipped",
    "refuses a context that the caller names",
    "3.4.1",
    () => ({
      request: on(SENDS, ({ params: { message } }) =>
        message?.contextId && !message.taskId ? refusal(-32602) : undefined,
      ),
    }),
  ],
  [
    "send-message",
    "skipped",
    "takes only images",
    "3.1.1",
    () => ({
      card(card) {
        card.defaultInputModes = ["image/png"];
      },
      request: on(SENDS, ({ params: { message }, headers }) =>
        message?.parts.length && !message.taskId && headers["a2a-extensions"] ? refusal(-32005) : undefined,
      ),
    }),
  ],
  [
    "return-immediately",
    "skipped",
    "rejects the slow message at once",
    "3.2.2",
    () => ({
      result: on("SendMessage", ({ task }, { params }) => {
        if (params.message.parts[0].text === "slow") task.status.state = "TASK_STATE_REJECTED";
      }),
    }),
  ],
  [
    "list-tasks",
    "skipped",
    "keeps lists from this caller",
    "7.5",
    () => ({ request: on("ListTasks", () => ({ status: 403, body: {} })) }),
  ],
  [
    "cancel-finished",
    "skipped",
    "limits the rate of calls",
    "3.3.2",
    () => ({ request: on("CancelTask", () => ({ status: 429, body: {} })) }),
    { script: ending },
  ],
  [
    "stream-stored",
    "skipped",
    "goes on by itself once it has authorization",
    "7.6.1",
    () => ({
      result: on("SendStreamingMessage", ({ statusUpdate }) => {
        if (statusUpdate?.status.message) statusUpdate.status.state = "TASK_STATE_AUTH_REQUIRED";
      }),
    }),
  ],
  [
    "stream-left",
    "warned",
    "cancels a task whose only stream is closed",
    "3.5.2",
    () => ({ left: on("SendStreamingMessage", ({ events, ask }) => ask("CancelTask", { id: events[0].task.id })) }),
  ],
  [
    "subscribers",
    "skipped",
    "refuses a second subscriber with an error of its own",
    "3.5.2",
    () => {
      const followed = new Set();
      return {
        request: on("SubscribeToTask", ({ params: { id } }) =>
          followed.has(id) ? refusal(-32050) : void followed.add(id),
        ),
      };
    },
  ],
  [
    "webhook-list",
    "passed",
    "lists one webhook to a page",
    "3.1.9",
    () => ({
      request: on("ListTaskPushNotificationConfigs", async ({ params: { taskId, pageToken }, ask }) => {
        const { result } = await ask("ListTaskPushNotificationConfigs", { taskId });
        const [first, second] = result?.configs ?? [];
        if (second) return { result: pageToken ? { configs: [second] } : { configs: [first], nextPageToken: "2" } };
      }),
    }),
  ],
  [
    "webhook-delete",
    "passed",
    "does not find a webhook that is deleted twice",
    "3.3.2",
    () => {
      const deleted = new Set();
      return {
        request: on("DeleteTaskPushNotificationConfig", ({ params: { id } }) =>
          deleted.has(id) ? refusal(-32001) : void deleted.add(id),
        ),
      };
    },
  ],
  [
    "empty-version",
    "passed",
    "takes a 1.0 call with no version for an invalid 0.3 one",
    "3.6.2",
    () => ({
      request: ({ method, headers }) => (method && headers["a2a-version"] === "" ? refusal(-32600) : undefined),
    }),
  ],
  [
    "event-stream",
    "passed",
    "gives events a field that readers ignore",
    "9.4.2",
    () => ({ frame: (json) => `trace: 1\ndata: ${json}\n\n` }),
  ],
  [
    "payload-schema",
    "warned",
    "sends an unknown field, and null for an absent one",
    "5.7",
    () => ({
      result: ({ statusUpdate }) => statusUpdate && Object.assign(statusUpdate, { final: false, metadata: null }),
    }),
  ],
  [
    "card-schema",
    "warned",
    "declares stateTransitionHistory",
    "8.5 of 1.0.0",
    () => ({ card: ({ capabilities }) => (capabilities.stateTransitionHistory = false) }),
  ],
  [
    "card-advice",
    "warned",
    "requires a scope that no flow lists",
    "4.5.4",
    () => ({
      card(card) {
        const clientCredentials = { tokenUrl: "https://id.example.com/token", scopes: { read: "Read" } };
        card.securitySchemes.oauth = { oauth2SecurityScheme: { flows: { clientCredentials } } };
        card.securityRequirements.push({ schemes: { oauth: { list: ["write"] } } });
      },
    }),
  ],
  [
    "agent-messages",
    "passed",
    "quotes the caller's message in a working status",
    "4.1.2",
    () => ({
      result: on("SendStreamingMessage", ({ statusUpdate }, { params }) => {
        if (statusUpdate?.status.state === "TASK_STATE_WORKING") statusUpdate.status.message = params.message;
      }),
    }),
  ],
];

function expectVerdict(report, id, verdict) {
  expect(withStatus(report, "failed"), faultsOf(report)).toEqual([]);
  expect(withStatus(report, verdict), faultsOf(report)).toContain(id);
}

test.each(ALLOWED)(
  "%s has %s when the agent %s, as section %s allows",
  async (id, verdict, _, __, make, differences) => {
    expectVerdict(await checkWith(make(), differences), id, verdict);
  },
);

test("an agent that turns the first message away for its credential does not pass unchecked", async () => {
  const report = await checkWith({ request: on(SENDS, () => ({ status: 403, body: {} })) });
  expect(withStatus(report, "failed")).toContain("send-message");
});

test("a task that only one method cannot find has not been purged", async () => {
  const report = await checkWith(replacing("CancelTask", -32001), { script: ending });
  expect(withStatus(report, "failed")).toEqual(["cancel-finished", "cancel"]);
});

test("the gRPC statuses of release 1.0.0 pass", async () => {
  const changed = [];
  const asInRelease = (_, call) =>
    new ServerInterceptingCall(call, {
      sendStatus(status, next) {
        const details = String(status.metadata?.get("grpc-status-details-bin")[0]);
        const [reason] = /UNSUPPORTED_OPERATION|VERSION_NOT_SUPPORTED/.exec(details) ?? [];
        if (reason) changed.push(reason);
        next(reason ? { ...status, code: grpcStatus.UNIMPLEMENTED } : status);
      },
    });
  const agent = await officialAgent({ grpc: { interceptors: [asInRelease] } });
  onTestFinished(() => agent.close());
  expectVerdict(await checkAgent(agent.url, { binding: "GRPC" }), "error-codes", "passed");
  expect(new Set(changed).size).toBe(2);
});

test.each([
  [
    "second-message",
    "warned",
    "starts a new context each time",
    {
      request: on(
        "message/send",
        ({ params: { message } }) => void (message && !message.taskId && delete message.contextId),
      ),
    },
  ],
  [
    "send-message",
    "passed",
    "answers with a task in the state unknown",
    { result: on("message/send", ({ status }) => status?.state === "submitted" && (status.state = "unknown")) },
  ],
  [
    "cancel-finished",
    "passed",
    "does not find a task that is no longer active",
    { error: (error) => error.code === -32002 && (error.code = -32001) },
  ],
  ["subscribe", "skipped", "does not support a subscription", replacing("tasks/resubscribe", -32004)],
  [
    "no-webhooks",
    "passed",
    "calls a webhook an unsupported operation",
    {
      card: ({ capabilities }) => delete capabilities.pushNotifications,
      ...replacing("tasks/pushNotificationConfig/set", -32004),
    },
  ],
  [
    "stream-advice",
    "warned",
    "marks only a second final status as final",
    { result: on("message/stream", (event) => (event.final ? [{ ...event, final: false }, event] : undefined)) },
  ],
])("on 0.3, %s has %s when the agent %s", async (id, verdict, _, fault) => {
  const agent = await officialOldAgent();
  onTestFinished(() => agent.close());
  expectVerdict(await checkAgent(await faultyProxy(agent.url, fault), { ...TEXTS, binding: "JSONRPC" }), id, verdict);
});
