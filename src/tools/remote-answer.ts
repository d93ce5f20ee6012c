import type { Part } from "../../generated/types.js";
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
  readonly result: Result;

  constructor(agent: string, result: Result) {
    super(
      `The task of agent ${agent} ended as ${stateName(result.state)}${result.text && `: ${printable(result.text)}`}`,
    );
    this.agent = agent;
    this.state = result.state;
    this.taskId = result.taskId;
    this.contextId = result.contextId;
    this.result = result;
  }
}

/** `isChecked` says that the call had an `output` schema. */
export function toAnswer<Output>(name: string, result: Result<Output>, isChecked: boolean): RemoteAnswer<Output> {
  if (result.terminal && !result.ok) throw new RemoteAgentError(name, result);
  const { text, parts, state, data, contextId } = result;
  const output = (result.ok && isChecked) || data !== undefined ? data : text;
  // With a schema the data has been checked against it; without one Output is unknown.
  return result.ok
    ? { text, parts, state, contextId, done: true, output: output as Output, taskId: undefined }
    : { text, parts, state, contextId, done: false, output, taskId: result.taskId };
}
