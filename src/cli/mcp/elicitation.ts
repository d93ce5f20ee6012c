import { createHash } from "node:crypto";
import type { InputRequests } from "@modelcontextprotocol/server";
import { sortedJson } from "../../answer/compare.js";
import type { Approval } from "../../core/approvals.js";
import { isObject } from "../../core/json.js";
import { escapeControls } from "../terminal.js";

/** What the person answered, by the keys of `questionsFor`. The client supplies it, so a model cannot. */
type Responses = Readonly<Record<string, unknown>>;

/** Whether the client can show the person a form. One that names no mode means forms. */
export function canAsk(capabilities: unknown): boolean {
  const modes = isObject(capabilities) && capabilities.elicitation;
  return isObject(modes) && (modes.form !== undefined || modes.url === undefined);
}

/** A form for each approval, or undefined if there are none or the person has just been shown them all. */
export function questionsFor(tool: string, approvals: Approval[], responses: Responses): InputRequests | undefined {
  if (approvals.every((approval) => keyOf(approval) in responses)) return undefined;
  const questions: InputRequests = {};
  for (const approval of approvals) {
    const call = `${JSON.stringify(approval.tool)} with ${JSON.stringify(approval.input)}`;
    questions[keyOf(approval)] = {
      method: "elicitation/create",
      params: {
        message: escapeControls(`The agent behind ${tool} asks to call its tool ${call}`),
        requestedSchema: {
          type: "object",
          properties: { approve: { type: "boolean", title: "Allow this call", default: false } },
          required: ["approve"],
        },
      },
    };
  }
  return questions;
}

/** The person's decision. It is undefined if they were not asked about this very call, or closed the form. */
export function decisionIn(responses: Responses, approval: Approval): boolean | undefined {
  const response = responses[keyOf(approval)];
  if (!isObject(response) || response.action === "cancel") return undefined;
  return response.action === "accept" && isObject(response.content) && response.content.approve === true;
}

/**
 * An answer holds only for the call that was shown, so the key covers the tool and its input. Keys are sorted, because
 * a database may give them back in another order than the stream did.
 */
function keyOf({ id, tool, input }: Approval): string {
  return createHash("sha256")
    .update(sortedJson([id, tool, input]))
    .digest("hex");
}
