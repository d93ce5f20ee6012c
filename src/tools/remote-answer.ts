import type { Part } from "../../generated/types.js";
import type { Approval } from "../core/approvals.js";
import { printable } from "../core/errors.js";
import type { Result } from "../task/run.js";
import { stateName } from "./report.js";

/** Plain JSON, fit for a graph's checkpoint. `output` is the data if the agent gave any, else the text. */
export type RemoteAnswer<Output = unknown> = {
  text: string;
  /** The whole output, files included. */
  parts: Part[];
  state: Result["state"];
  contextId: string | undefined;
  /** The tool calls that the task waits to have approved. Answer them with `decide`. */
  approvals: Approval[];
} & (
  | { done: true; output: Output; taskId: undefined }
  /** The task waits for the next call, and `output` is its question. */
  | { done: false; output: unknown; taskId: string | undefined }
);

/** The agent's task failed, was rejected or was canceled. A failed call is an `A2AError` instead. */
export class RemoteAgentError extends Error {
  override readonly name = "RemoteAgentError";
  /** The `name` given to `remoteAgent`. */
  readonly agent: string;
  readonly state: Result["state"];
  readonly taskId: string | undefined;
  readonly contextId: string | undefined;
  #result: Result;

  /** `reason` is the agent's words, as they may be logged. */
  constructor(agent: string, result: Result, reason = result.text) {
    super(`The task of agent ${agent} ended as ${stateName(result.state)}${reason && `: ${printable(reason)}`}`);
    this.agent = agent;
    this.state = result.state;
    this.taskId = result.taskId;
    this.contextId = result.contextId;
    this.#result = result;
  }

  /** The result as the agent gave it. It is left out when the error is logged, since it may echo a credential. */
  get result(): Result {
    return this.#result;
  }
}

/** `isChecked` says that the call had an `output` schema. */
export function toAnswer<Output>(result: Result<Output>, isChecked: boolean): RemoteAnswer<Output> {
  const { text, parts, state, data, contextId, approvals } = result;
  const output = (result.ok && isChecked) || data !== undefined ? data : text;
  // With a schema the data has been checked against it; without one Output is unknown.
  return result.ok
    ? { text, parts, state, contextId, approvals, done: true, output: output as Output, taskId: undefined }
    : { text, parts, state, contextId, approvals, done: false, output, taskId: result.taskId };
}
