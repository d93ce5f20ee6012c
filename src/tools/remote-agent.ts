import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { Part, Value } from "../../generated/types.js";
import { OAUTH_OPTIONS } from "../auth/options.js";
import { SentSecrets } from "../client/sent-secrets.js";
import { authIn } from "../client/session.js";
import { lazyAgent } from "../connect/lazy-agent.js";
import { CONNECT_OPTIONS, type ConnectOptions } from "../connect/options.js";
import { type Approval, approvalPart } from "../core/approvals.js";
import { A2AError } from "../core/errors.js";
import { isObject, withoutUndefined } from "../core/json.js";
import { checkOptionNames, type OptionNames } from "../core/options.js";
import { filePart } from "../core/parts.js";
import { type AgentTool, agentTool, TOOL_SETTINGS, type ToolSettings } from "./agent-tool.js";
import type { CallerOptions } from "./call-options.js";
import { type Approve, checkApprove, followRun } from "./follow-run.js";
import { asChatModel } from "./graph-stream.js";
import {
  type AgentMessage,
  decisionParts,
  lastMessageParts,
  latestIds,
  type MessagesState,
  toMessage,
} from "./messages.js";
import { toolName } from "./names.js";
import { type ClientOptions, withClientAuth } from "./oauth-client.js";
import { RemoteAgentError, type RemoteAnswer, toAnswer } from "./remote-answer.js";

export interface RemoteAgentOptions<Output = unknown> extends Omit<ConnectOptions, "url" | "signal">, ClientOptions {
  /** Names the function, its errors, and its tool `a2a__{name}`. */
  name: string;
  /** What `connect` takes: a host, a base URL or a card URL. */
  url: string | URL;
  /** What a model is told of the agent. The card cannot serve, since it is not read until the first call. */
  description?: string | undefined;
  /** Any Standard Schema. It types and checks the output of a finished task. */
  output?: StandardSchemaV1<unknown, Output> | undefined;
  /** Decides each tool call that the agent asks leave for. Without it, the answer has `done: false` and `approvals`. */
  approve?: Approve | undefined;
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
export type AgentNode<State, Update> = (
  state: State,
  config?: CallerOptions & { callbacks?: unknown },
) => Promise<Update>;

export interface RemoteAgent<Output = unknown> {
  /** Sends a string as text, bytes or a Blob as a file, and any other value as data. */
  (value: Value, options?: RemoteCallOptions): Promise<RemoteAnswer<Output>>;
  /** Answers the `approvals` of an earlier answer: all alike, or each as the function says. */
  decide(
    answer: Pick<RemoteAnswer, "approvals" | "taskId" | "contextId">,
    approved: boolean | ((approval: Approval) => boolean),
    options?: CallerOptions,
  ): Promise<RemoteAnswer<Output>>;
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
  approve: true,
  timeoutMs: true,
  ...CONNECTION_OPTIONS,
  ...OAUTH_OPTIONS,
};
const CALLER_OPTIONS: OptionNames<CallerOptions> = { signal: true, auth: true, headers: true };
const CALL_OPTIONS: OptionNames<Omit<RemoteCallOptions, "configurable"> & RemoteAnswer> = {
  ...CALLER_OPTIONS,
  contextId: true,
  taskId: true,
  done: true,
  output: true,
  text: true,
  parts: true,
  state: true,
  approvals: true,
};

/** An agent as an async function. It connects on first use. */
export function remoteAgent<Output = unknown>(options: RemoteAgentOptions<Output>): RemoteAgent<Output> {
  if (typeof options !== "object" || options === null)
    throw new A2AError("INVALID_INPUT", "remoteAgent takes an object: { name, url }.");
  checkOptionNames(options, AGENT_OPTIONS);
  const { name, url, description, output, approve, timeoutMs, ...rest } = options;
  toolName(name);
  if (!url) throw new A2AError("INVALID_INPUT", `The agent ${name} has no \`url\`.`);
  checkApprove(approve);
  const connection = lazyAgent(url, withClientAuth(rest));

  async function send(
    parts: Part | Part[],
    given: Omit<RemoteCallOptions, "configurable">,
    say?: (text: string) => void,
  ): Promise<RemoteAnswer<Output>> {
    const { contextId, taskId, signal, headers } = given;
    const agent = await connection.connect({ signal });
    const secrets = new SentSecrets();
    const result = await followRun<Output>((own) => agent.stream(parts, { ...own, contextId, taskId }), {
      ...authIn(given),
      ...secrets.option,
      signal,
      headers,
      output,
      timeoutMs,
      approve,
      sends: true,
      onUpdate: say && (({ answerText }) => say(answerText)),
    });
    if (result.terminal && !result.ok) throw new RemoteAgentError(name, result, secrets.redact(result.text));
    return toAnswer(result, output !== undefined);
  }

  async function call(value: Value, callOptions: RemoteCallOptions = {}): Promise<RemoteAnswer<Output>> {
    if (isObject(callOptions) && "configurable" in callOptions) {
      const message = `The agent ${name} was called as a graph's node, which would send it the whole state. Give addNode its asNode() instead.`;
      throw new A2AError("INVALID_INPUT", message);
    }
    checkOptionNames(callOptions, CALL_OPTIONS);
    return send(await partFor(value), callOptions);
  }

  const decide: RemoteAgent<Output>["decide"] = async (answer, approved, given = {}) => {
    checkOptionNames(given, CALLER_OPTIONS);
    if (!answer?.approvals?.length) throw new A2AError("INVALID_INPUT", "The answer has no `approvals` to decide.");
    const parts = answer.approvals.map((approval) =>
      approvalPart(approval, typeof approved === "function" ? approved(approval) : approved),
    );
    return send(parts, { ...given, contextId: answer.contextId, taskId: answer.taskId });
  };

  function asTool(settings: ToolSettings = {}): AgentTool {
    checkOptionNames(settings, TOOL_SETTINGS);
    return agentTool(connection, { description, approve, ...withoutUndefined(settings), name });
  }

  function asNode<State, Update>(nodeOptions: NodeOptions<State, Update, Output> = {}): AgentNode<State, Update> {
    checkOptionNames(nodeOptions, { input: true, output: true });
    const { input, output: toUpdate } = nodeOptions;
    return async (state, config = {}) => {
      const parts =
        decisionParts(name, state) ?? (input ? await partFor(await input(state)) : lastMessageParts(name, state));
      const given = { ...latestIds(name, state), ...authIn(config), signal: config.signal, headers: config.headers };
      if (toUpdate) return toUpdate(await send(parts, given), state);
      const ask = async (say?: (text: string) => void): Promise<AgentMessage> =>
        toMessage(name, await send(parts, given, say));
      // Without `output`, Update is its default.
      return { messages: [await asChatModel(name, config.callbacks, ask)] } as Update;
    };
  }

  return Object.assign(Object.defineProperty(call, "name", { value: name }), {
    decide,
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
