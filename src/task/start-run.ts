import type { SendMessageRequest } from "../../generated/types.js";
import { describeRejection } from "../client/failure.js";
import { asSend, checkRequest } from "../client/request.js";
import { SentSecrets, secretsOf } from "../client/sent-secrets.js";
import { authIn } from "../client/session.js";
import { A2AError } from "../core/errors.js";
import { withoutUndefined } from "../core/json.js";
import { type Checkpoint, readCheckpoint } from "./checkpoint.js";
import { Follower } from "./follower.js";
import {
  buildRequest,
  callOptionsIn,
  checkRunOptions,
  type Input,
  RESUME_OPTIONS,
  type ResumeOptions,
  SEND_OPTIONS,
  type SendOptions,
} from "./options.js";
import type { Connection, LastTurn, RunPlan } from "./plan.js";
import { checkOutput, type ResultValues, valuesOf } from "./result-values.js";
import type { Result, Run } from "./run.js";
import { TaskRun } from "./task-run.js";

export async function send<Data>(
  to: Connection,
  input: Input,
  options: SendOptions<Data>,
  lastTurn?: LastTurn,
): Promise<Result<Data>> {
  const follower = new Follower(sendPlan(to, "send", input, options, lastTurn));
  await follower.stepUntil();
  follower.throwIfFailed();
  return resultOf(follower);
}

export function stream<Data>(to: Connection, input: Input, options: SendOptions<Data>, lastTurn?: LastTurn): Run<Data> {
  return runOf(sendPlan(to, "stream", input, options, lastTurn));
}

export function resume<Data>(to: Connection, from: string | Checkpoint, options: ResumeOptions<Data>): Run<Data> {
  checkRunOptions(options, RESUME_OPTIONS);
  const plan = planFor(to, "resume", options);
  try {
    plan.checkpoint = readCheckpoint(from);
    plan.taskId = typeof from === "string" ? from : plan.checkpoint?.taskId;
    plan.tenant ??= plan.checkpoint?.tenant ?? undefined;
  } catch (error) {
    plan.rejection = error;
  }
  return runOf(plan);
}

function planFor({ session, client }: Connection, name: RunPlan["name"], options: SendOptions): RunPlan {
  return {
    session,
    client,
    name,
    options: { ...options },
    request: undefined,
    rejection: undefined,
    taskId: options.taskId || undefined,
    tenant: options.tenant || undefined,
    lastTurn: undefined,
    checkpoint: undefined,
    mayStream: session.streaming && options.streaming !== false && session.card.capabilities.streaming === true,
    statusTokens: options.statusTokens ?? session.statusTokens,
    waitMs: options.waitMs === Number.POSITIVE_INFINITY ? undefined : options.waitMs,
  };
}

function sendPlan(
  to: Connection,
  name: RunPlan["name"],
  input: Input,
  options: SendOptions,
  lastTurn: LastTurn | undefined,
): RunPlan {
  checkRunOptions(options, SEND_OPTIONS);
  const plan = planFor(to, name, options);
  const request: SendMessageRequest = buildRequest(input, options);
  const method = to.session.protocol.methods.SendMessage;
  plan.request = request;
  plan.lastTurn = lastTurn;
  // A run that starts later, or reads its task first, must not send what the caller changes in the meantime.
  if (!method || (name === "send" && !plan.taskId)) return plan;
  try {
    plan.request = asSend(method, checkRequest(to.session, method, request));
  } catch (error) {
    plan.rejection = describeRejection(error, method);
  }
  return plan;
}

function runOf<Data>(plan: RunPlan): Run<Data> {
  // Whoever shows the run to a user must be able to hide a credential that the agent echoes.
  const { option } = secretsOf(plan.options) ?? new SentSecrets();
  Object.assign(plan.options, option);
  const follower = new Follower(plan);
  return Object.assign(new TaskRun<Data>(follower, () => resultOf(follower)), option);
}

async function resultOf<Data>(follower: Follower): Promise<Result<Data>> {
  const { fold, plan } = follower;
  const { options } = plan;
  if (fold.state === undefined && !follower.hasOutwaited) {
    const message = "The run was left before the agent answered, so it has no result.";
    throw new A2AError("CLOSED", message, { taskId: fold.taskId });
  }
  const read = valuesOf(fold, follower.answer, follower.settled);
  read.contextId ??= options.contextId ?? plan.checkpoint?.contextId ?? undefined;
  if (read.ok && options.output) read.data = await checkOutput(read, options.output);
  // Without a schema Data is unknown; with one, the data has just been checked.
  const values = read as ResultValues<Data>;

  function nextTurn<Next>(given: SendOptions<Next>): [options: SendOptions<Next>, lastTurn: LastTurn | undefined] {
    checkRunOptions(given, SEND_OPTIONS);
    const { timeoutMs, acceptedOutputModes, waitForAuth, streaming, statusTokens, requestMetadata, output } = options;
    const kept = { timeoutMs, acceptedOutputModes, waitForAuth, streaming, statusTokens, requestMetadata, output };
    const place = {
      tenant: plan.tenant,
      contextId: values.contextId,
      taskId: values.terminal ? undefined : values.taskId,
    };
    // Next defaults to Data, the inherited schema's type.
    const next = {
      ...callOptionsIn(options, undefined),
      ...kept,
      ...place,
      ...withoutUndefined(given),
      // An `auth` with no value must not fall back on the earlier turn's.
      ...authIn(given),
    } as SendOptions<Next>;
    const { task } = values;
    // A task that we stopped waiting for has moved on since, so it is read again.
    return [next, task && values.settled && next.taskId === task.id ? { task, turn: fold.turn.start } : undefined];
  }

  const result: Result<Data> = Object.assign(values, {
    reply: async <Next>(input: Input, given: SendOptions<Next> = {}) => send(plan, input, ...nextTurn(given)),
    streamReply: <Next>(input: Input, given: SendOptions<Next> = {}) => stream(plan, input, ...nextTurn(given)),
    toJSON(): ResultValues<Data> {
      const { reply: _reply, streamReply: _streamReply, toJSON: _toJSON, ...plain } = result;
      return plain;
    },
  });
  return result;
}
