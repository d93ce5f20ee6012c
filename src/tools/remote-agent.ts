import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { Part, Value } from "../../generated/types.js";
import { connect } from "../connect/connect.js";
import type { ConnectOptions } from "../connect/options.js";
import { A2AError, printable } from "../core/errors.js";
import { filePart } from "../core/parts.js";
import type { Result } from "../task/result.js";
import { type AgentTool, buildTool, type ToolSettings } from "./agent-tool.js";
import { attend, unlessAborted } from "./attend.js";
import { lazyAgent } from "./lazy.js";
import { toolName } from "./names.js";
import { type ClientOptions, takeClient } from "./oauth-client.js";
import { stateName } from "./report.js";

export interface RemoteAgentOptions<Output = unknown> extends Omit<ConnectOptions, "url" | "signal">, ClientOptions {
  /** Names the function, its errors, and its tool `a2a__{name}`. */
  name: string;
  /** What `connect` takes: a host, a base URL or a card URL. */
  url: string | URL;
  /** What a model is told of the agent. The card cannot serve, since it is not read until the first call. */
  description?: string | undefined;
  /** Any Standard Schema. It types and checks the output of a finished task. */
  output?: StandardSchemaV1<unknown, Output> | undefined;
  /** A deadline for each call of the function, once connected. Default: none. */
  timeoutMs?: number | undefined;
}

/** The previous answer fits, as it is. */
export interface RemoteCallOptions {
  contextId?: string | undefined;
  taskId?: string | undefined;
  /** Ends the call with the signal's reason, and cancels its task. */
  signal?: AbortSignal | undefined;
}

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

export interface RemoteAgent<Output = unknown> {
  /** Sends a string as text, bytes or a Blob as a file, and any other value as data. */
  (value: Value, options?: RemoteCallOptions): Promise<RemoteAnswer<Output>>;
  asTool(settings?: ToolSettings): AgentTool;
  /** Frees the connection. A later call opens another. */
  close(): Promise<void>;
}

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

/** An agent as an async function, such as a node of a graph. It connects on first use. */
export function remoteAgent<Output = unknown>(options: RemoteAgentOptions<Output>): RemoteAgent<Output> {
  if (typeof options !== "object" || options === null)
    throw new A2AError("INVALID_INPUT", "remoteAgent takes an object: { name, url }.");
  const { name, url, description, output, timeoutMs, ...rest } = options;
  toolName(name);
  if (!url) throw new A2AError("INVALID_INPUT", `The agent ${name} has no \`url\`.`);
  const { others, loadAuth } = takeClient(rest);
  const connection = lazyAgent(async (signal) => connect(url, { ...others, signal, auth: await loadAuth() }));
  const about = description ?? `Sends a message to the agent ${name} and waits for its answer.`;

  async function call(
    value: Value,
    { contextId, taskId, signal }: RemoteCallOptions = {},
  ): Promise<RemoteAnswer<Output>> {
    signal?.throwIfAborted();
    const part = await partFor(value);
    const agent = await unlessAborted(connection.get(), signal);
    const result = await attend((own) => agent.stream(part, { contextId, taskId, output, timeoutMs, signal: own }), {
      signal,
      cancels: true,
    });
    if (result.terminal && !result.ok) throw new RemoteAgentError(name, result);
    const { text, parts, state, data } = result;
    const common = { text, parts, state, contextId: result.contextId };
    const given = (result.ok && output) || data !== undefined ? data : text;
    // With a schema the data has been checked against it; without one Output is unknown.
    return result.ok
      ? { ...common, done: true, output: given as Output, taskId: undefined }
      : { ...common, done: false, output: given, taskId: result.taskId };
  }

  return Object.assign(Object.defineProperty(call, "name", { value: name }), {
    asTool: (settings: ToolSettings = {}): AgentTool =>
      buildTool(connection.get, { ...settings, name, description: settings.description ?? about }),
    close: connection.close,
  });
}

function partFor(value: Value): Part | Promise<Part> {
  if (value === undefined) throw new A2AError("INVALID_INPUT", "There is nothing to send: the value is undefined.");
  if (typeof value === "string") return { text: value };
  if (value instanceof Blob) return filePart(value);
  return ArrayBuffer.isView(value) || value instanceof ArrayBuffer ? filePart(value) : { data: value };
}
