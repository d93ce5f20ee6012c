import { describe, expect, it } from "vitest";
import { checkCard } from "../../../src/validate/check-card.js";
import { card, dualCard, oldCard, rpc, v1, v03 } from "../../validate/samples.js";
import { check, json, lines, run, sse } from "./support.js";

describe("each payload is checked as the version that it plainly is", () => {
  it("and counted by version", () => {
    const webhook = { taskId: "t", pushNotificationConfig: { url: "https://example.com" } };
    const text = lines(card, dualCard, v1.task().task, oldCard, v03.task(), { message: v03.said("Hi") }, webhook);
    expect(run(["-"], {}, text).stdout).toBe(
      "No issues in 1 file. Checked 2 AgentCard, 1 Task as 1.0; " +
        "1 AgentCard, 1 Task, 1 MessageSendParams, 1 TaskPushNotificationConfig as 0.3.\n",
    );
    expect(check(text).versions).toEqual({ "1.0": 3, "0.3": 4 });
  });

  it("in that version's own terms", () => {
    expect(run(["-"], {}, json(v03.task("workin"))).stdout).toMatch(/0\.3 Task \/status\/state: .*"working"/);
  });

  it("so a leftover of 0.3 is a mistake in a 1.0 payload", () => {
    expect(check(json({ ...v1.task().task, kind: "task" }))).toMatchObject({ status: 1, versions: { "1.0": 1 } });
  });

  it("by its JSON-RPC method, for the result too", () => {
    const calls = ["tasks/get", "GetTask"].map((method, id) => rpc(id, { method, params: { id: "t" } }));
    const { issues } = check(lines(...calls, rpc(0, { result: v03.task() }), rpc(1, { result: v03.task() })));
    expect(issues.map(({ line, path }) => `${line} ${path}`)).toEqual(["4 /result/kind", "4 /result/status/state"]);
  });

  it("on every method of 0.3", () => {
    const config = { taskId: "t", pushNotificationConfig: { url: "https://example.com" } };
    const calls = [
      ["tasks/pushNotificationConfig/list", { id: "t" }, [config]],
      ["tasks/pushNotificationConfig/delete", { id: "t", pushNotificationConfigId: "c" }, null],
      ["agent/getAuthenticatedExtendedCard", undefined, oldCard],
    ].flatMap(([method, params, result], id) => [rpc(id, { method, params }), rpc(id, { result })]);
    expect(check(lines(...calls, rpc(9, { result: [config] })))).toMatchObject({ issues: [], versions: { "0.3": 5 } });
  });

  it("where an event lacks its tag", () => {
    const { issues } = check(sse({ ...v03.task("completed"), kind: undefined }));
    expect(issues).toMatchObject([{ version: "0.3", message: expect.stringContaining('"kind"') }]);
  });

  it("on 0.3's HTTP+JSON", () => {
    const history = [{ messageId: "m", role: "ROLE_USER", content: [{ text: "Hi" }] }];
    const text = sse(v1.task("working", { history }), v1.status("cancelled", {}, { final: true }));
    expect(check(text)).toMatchObject({ issues: [], versions: { "0.3": 2 } });
    expect(check(text, "--a2a-version", "1.0").status).toBe(1);
  });

  it("under --type", () => {
    expect(check(lines(v03.task(), v1.task().task), "--type", "Task").versions).toEqual({ "1.0": 1, "0.3": 1 });
    expect(check('{"id":"t"}', "--type", "TaskIdParams")).toMatchObject({ status: 0, versions: { "0.3": 1 } });
  });
});

it.each([
  ["1.0", oldCard, 1],
  ["1.0", v03.task(), 1],
  ["1.0", dualCard, 0],
  ["0.3", card, 1],
  ["0.3", v1.task().task, 1],
  ["0.3", rpc(1, { method: "ListTasks" }), 1],
  ["0.3", dualCard, 0],
])("--a2a-version %s pins the version of payload %#", (version, payload, status) => {
  expect(check(json(payload), "--a2a-version", version).status).toBe(status);
});

it("checkCard decides as the command does", () => {
  const cards = [card, oldCard, dualCard, { ...oldCard, name: 1, url: "/a2a" }];
  expect(cards.map((each) => checkCard(each))).toMatchObject([
    { version: "1.0", issues: [] },
    { version: "0.3", issues: [] },
    { version: "1.0", issues: [] },
    { version: "0.3", issues: [{ path: "/name", severity: "error" }, { rule: "endpoint-url" }] },
  ]);
});
