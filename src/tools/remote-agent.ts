import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { Part, Value } from "../../generated/types.js";
import { OAUTH_OPTIONS } from "../auth/options.js";
import { connect } from "../connect/connect.js";
import { CONNECT_OPTIONS, type ConnectOptions } from "../connect/options.js";
import { A2AError } from "../core/errors.js";
import { isObject } from "../core/json.js";
import { checkOptionNames, type OptionNames } from "../core/options.js";
import { filePart } from "../core/parts.js";
import { type AgentTool, buildTool, TOOL_SETTINGS, type ToolSettings } from "./agent-tool.js";
import type { CallerOptions } from "./call-options.js";
import { followRun } from "./follow-run.js";
import { lazyAgent } from "./lazy.js";
import { type AgentMessage, lastMessageParts, latestIds, type MessagesState, toMessage } from "./messages.js";
import { toolName } from "./names.js";
import { type ClientOptions, withClientAuth } from "./oauth-client.js";
import { type RemoteAnswer, toAnswer } from "./remote-answer.js";
import { unlessAborted } from "./unless-aborted.js";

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

/** The previous answer can be passed as it is. */
export interface RemoteCallOptions extends CallerOptions {
  /** The conversation to continue. */
  contextId?: string | undefined;
  /** The task whose question this call answers. */
  taskId?: string | undefined;
  /** Keeps the function from compiling as a LangGraph node, whose config has this field. Use `asNode()` there. */
  configurable?: never;
}

export interface NodeOptions<State, Update, Output = unknown> {
  /** Gives the value to send. Default: the last of the state's `messages`. */
  input?: ((state: State) => Value) | undefined;
  /** Gives the update to the state. Default: the answer is appended to `messages`. */
  output?: ((answer: RemoteAnswer<Output>, state: State) => Update) | undefined;
}

/** A node of a graph. The graph passes its own config second, of which only these options are read. */
export type AgentNode<State, Update> = (state: State, config?: CallerOptions) => Promise<Update>;

export interface RemoteAgent<Output = unknown> {
  /** Sends a string as text, bytes or a Blob as a file, and any other value as data. */
  (value: Value, options?: RemoteCallOptions): Promise<RemoteAnswer<Output>>;
  /** The agent as a tool for a model. */
  asTool(settings?: ToolSettings): AgentTool;
  /** The agent as a node for LangGraph's `addNode`. It goes on from its own latest message in `messages`. */
  asNode<State = MessagesState, Update = { messages: AgentMessage[] }>(
    options?: NodeOptions<State, Update, Output>,
  ): AgentNode<State, Update>;
  /** Frees the connection. A later call opens another. */
  close(): Promise<void>;
}

const { signal: _, ...CONNECTION_OPTIONS } = CONNECT_OPTIONS;
const AGENT_OPTIONS: OptionNames<RemoteAgentOptions> = {
  name: true,
  description: true,
  output: true,
  timeoutMs: true,
  ...CONNECTION_OPTIONS,
  ...OAUTH_OPTIONS,
};
const CALL_OPTIONS: OptionNames<Omit<RemoteCallOptions, "configurable"> & RemoteAnswer> = {
  contextId: true,
  taskId: true,
  signal: true,
  auth: true,
  headers: true,
  done: true,
  output: true,
  text: true,
  parts: true,
  state: true,
};

/** An agent as an async function. It connects on first use. */
export function remoteAgent<Output = unknown>(options: RemoteAgentOptions<Output>): RemoteAgent<Output> {
  if (typeof options !== "object" || options === null)
    throw new A2AError("INVALID_INPUT", "remoteAgent takes an object: { name, url }.");
  checkOptionNames(options, AGENT_OPTIONS);
  const { name, url, description, output, timeoutMs, ...rest } = options;
  toolName(name);
  if (!url) throw new A2AError("INVALID_INPUT", `The agent ${name} has no \`url\`.`);
  const connectOptions = withClientAuth(rest);
  const connection = lazyAgent((signal) => connect(url, { ...connectOptions, signal }));

  async function send(
    parts: Part | Part[],
    { contextId, taskId, signal, auth, headers }: Omit<RemoteCallOptions, "configurable">,
  ): Promise<RemoteAnswer<Output>> {
    signal?.throwIfAborted();
    const agent = await unlessAborted(connection.get(), signal);
    const sendOptions = { contextId, taskId, auth, headers, output, timeoutMs };
    const result = await followRun((own) => agent.stream(parts, { ...sendOptions, signal: own }), {
      signal,
      cancelsTask: true,
    });
    return toAnswer(name, result, output !== undefined);
  }

  async function call(value: Value, callOptions: RemoteCallOptions = {}): Promise<RemoteAnswer<Output>> {
    if (isObject(callOptions) && "configurable" in callOptions) {
      const message = `The agent ${name} was called as a graph's node, which would send it the whole state. Give addNode its asNode() instead.`;
      throw new A2AError("INVALID_INPUT", message);
    }
    checkOptionNames(callOptions, CALL_OPTIONS);
    return send(await partFor(value), callOptions);
  }

  function asTool(settings: ToolSettings = {}): AgentTool {
    checkOptionNames(settings, TOOL_SETTINGS);
    const about =
      settings.description ?? description ?? `Sends a message to the agent ${name} and waits for its answer.`;
    return buildTool(connection.get, { ...settings, name, description: about });
  }

  function asNode<State, Update>(nodeOptions: NodeOptions<State, Update, Output> = {}): AgentNode<State, Update> {
    checkOptionNames(nodeOptions, { input: true, output: true });
    const { input, output: toUpdate } = nodeOptions;
    return async (state, { signal, auth, headers } = {}) => {
      const parts = input ? await partFor(await input(state)) : lastMessageParts(name, state);
      const answer = await send(parts, { ...latestIds(name, state), signal, auth, headers });
      // Without `output`, Update is its default.
      return toUpdate ? toUpdate(answer, state) : ({ messages: [toMessage(name, answer)] } as Update);
    };
  }

  return Object.assign(Object.defineProperty(call, "name", { value: name }), {
    asTool,
    asNode,
    close: connection.close,
  });
}

function partFor(value: Value): Part | Promise<Part> {
  if (value === undefined) throw new A2AError("INVALID_INPUT", "There is nothing to send: the value is undefined.");
  if (typeof value === "string") return { text: value };
  if (value instanceof Blob) return filePart(value);
  return ArrayBuffer.isView(value) || value instanceof ArrayBuffer ? filePart(value) : { data: value };
}
