import { describe, expect, it } from "vitest";
import { Arguments } from "../../../src/cli/arguments.js";
import { checkExchange } from "../../../src/cli/validate/har.js";
import { readSettings } from "../../../src/cli/validate/settings.js";
import { Tally } from "../../../src/cli/validate/tally.js";
import { ruleGroups } from "../../../src/validate/rules/groups.js";
import { card, endpoint, oldCard, rpc, URL, v1, v03 } from "../../validate/samples.js";
import { check, harEntry, json, lines, run, sse } from "./support.js";

const settings = await readSettings(new Arguments([]));

describe("on cards", () => {
  const warned = json({ ...card, defaultInputModes: ["text"] });

  it("an error fails the run", () => {
    const text = json({ ...card, supportedInterfaces: [{ ...endpoint, url: "not a url" }] }, null, 2);
    const { status, stdout } = run(["-"], {}, text);
    const line = text.split("\n").findIndex((each) => each.includes("not a url")) + 1;
    expect([status, stdout.split("\n")[0]]).toEqual([
      1,
      `<stdin>:${line}:7: AgentCard /supportedInterfaces/0/url: must be an absolute http(s) URL [endpoint-url]`,
    ]);
  });

  it("a warning fails it only under --strict", () => {
    expect(check(warned)).toMatchObject({ status: 0, ok: true, errors: 0, warnings: 1, rules: ["media-type"] });
    expect(check(warned, "--strict")).toMatchObject({ status: 1, ok: false });
    expect(check(warned, "--strict", "--skip-rule", "media-type")).toMatchObject({ status: 0, issues: [] });
  });

  it("a warning is marked in every format", () => {
    const output = (...args) => run(["-", ...args], {}, warned).stdout;
    expect(output()).toMatch(/: warning: AgentCard .*\[media-type\]\n1 warning in 1 file/);
    expect(output("-o", "github")).toMatch(/^::warning file=.*title=A2A rule media-type::/);
    expect(output("-o", "junit")).toContain('failures="0"');
    expect(output("-o", "junit", "--strict")).toContain('<failure message="1 warning">');
  });

  it("one mistake is one issue", () => {
    const capabilities = { push_notifications: true };
    expect(check(lines({ ...card, capabilities }, { ...oldCard, capabilities })).rules).toEqual([
      "schema",
      "field-case",
    ]);
  });
});

it("unknown-field warns of what the 0.3 schema lets by", () => {
  const text = json(v03.task("working", { artefacts: [] }));
  expect(check(text)).toMatchObject({ status: 0, issues: [{ rule: "unknown-field", path: "/artefacts" }] });
  expect(check(text, "--allow-unknown").issues).toEqual([]);
});

describe.each([v1, v03])("on $version streams", ({ task, status, chunk, message }) => {
  const good = [task(), chunk(), status("completed")];
  const late = [task(), status("completed"), chunk()];
  const answering = (id, events) => events.map((result) => rpc(id, { result }));
  const each = (events, frame) => events.map((event) => frame(json(event))).join("");

  it.each([
    ["events", (events) => sse(...events), []],
    ["JSON Lines", (events) => lines(...events), []],
    ["JSON-RPC lines", (events) => lines(...answering(1, events)), []],
    ["a list", (events) => json(events, null, 2), []],
    ["0x1E records", (events) => each(events, (text) => `\x1e${text}\n`), ["stream-framing"]],
    ["0x1E inside events", (events) => each(events, (text) => `data: \x1e${text}\n\n`), ["stream-framing"]],
  ])("as %s", (_, write, always) => {
    expect(check(write(good))).toMatchObject({ status: 0, rules: always });
    expect(check(write(late))).toMatchObject({ status: 1, rules: [...always, "event-after-end"] });
  });

  it("an ending's issue is at the last event", () => {
    expect(check(`${sse(task(), chunk())}: ping\n\n`).issues).toMatchObject([{ rule: "ends-unsettled", line: 3 }]);
  });

  it("an event that is not JSON is one issue", () => {
    for (const text of [sse(...good), lines(...good)]) {
      expect(check(text.trimEnd().slice(0, -1)).rules).toEqual(["schema"]);
    }
  });

  it("unrelated samples are no stream", () => {
    const samples = [status("working", {}, { taskId: "x" }), task("working"), task("completed"), message(), message()];
    expect(check(lines(...samples)).issues).toEqual([]);
  });

  it("a log's streams are told apart", () => {
    const other = good.map((event) => JSON.parse(json(event).replaceAll('"t"', '"u"')));
    const mixed = (a, b) => lines(...a.flatMap((event, index) => [event, b[index]]));
    expect(check(`${mixed(good, other)}\n${mixed(answering(1, good), answering(2, late))}`).issues).toMatchObject([
      { rule: "event-after-end", line: 12 },
    ]);
  });

  it("a log shows an id that changes", () => {
    const events = [task(), chunk(), status("completed", {}, { taskId: "u" })];
    expect(check(lines(...events)).rules).toEqual(["task-id-changed"]);
  });
});

it("a logged request says what its stream must be", () => {
  const ask = (more) =>
    rpc(1, { method: "message/stream", params: { message: { ...v03.said("Hi", "user"), ...more } } });
  const events = [v03.status("working"), v03.status("completed")].map((result) => rpc(1, { result }));
  expect(check(lines(ask(), ...events, ask({ taskId: "t" }), ...events, ask())).rules).toEqual([
    "first-event",
    "follow-up-first-event",
  ]);
});

describe("on HAR files", () => {
  const headers = { "A2A-Version": "1.0", "Content-Type": "application/json" };
  const message = v1.said("Hi", "user");
  const call = (method, params, received, more = {}) => ({
    url: URL,
    headers,
    sent: rpc(1, { method, params }),
    received,
    ...more,
  });
  const get = (more) => call("GetTask", { id: "t" }, rpc(1, { result: v1.task().task }), more);
  const failed = (id, code, status = 200) => get({ status, received: rpc(id, { error: { code, message: "No." } }) });
  const send = (params, result) => call("SendMessage", { message, ...params }, rpc(1, { result }));
  const oldSend = (configuration) =>
    call("message/send", { message: v03.said("Hi", "user"), configuration }, rpc(1, { result: v03.task() }));
  const done = rpc(1, { result: v1.task("completed") });
  const stream = (received, type = "text/event-stream", more = {}) =>
    call("SendStreamingMessage", { message }, received, { type, ...more });
  const rest = (status, received, path = "/tasks/t") => ({ verb: "GET", url: URL + path, headers, status, received });
  const notFound = (details) => rest(404, { error: { code: 404, status: "NOT_FOUND", message: "No.", details } });
  const served = (received, path = "agent-card.json", origin = "https://agent.example.com") => ({
    verb: "GET",
    url: `${origin}/.well-known/${path}`,
    received,
  });
  const local = { ...oldCard, url: "http://localhost:8000" };

  /** For each rule, exchanges on which it alone fires, and then near misses on which nothing does. */
  const CASES = {
    "stream-framing": [
      [stream(lines(done)), stream(`\x1e${json(done)}`)],
      [stream(sse(done)), stream(rpc(1, { error: { code: -32602, message: "No." } }), "application/json")],
    ],
    "version-header": [
      [get({ headers: { Accept: "*/*" } })],
      [
        get({ headers: { Accept: "*/*" }, url: `${URL}?A2A-Version=1.0` }),
        { ...oldSend(), headers: { Accept: "*/*" } },
      ],
    ],
    "request-content-type": [
      [get({ headers: { ...headers, "Content-Type": "application/a2a+json" } })],
      [get({ headers: { ...headers, "Content-Type": "application/json; charset=utf-8" } })],
    ],
    "response-id": [[failed("1", -32001)], [failed(1, -32001)]],
    "error-id-null": [[failed(null, -32602)], [failed(1, -32602)]],
    "error-form": [
      [rest(500, "Internal Server Error"), rest(404, { detail: "Not Found" })],
      [rest(401, "Sign in"), { ...rest(404, { code: -32001, message: "No." }, "/v1/tasks/t"), headers: {} }],
    ],
    "error-reason": [[notFound([])], [notFound([{ reason: "TASK_NOT_FOUND" }])]],
    "denial-code": [[failed(1, -32001, 401)], [failed(1, -32600, 401), failed(1, -32001, 404)]],
    "stream-content-type": [
      [stream(sse(done), "text/plain")],
      [stream(sse(done), "text/event-stream; charset=utf-8"), stream("", "text/plain")],
    ],
    "subscribe-verb": [
      [rest(405, { error: { code: 405, message: "No." } }, "/tasks/t:subscribe")],
      [rest(405, { error: { code: 405, message: "No." } })],
    ],
    "send-unsettled": [
      [send({}, v1.task("working")), oldSend({ blocking: true })],
      [send({ configuration: { returnImmediately: true } }, v1.task()), send({}, v1.task("input-required")), oldSend()],
    ],
    "reply-ids": [
      [{ taskId: "u" }, { contextId: "d" }].map((ids) =>
        send({ message: { ...message, ...ids } }, v1.task("completed")),
      ),
      [send({ message: { ...message, taskId: "t", contextId: "c" } }, v1.task("completed"))],
    ],
    "old-card-path": [[served(card, "agent.json")], [served(card), { ...served({}, "agent.json"), status: 404 }]],
    "endpoint-private": [[served(local)], [served(local, "agent-card.json", "http://localhost:8000")]],
  };

  function rulesOn(exchange, shown = ({ rule, message }) => rule ?? message) {
    const found = [];
    checkExchange(harEntry(exchange), settings, new Tally(), (issue) => found.push(shown(issue)));
    return found;
  }

  describe.each(["stream-framing", ...[...ruleGroups.exchange, ...ruleGroups.served].map(({ name }) => name)])(
    "%s",
    (name) => {
      it("fires alone", () => {
        expect(new Set(CASES[name][0].map((each) => String(rulesOn(each))))).toEqual(new Set([name]));
      });

      it("does not fire on a near miss", () => {
        expect(new Set(CASES[name][1].map((each) => String(rulesOn(each))))).toEqual(new Set([""]));
      });
    },
  );

  it("what only 1.0 requires is a warning in 0.3", () => {
    const graded = (exchange) => rulesOn(exchange, ({ rule, severity }) => `${severity} ${rule}`);
    const params = { message: { ...v03.said("Hi", "user"), contextId: "other" } };
    const call = (more) => ({
      url: URL,
      sent: rpc(1, { method: "message/send", params }),
      received: rpc(1, { result: v03.task("completed"), ...more }),
    });
    expect(graded(oldSend({ blocking: true }))).toEqual(["warning send-unsettled"]);
    expect(graded(call({ trace: "a" }))).toEqual(["warning unknown-field", "warning reply-ids"]);
    expect(graded(send({}, v1.task("working")))).toEqual(["error send-unsettled"]);
    expect(check(json(rpc(1, { result: v1.task(), trace: "a" }))).errors).toBe(1);
  });

  it("the card and stream rules run too, with what the request shows", () => {
    const working = sse(rpc(1, { result: v1.task("working") }));
    const entries = [
      served({ ...oldCard, url: "/a2a" }),
      stream(working),
      stream(working, undefined, { _error: "net::ERR_ABORTED" }),
      { ...rest(200, sse(v1.task("working"), v1.status("completed")), "/tasks/%75:subscribe") },
      { url: "https://app.example.com/hook", sent: v03.task() },
    ].map(harEntry);
    const { issues, skipped } = check(json({ log: { entries } }));
    expect([skipped, issues.map(({ rule, body }) => `${rule} ${body}`)]).toEqual([
      0,
      [
        "endpoint-url /log/entries/0/response/content/text",
        "ends-unsettled /log/entries/1/response/content/text",
        "task-id-changed /log/entries/3/response/content/text",
      ],
    ]);
    expect(issues[2].message).toContain('not "u"');
  });
});
