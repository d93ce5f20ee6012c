import type { Part, Task, Value } from "../../generated/types.js";
import { A2AError } from "./errors.js";
import { isObject, type JsonObject, lookup } from "./json.js";

/** A tool call that an agent will not make until a person allows it. It is plain JSON, so it can be stored. */
export type Approval = {
  /** Tells this request from the others of its task. */
  id: string;
  /** The name of the tool that the agent wants to call. */
  tool: string;
  /** The arguments that it would pass. */
  input: Value;
  /** The framework that asks. It decides the form of the answer. */
  framework: "adk" | "kagent" | "gemini-cli";
  /** What the agent says about the call, if anything. */
  hint?: string;
  /** State that the agent's tool attached to the request, and gets back with the answer. */
  payload?: Value;
};

type Request = Omit<Approval, "framework">;

/** A2A does not say how to ask for approval, so each framework has a form of its own. */
interface Form {
  requestsIn(task: Task): Request[];
  answer(request: Request, approved: boolean): Part;
}

const ADK_CONFIRMATION = "adk_request_confirmation";

/** Google ADK wraps the call in a call of its own, which the status message holds. `typeKey` marks such parts. */
function adkForm(typeKey: string): Form {
  return {
    requestsIn: ({ status }) =>
      (status.message?.parts ?? []).flatMap(({ data, metadata }) => {
        const { id, name, args } = fieldsOf(data);
        if (metadata?.[typeKey] !== "function_call" || name !== ADK_CONFIRMATION) return [];
        const { originalFunctionCall, toolConfirmation } = fieldsOf(args);
        return requestFor(id, fieldsOf(originalFunctionCall), fieldsOf(toolConfirmation));
      }),
    answer: ({ id, payload }, confirmed) => ({
      data: { id, name: ADK_CONFIRMATION, response: payload === undefined ? { confirmed } : { confirmed, payload } },
      metadata: { [typeKey]: "function_response" },
    }),
  };
}

/** Gemini CLI reports each change of a call's status in a message, and then waits with no message at all. */
const geminiForm: Form = {
  requestsIn({ history = [], status }) {
    const latest = new Map<unknown, JsonObject>();
    for (const message of [...history, status.message]) {
      if (message?.role !== "ROLE_AGENT") continue;
      for (const report of message.parts.map(({ data }) => fieldsOf(data)))
        latest.set(fieldsOf(report.request).callId, report);
    }
    return [...latest].flatMap(([id, { status, request, confirmationDetails }]) =>
      status === "awaiting_approval"
        ? requestFor(id, fieldsOf(request), { hint: fieldsOf(confirmationDetails).title })
        : [],
    );
  },
  answer: ({ id }, approved) => ({ data: { callId: id, outcome: approved ? "proceed_once" : "cancel" } }),
};

const FORMS: Readonly<Record<Approval["framework"], Form>> = {
  adk: adkForm("adk_type"),
  // kagent also takes a `decision_type` part. It is not used, since one such part decides every call that waits.
  kagent: adkForm("kagent_type"),
  "gemini-cli": geminiForm,
};

/** The tool calls that a task waits to have approved or denied. */
export function approvalsOf(task: Task | undefined): Approval[] {
  if (task?.status.state !== "TASK_STATE_INPUT_REQUIRED") return [];
  return Object.entries(FORMS).flatMap(([framework, form]) =>
    form.requestsIn(task).map((request) => ({ ...request, framework: framework as Approval["framework"] })),
  );
}

/** True for a part that is a framework's own form of a request. A reader is shown the approval in its place. */
export function isApprovalRequest({ data }: Part): boolean {
  const { name, args } = fieldsOf(data);
  return name === ADK_CONFIRMATION && isObject(fieldsOf(args).originalFunctionCall);
}

/**
 * The part that answers one of `result.approvals`, for `reply`, or for `send` with the `taskId`.
 * Answer all of a task's approvals in one message.
 */
export function approvalPart(approval: Approval, approved: boolean): Part {
  const form = typeof approval?.id === "string" && lookup(FORMS, approval.framework);
  if (!form)
    throw new A2AError("INVALID_INPUT", "approvalPart takes one of `result.approvals`, with all of its fields.");
  // Text such as "false" from a form would otherwise approve.
  if (typeof approved !== "boolean")
    throw new A2AError("INVALID_INPUT", "approvalPart takes true or false as its second argument.");
  return form.answer(approval, approved);
}

/** A request that lacks an id cannot be answered, and one that lacks a name cannot be judged, so neither is listed. */
function requestFor(id: unknown, { name, args }: JsonObject, { hint, payload }: JsonObject): Request[] {
  if (typeof id !== "string" || typeof name !== "string") return [];
  const request: Request = { id, tool: name, input: args ?? {} };
  if (typeof hint === "string" && hint) request.hint = hint;
  if (payload != null) request.payload = payload;
  return [request];
}

function fieldsOf(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}
