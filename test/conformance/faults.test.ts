// biome-ignore-all lint/suspicious/noAssignInExpressions: each fault is a change made in place, in one line
import { status as grpcStatus, ServerInterceptingCall } from "@grpc/grpc-js";
import { describe, expect, onTestFinished, test } from "vitest";
import { ALL_CHECKS } from "../../src/conformance/checks/all.js";
import { checkAgent } from "../../src/testing/index.js";
import { officialAgent } from "../support/official.js";
import { officialOldAgent } from "../support/official-v03.js";
import { type Fault, faultyProxy } from "./faulty-proxy.js";
import {
  BARE,
  charged,
  checkWith,
  EXTENSION,
  faultsOf,
  INTERNAL,
  on,
  REST,
  SENDS,
  script,
  TEXTS,
  withStatus,
} from "./support.js";

const STREAMS = ["SendStreamingMessage", "SubscribeToTask"];
const tasksIn = (result) => [result.task, result.id && result.status && result, result.tasks].flat().filter(Boolean);
const isFinal = (event) => /COMPLETED|CANCELED/.test(event.statusUpdate?.status.state);
const ignoring = (methods, field) => ({ request: on(methods, ({ params }) => void delete params[field]) });
const reason = (error) => (error.data ?? error.details)?.[0].reason;
/** Gives one error as an internal one. */
const mistaking = (wanted, methods?) => ({
  error(error, call) {
    if (reason(error) === wanted && (!methods || methods.includes(call.method)))
      Object.assign(error, INTERNAL.error, { data: undefined });
  },
});
const withHeader = (name, value) => (call) => void Object.assign(call.headers, { [name]: value });

/** For an agent whose slow task could not be canceled. */
const ending = (turn) => script(turn, { delayMs: 100 });

/** Each row: the check, what the agent does wrong, a function that gives the fault, and how else the run differs. */
const FAULTS: [string, string, () => Fault, { mock?; check?; script? }?][] = [
  ["card-schema", "has no name", () => ({ card: (card) => delete card.name })],
  ["card-rules", "repeats a skill's id", () => ({ card: ({ skills }) => skills.push(skills[0]) })],
  ["card-advice", "has a mode that is no media type", () => ({ card: (card) => (card.defaultOutputModes = ["text"]) })],
  [
    "card-address",
    "is at the old address",
    () => ({
      request(call) {
        if (call.path.endsWith("/agent-card.json")) return { status: 404, body: {} };
        call.path = call.path.replace("/agent.json", "/agent-card.json");
      },
    }),
  ],
  ["card-caching", "has no ETag", () => ({ card: (_, { headers }) => delete headers.etag })],
  ["interface", "is not where the card says", () => ({ card: (card) => (card.supportedInterfaces[0].url += "/v2") })],
  ["interface", "speaks only another version", () => ({ request: withHeader("a2a-version", "2.0") })],

  [
    "send-message",
    "cannot take a message",
    () => ({
      request: on(SENDS, ({ params, headers }) =>
        params.message && !params.message.taskId && headers.authorization === "Bearer secret" ? INTERNAL : undefined,
      ),
    }),
  ],
  ["get-task", "forgets its tasks", () => ({ request: on("GetTask", ({ params }) => void (params.id = "lost")) })],
  ["get-task", "stores another context", () => ({ result: on("GetTask", (task) => (task.contextId = "other")) })],
  [
    "second-message",
    "starts a new context each time",
    () => ({
      request: on(SENDS, ({ params: { message } }) => void (message && !message.taskId && delete message.contextId)),
    }),
  ],
  [
    "task-ids",
    "gives a new task the id of an old one",
    () => {
      let first: { id; contextId };
      return {
        result: on("SendMessage", ({ task }, { params }) => {
          first ??= task;
          if (params.message.contextId === first.contextId) task.id = first.id;
        }),
      };
    },
  ],
  [
    "blocking",
    "never waits",
    () => ({
      request: on(
        "SendMessage",
        ({ params }) => void (params.configuration && (params.configuration.returnImmediately = true)),
      ),
    }),
  ],
  [
    "blocking",
    "leaves artifacts out of its answer",
    () => ({ result: on("SendMessage", ({ task }) => delete task.artifacts) }),
  ],
  [
    "return-immediately",
    "always waits",
    () => ({ request: on("SendMessage", ({ params }) => void delete params.configuration?.returnImmediately) }),
    { check: { slowText: "brief" } },
  ],
  [
    "client-context",
    "replaces a context that it did not make",
    () => {
      const own = new Set();
      return {
        request: on(
          SENDS,
          ({ params: { message } }) =>
            void (message && !message.taskId && !own.has(message.contextId) && delete message.contextId),
        ),
        result: on(SENDS, ({ task }) => void own.add(task?.contextId)),
      };
    },
  ],
  [
    "unsupported-media",
    "takes any media type",
    () => ({ request: on(SENDS, ({ params }) => void params.message?.parts.splice(1)) }),
  ],
  [
    "message-to-finished",
    "restarts a finished task",
    () => ({
      request: on(SENDS, async ({ params: { message, tenant }, ask }) => {
        const { result } = await ask("GetTask", { id: message?.taskId, tenant });
        if (result?.status.state === "TASK_STATE_COMPLETED") delete message.taskId;
      }),
    }),
  ],
  [
    "wrong-context",
    "ignores a follow-up's context",
    () => ({
      request: on(SENDS, ({ params: { message } }) => void (message?.taskId && delete message.contextId)),
    }),
  ],
  [
    "follow-up",
    "gives a follow-up a new context",
    () => ({
      result: on(
        "SendMessage",
        ({ task }, { params: { message } }) => message.taskId && !message.contextId && (task.contextId = "new"),
      ),
    }),
  ],
  [
    "history-content",
    "rewrites its history",
    () => ({
      result: (result) => {
        for (const { history } of tasksIn(result)) if (history?.[0]) history[0].parts = [{ text: "?" }];
      },
    }),
  ],

  ["list-tasks", "ignores the context filter", () => ignoring("ListTasks", "contextId")],
  ["list-filters", "ignores the state filter", () => ignoring("ListTasks", "status")],
  ["list-filters", "ignores the time filter", () => ignoring("ListTasks", "statusTimestampAfter")],
  ["list-order", "lists the oldest first", () => ({ result: on("ListTasks", ({ tasks }) => void tasks.reverse()) })],
  ["list-paging", "ignores pageSize", () => ignoring("ListTasks", "pageSize")],
  ["list-paging", "ignores pageToken", () => ignoring("ListTasks", "pageToken")],
  ["list-paging", "gives no token", () => ({ result: on("ListTasks", (page) => (page.nextPageToken = "")) })],
  [
    "list-paging",
    "counts only the page",
    () => ({ result: on("ListTasks", (page) => (page.totalSize = page.tasks.length)) }),
  ],
  [
    "list-artifacts",
    "lists empty artifacts",
    () => ({
      result: on("ListTasks", ({ tasks }) => {
        for (const task of tasks) task.artifacts ??= [];
      }),
    }),
  ],
  ["list-artifacts", "ignores includeArtifacts", () => ignoring("ListTasks", "includeArtifacts")],

  ["unknown-task", "calls a missing task an internal error", () => mistaking("TASK_NOT_FOUND")],
  ["history-length", "ignores historyLength", () => ignoring(["GetTask", "ListTasks"], "historyLength")],
  [
    "history-length",
    "takes 0 for no limit",
    () => ({
      request: on("SendMessage", ({ params }) => void delete params.configuration?.historyLength),
    }),
  ],
  [
    "history-length",
    "keeps the oldest messages",
    () => ({
      request: on("GetTask", (call) => {
        call.length = call.params.historyLength;
        delete call.params.historyLength;
      }),
      result: on("GetTask", (task, { length }) => void (task.history = task.history.slice(0, length))),
    }),
  ],
  [
    "cancel-finished",
    "cancels a finished task",
    () => ({
      request: on("CancelTask", async ({ params, ask }) => {
        const read = await ask("GetTask", params);
        return read.result?.status.state === "TASK_STATE_COMPLETED" ? read : undefined;
      }),
    }),
  ],
  [
    "cancel",
    "only says that it canceled",
    () => ({
      request: on("CancelTask", async ({ params, ask }) => {
        const { result } = await ask("GetTask", params);
        if (/SUBMITTED|WORKING/.test(result?.status.state))
          return { result: { ...result, status: { state: "TASK_STATE_CANCELED" } } };
      }),
    }),
  ],
  [
    "same-task",
    "leaves artifacts out on one interface",
    () => ({
      result: (result, { path }) => void (path.startsWith("/rest/tasks/") && delete result.artifacts),
    }),
    { check: { binding: undefined, skip: ["stream-stored"] } },
  ],

  [
    "send-stream",
    "cannot stream a message",
    () => ({ request: on("SendStreamingMessage", ({ params }) => (params.message.taskId ? undefined : INTERNAL)) }),
  ],
  ["stream-order", "begins with an update", () => ({ result: on(STREAMS, (event) => (event.task ? [] : undefined)) })],
  [
    "stream-order",
    "goes on after the end",
    () => ({ result: on(STREAMS, (event) => (isFinal(event) ? [event, event] : undefined)) }),
  ],
  [
    "stream-order",
    "ends before its task",
    () => ({ result: on(STREAMS, (event) => (isFinal(event) ? [] : undefined)) }),
  ],
  [
    "stream-order",
    "changes the task's id",
    () => ({ result: on(STREAMS, ({ artifactUpdate }) => artifactUpdate && (artifactUpdate.taskId = "other")) }),
  ],
  [
    "stream-order",
    "appends to nothing",
    () => ({ result: on(STREAMS, ({ artifactUpdate }) => artifactUpdate && (artifactUpdate.append = true)) }),
  ],
  ["stream-order", "never closes", () => ({ hold: () => true })],
  [
    "stream-advice",
    "sends the Task twice",
    () => ({ result: on(STREAMS, (event) => (event.task ? [event, event] : undefined)) }),
  ],
  [
    "stream-stored",
    "streams an artifact that it does not keep",
    () => ({
      result: on(STREAMS, ({ artifactUpdate }) => artifactUpdate && (artifactUpdate.artifact.artifactId = "unkept")),
    }),
  ],
  [
    "stream-left",
    "cancels a task whose stream is closed",
    () => ({ left: on("SendStreamingMessage", ({ events, ask }) => ask("CancelTask", { id: events[0].task.id })) }),
  ],
  [
    "subscribe",
    "gives a subscriber no snapshot",
    () => ({
      result: on(
        "SubscribeToTask",
        ({ task }) => task && [{ statusUpdate: { taskId: task.id, contextId: task.contextId, status: task.status } }],
      ),
    }),
  ],
  [
    "subscribe",
    "gives a subscriber no final status",
    () => ({ result: on("SubscribeToTask", (event) => (isFinal(event) ? [] : undefined)) }),
  ],
  [
    "subscribers",
    "tells only the first subscriber",
    () => {
      const firsts = new Map();
      return {
        request: on("SubscribeToTask", (call) => void (firsts.has(call.params.id) || firsts.set(call.params.id, call))),
        result: on("SubscribeToTask", (event, call) =>
          event.task || firsts.get(call.params.id) === call ? undefined : [],
        ),
      };
    },
  ],
  [
    "subscribe-finished",
    "calls a finished task's subscription an internal error",
    () => mistaking("UNSUPPORTED_OPERATION", ["SubscribeToTask"]),
  ],

  [
    "webhook-create",
    "gives a webhook no id",
    () => ({ result: on("CreateTaskPushNotificationConfig", (webhook) => delete webhook.id) }),
  ],
  [
    "webhook-get",
    "keeps only a task's first webhook",
    () => ({
      request: on("GetTaskPushNotificationConfig", async ({ params, ask }) => {
        params.id = (await ask("ListTaskPushNotificationConfigs", { taskId: params.taskId })).result.configs[0].id;
      }),
    }),
  ],
  [
    "webhook-list",
    "lists one webhook",
    () => ({ result: on("ListTaskPushNotificationConfigs", ({ configs }) => void configs.splice(1)) }),
  ],
  [
    "webhook-unknown",
    "calls a missing webhook an internal error",
    () => mistaking("TASK_NOT_FOUND", ["GetTaskPushNotificationConfig"]),
  ],
  [
    "webhook-delete",
    "deletes nothing",
    () => ({ request: on("DeleteTaskPushNotificationConfig", () => ({ result: {} })) }),
  ],
  [
    "webhook-delete",
    "refuses to delete twice",
    () => {
      const deleted = new Set();
      return {
        request: on("DeleteTaskPushNotificationConfig", ({ params: { id } }) =>
          deleted.has(id) ? INTERNAL : void deleted.add(id),
        ),
      };
    },
  ],

  ["no-streaming", "streams without saying so", () => ({ card: ({ capabilities }) => delete capabilities.streaming })],
  [
    "no-webhooks",
    "takes webhooks without saying so",
    () => ({ card: ({ capabilities }) => delete capabilities.pushNotifications }),
  ],
  [
    "no-webhooks",
    "lacks the methods that it does not declare",
    () => ({
      request: (call) => void (/Push/.test(call.method) && (call.body.method = "Missing")),
    }),
    { mock: BARE },
  ],
  [
    "no-extended-card",
    "has an extended card without saying so",
    () => ({ card: ({ capabilities }) => delete capabilities.extendedAgentCard }),
  ],
  [
    "extended-card",
    "declares an extended card that it does not support",
    () => ({ card: ({ capabilities }) => (capabilities.extendedAgentCard = true) }),
    { mock: BARE },
  ],

  ["no-credential", "asks for no token", () => ({ request: withHeader("authorization", "Bearer secret") })],
  [
    "wrong-credential",
    "takes any token",
    () => ({ request: ({ headers }) => void (headers.authorization &&= "Bearer secret") }),
  ],
  ["challenge", "gives no challenge", () => ({ response: ({ headers }) => delete headers["www-authenticate"] })],
  [
    "extended-card-credential",
    "gives anyone its extended card",
    () => ({ request: on("GetExtendedAgentCard", withHeader("authorization", "Bearer secret")) }),
  ],

  ["parse-error", "calls bad JSON an internal error", () => mistaking("PARSE_ERROR")],
  [
    "parse-error",
    "turns every malformed request away with a bare 400",
    () => ({
      request({ path, method, params }) {
        const isValid = method !== "NoSuchMethod" && (method !== "SendMessage" || params.message?.parts.length);
        if (path === "/jsonrpc" && !(method && isValid)) return { status: 400, body: { error: "Invalid body" } };
      },
    }),
  ],
  ["invalid-request", "calls a bad request an internal error", () => mistaking("INVALID_REQUEST")],
  ["unknown-method", "calls an unknown method an internal error", () => mistaking("METHOD_NOT_FOUND")],
  [
    "invalid-params",
    "crashes without a message",
    () => ({ request: on(SENDS, ({ params }) => (params.message?.parts.length ? undefined : INTERNAL)) }),
  ],
  [
    "empty-message",
    "takes an empty message",
    () => ({
      request: on(
        SENDS,
        ({ params: { message } }) => void (message?.parts.length === 0 && message.parts.push({ text: "" })),
      ),
    }),
  ],
  ["unknown-field", "refuses an unknown field", () => ({}), { mock: { isStrict: true } }],
  ["unknown-version", "ignores the version", () => ({ request: withHeader("a2a-version", "1.0") })],
  [
    "empty-version",
    "takes no version for 1.0",
    () => ({ request: ({ headers }) => void (headers["a2a-version"] ||= "1.0") }),
  ],
  [
    "patch-version",
    "crashes on a patch number",
    () => ({ request: ({ headers }) => (/^1\.0\./.test(headers["a2a-version"]) ? INTERNAL : undefined) }),
  ],
  [
    "version-in-query",
    "reads only the header",
    () => ({ request: (call) => void (call.path = call.path.replace(/.A2A-Version=.*/, "")) }),
    REST,
  ],
  [
    "required-extension",
    "does without a required extension",
    () => ({ request: withHeader("a2a-extensions", EXTENSION) }),
  ],
  [
    "unknown-extension",
    "refuses an unknown extension",
    () => ({ request: ({ headers }) => (/urn:/.test(headers["a2a-extensions"]) ? INTERNAL : undefined) }),
  ],

  ["methods", "has no GetTask", () => ({ request: on("GetTask", ({ body }) => void (body.method = "Missing")) })],
  ["methods", "has no ListTasks", () => ({ request: on("ListTasks", ({ body }) => void (body.method = "Missing")) })],
  [
    "methods",
    "has no route to cancel",
    () => ({ request: ({ path }) => (path.endsWith(":cancel") ? { status: 404, body: "Not Found" } : undefined) }),
    { ...REST, script: ending },
  ],
  [
    "json-replies",
    "labels JSON as text",
    () => ({
      response: ({ headers }) =>
        (headers["content-type"] = headers["content-type"].replace(/application.*/, "text/plain")),
    }),
  ],
  [
    "a2a-media-type",
    "labels results as plain JSON",
    () => ({ response: ({ headers }) => (headers["content-type"] = headers["content-type"].replace("a2a+", "")) }),
    REST,
  ],
  [
    "event-stream",
    "labels a stream as JSON",
    () => ({ response: ({ headers }) => (headers["content-type"] = "application/json") }),
  ],
  ["event-stream", "streams lines of JSON", () => ({ frame: (json) => `${json}\n` }), { script: ending }],
  ["jsonrpc-envelope", "leaves out the JSON-RPC version", () => ({ document: (document) => delete document.jsonrpc })],
  [
    "jsonrpc-envelope",
    "gives every id back as text",
    () => ({ document: (document) => (document.id &&= String(document.id)) }),
  ],
  ["jsonrpc-envelope", "answers with an id of its own", () => ({ document: (document) => (document.id = 77) })],
  [
    "payload-schema",
    "writes snake_case",
    () => ({
      result(result) {
        for (const task of tasksIn(result)) Object.assign(task, { context_id: task.contextId, contextId: undefined });
      },
    }),
  ],
  [
    "payload-schema",
    "writes local time",
    () => ({
      result(result) {
        for (const { status } of [...tasksIn(result), result.statusUpdate ?? {}])
          if (status) status.timestamp = status.timestamp.replace("Z", "+00:00");
      },
    }),
  ],
  [
    "payload-schema",
    "leaves out an empty nextPageToken",
    () => ({ result: (page) => page.nextPageToken === "" && delete page.nextPageToken }),
  ],
  ["payload-schema", "gives a task no status", () => ({ result: on("SendMessage", ({ task }) => delete task.status) })],
  [
    "agent-messages",
    "speaks as the user",
    () => ({
      result(result) {
        for (const { status } of [...tasksIn(result), result.statusUpdate ?? {}])
          if (status?.message) status.message.role = "ROLE_USER";
      },
    }),
  ],
  [
    "agent-messages",
    "names no context in a direct message",
    () => ({ result: ({ message }) => message && delete message.contextId }),
    { script: () => ({ message: "Hi" }) },
  ],
  [
    "auth-required-message",
    "does not say what authorization it needs",
    () => ({
      result(result) {
        for (const { status } of [...tasksIn(result), result.statusUpdate ?? {}]) delete status?.message;
      },
    }),
    { script: () => ({ askAuth: "Sign in" }), check: { slowText: undefined } },
  ],
  ["error-object", "gives an error's data as an object", () => ({ error: (error) => (error.data = error.data?.[0]) })],
  ["error-object", "gives errors no message", () => ({ error: (error) => delete error.message }), REST],
  [
    "error-codes",
    "gives an error another's number",
    () => ({ error: (error) => error.code === -32002 && (error.code = -32004) }),
  ],
  [
    "error-codes",
    "gives an error another status",
    () => ({
      response: (response) => response.status === 400 && (response.status = 412),
      error: (error) => error.code === 400 && (error.code = 412),
    }),
    REST,
  ],
  ["error-info", "gives errors no details", () => ({ error: (error) => delete error.details }), REST],
  ["jsonrpc-error-info", "gives errors no data", () => ({ error: (error) => delete error.data })],
];

test("with no fault, no check is charged, and only those for other cards are skipped", async () => {
  const report = await checkWith({}, { check: { binding: undefined } });
  expect(faultsOf(report)).toBe("");
  const passed = withStatus(report, "passed");
  expect(ALL_CHECKS.map(({ id }) => id).filter((id) => !passed.includes(id))).toEqual([
    "no-streaming",
    "no-webhooks",
    "no-extended-card",
    "auth-required-message",
  ]);
});

test("every check has a fault to find", () => {
  expect(new Set(FAULTS.map(([id]) => id))).toEqual(new Set(ALL_CHECKS.map(({ id }) => id)));
});

test.each(FAULTS)("%s, and no other check, is charged when the agent %s", async (id, _, makeFault, differences) => {
  const report = await checkWith(makeFault(), differences);
  expect(charged(report), faultsOf(report)).toEqual([id]);
  expect(report.ok).toBe(ALL_CHECKS.find((check) => check.id === id).isAdvice === true);
});

test("error-codes is charged with a wrong gRPC status", async () => {
  const wrongStatus = (_, call) =>
    new ServerInterceptingCall(call, {
      sendStatus: (status, next) =>
        next(status.code === grpcStatus.NOT_FOUND ? { ...status, code: grpcStatus.ABORTED } : status),
    });
  const agent = await officialAgent({ grpc: { interceptors: [wrongStatus] } });
  onTestFinished(() => agent.close());
  const report = await checkAgent(agent.url, { binding: "GRPC" });
  expect(withStatus(report, "failed")).toEqual(["error-codes"]);
  expect(faultsOf(report)).toContain("TASK_NOT_FOUND came as ABORTED, not NOT_FOUND.");
});

describe("on 0.3, where the client would hide the fault", () => {
  test.each([
    ["card-schema", "has no name", { card: (card) => delete card.name }],
    ["payload-schema", "leaves out each kind", { result: (result) => result.kind === "task" && delete result.kind }],
    ["payload-schema", "has no final flag", { result: (result) => delete result.final }],
    [
      "history-length",
      "ignores historyLength",
      {
        request: on("tasks/get", ({ params }) => void (params.historyLength = 99)),
        result: on("tasks/get", (task) => void task.history.unshift(task.history[0])),
      },
    ],
    [
      "stream-order",
      "fails under another id",
      {
        result: on(
          "message/stream",
          (event) => event.final && Object.assign(event, { taskId: "other", status: { state: "failed" } }),
        ),
      },
    ],
    [
      "webhook-get",
      "gives a task's first webhook",
      {
        request: on("tasks/pushNotificationConfig/get", async ({ params, ask }) => ({
          result: (await ask("tasks/pushNotificationConfig/list", params)).result[0],
        })),
      },
    ],
  ])("%s is charged when the agent %s", async (id, _, fault) => {
    const agent = await officialOldAgent();
    onTestFinished(() => agent.close());
    const url = await faultyProxy(agent.url, fault);
    const report = await checkAgent(url, { ...TEXTS, binding: "JSONRPC" });
    expect(withStatus(report, "failed"), faultsOf(report)).toEqual([id]);
  });
});

test.each([
  ["invalid-params", "JSONRPC", { error: (error) => error.code === -32603 && (error.code = -32001) }],
  [
    "unknown-task",
    "HTTP+JSON",
    { request: ({ path }) => (path.endsWith(":cancel") ? { status: 500, body: INTERNAL.error } : undefined) },
  ],
])("on 0.3, %s still fails on %s for an answer that the official server does not give", async (id, binding, fault) => {
  const agent = await officialOldAgent();
  onTestFinished(() => agent.close());
  const report = await checkAgent(await faultyProxy(agent.url, fault), {
    binding,
    skip: ["cancel", "cancel-finished"],
  });
  expect(withStatus(report, "failed"), faultsOf(report)).toEqual([id]);
});
