import { describe, expect, test } from "vitest";
import { approvalPart, approvalsOf } from "../../src/core/approvals.js";

const said = (...parts) => ({ messageId: crypto.randomUUID(), role: "ROLE_AGENT", parts });
const waiting = (message, history = [], state = "TASK_STATE_INPUT_REQUIRED") => ({
  id: "t",
  contextId: "c",
  status: { state, message },
  history,
});
const stored = (value) => JSON.parse(JSON.stringify(value));

describe.each(["adk", "kagent"])("%s", (framework) => {
  const asks = (id, call, toolConfirmation = {}) => ({
    data: { id, name: "adk_request_confirmation", args: { originalFunctionCall: call, toolConfirmation } },
    metadata: { [`${framework}_type`]: "function_call" },
  });
  const refund = asks("a-1", { id: "f-1", name: "refund", args: { euros: 40 } }, { hint: "Refund?", payload: null });

  test("lists each wrapped call, and answers under the wrapper's id", () => {
    const approvals = approvalsOf(waiting(said(refund, { text: "Well?" }, asks("a-2", { name: "close" }))));
    expect(approvals).toStrictEqual([
      { id: "a-1", tool: "refund", input: { euros: 40 }, hint: "Refund?", framework },
      { id: "a-2", tool: "close", input: {}, framework },
    ]);
    for (const confirmed of [true, false]) {
      expect(approvalPart(stored(approvals[0]), confirmed)).toStrictEqual({
        data: { id: "a-1", name: "adk_request_confirmation", response: { confirmed } },
        metadata: { [`${framework}_type`]: "function_response" },
      });
    }
  });

  test("gives a tool its own state back", () => {
    const payload = { task_id: "child", context_id: "x" };
    const [approval] = approvalsOf(waiting(said(asks("a-1", { name: "helper" }, { payload }))));
    expect(approvalPart(stored(approval), true).data.response).toEqual({ confirmed: true, payload });
  });

  test("lists nothing that no longer waits, or that is not a request for approval", () => {
    expect(approvalsOf(waiting(said(refund), [], "TASK_STATE_CANCELED"))).toEqual([]);
    expect(approvalsOf(waiting(said({ text: "Which day?" }), [said(refund)]))).toEqual([]);
    const others = [
      { data: refund.data },
      { ...refund, data: { id: "f", name: "ask_manager", args: {} } },
      { ...refund, data: { ...refund.data, args: null } },
      { ...refund, data: null },
      asks(7, { name: "refund" }),
    ];
    expect(approvalsOf(waiting(said(...others)))).toEqual([]);
  });
});

describe("Gemini CLI", () => {
  const report = (callId, status) =>
    said({
      data: {
        request: { callId, name: "run_shell_command", args: { command: "ls" } },
        status,
        confirmationDetails: { title: "Confirm Shell Command" },
      },
    });

  test("lists the calls whose latest report awaits approval", () => {
    const history = [
      report("done", "awaiting_approval"),
      report("open", "scheduled"),
      report("open", "awaiting_approval"),
      report("done", "success"),
      { ...report("the user's", "awaiting_approval"), role: "ROLE_USER" },
      said({ text: "One moment." }),
    ];
    const approvals = approvalsOf(waiting(undefined, history));
    expect(approvals).toMatchObject([{ id: "open", tool: "run_shell_command", input: { command: "ls" } }]);
    expect(approvalPart(stored(approvals[0]), true)).toEqual({ data: { callId: "open", outcome: "proceed_once" } });
    expect(approvalPart(stored(approvals[0]), false)).toEqual({ data: { callId: "open", outcome: "cancel" } });
  });

  test("lists a call once where the status repeats the history", () => {
    const message = report("open", "awaiting_approval");
    expect(approvalsOf(waiting(message, [message]))).toHaveLength(1);
  });
});

test("approvalPart refuses what is not an approval, and a decision that is not a boolean", () => {
  const approval = { id: "a", tool: "t", input: {}, framework: "adk" };
  for (const wrong of [undefined, [approval], { ...approval, framework: "constructor" }, { framework: "adk" }])
    expect(() => approvalPart(wrong, true)).toThrow("one of `result.approvals`");
  for (const wrong of ["false", 1, undefined, Promise.resolve(false)])
    expect(() => approvalPart(approval, wrong)).toThrow("true or false");
});
