import { answerIn } from "../answer/answer.js";
import { States } from "../answer/states.js";
import { describeRejection } from "../client/failure.js";
import { asSend, checkRequest } from "../client/request.js";
import { authIn } from "../client/session.js";
import { A2AError } from "../core/errors.js";
import { withoutUndefined } from "../core/json.js";
import { type Checkpoint, readCheckpoint } from "./checkpoint.js";
import { Follower } from "./follower.js";
import type { Before, Peer, Plan } from "./job.js";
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
import { checkOutput, type ResultValues, valuesOf } from "./result-values.js";
import type { Result, Run } from "./run.js";
import { TaskRun } from "./task-run.js";

export async function send<Data>(
  peer: Peer,
  input: Input,
  given: SendOptions<Data>,
  before?: Before,
): Promise<Result<Data>> {
  checkRunOptions(given, SEND_OPTIONS);
  const options = { ...given };
  const follower = new Follower(peer, sendPlan(peer, input, options, before, true), options);
  while (!follower.done) {
    const stepping = follower.step();
    if (stepping) await stepping;
  }
  follower.throwIfFailed();
  return resultOf(peer, follower, options);
}

export function stream<Data>(peer: Peer, input: Input, options: SendOptions<Data>, before?: Before): Run<Data> {
  checkRunOptions(options, SEND_OPTIONS);
  return runOf(peer, sendPlan(peer, input, options, before, false), { ...options });
}

export function resume<Data>(peer: Peer, from: string | Checkpoint, options: ResumeOptions<Data>): Run<Data> {
  checkRunOptions(options, RESUME_OPTIONS);
  const plan = planFor(peer, options, undefined);
  try {
    plan.checkpoint = readCheckpoint(from);
    plan.taskId = typeof from === "string" ? from : plan.checkpoint?.taskId;
    plan.tenant ??= plan.checkpoint?.tenant ?? undefined;
  } catch (error) {
    plan.rejection = error;
  }
  return runOf(peer, plan, { ...options });
}

function planFor({ session }: Peer, options: ResumeOptions, taskId: string | undefined): Plan {
  const { tenant, waitForAuth, streaming } = options;
  const waitMs = options.waitMs === Number.POSITIVE_INFINITY ? undefined : options.waitMs;
  const mayStream = session.streaming && streaming !== false && session.card.capabilities.streaming === true;
  // Some agents cancel a task whose stream closes, and a process may well end once its wait has.
  const prefersStream = waitMs === undefined || streaming === true;
  return {
    taskId,
    tenant: tenant || undefined,
    mayBlock: false,
    mayStream,
    prefersStream,
    states: new States(session.protocol),
    waitMs,
    waitForAuth,
  };
}

function sendPlan(peer: Peer, input: Input, options: SendOptions, before: Before | undefined, mayBlock: boolean): Plan {
  const plan = planFor(peer, options, options.taskId || undefined);
  plan.request = buildRequest(input, options);
  plan.before = before;
  // A run that starts later, or reads its task first, must not send what the caller changes in the meantime.
  if (!mayBlock || plan.taskId) fixRequest(peer, plan);
  plan.mayBlock = mayBlock && plan.waitMs === undefined;
  return plan;
}

function fixRequest({ session }: Peer, plan: Plan): void {
  const method = session.protocol.methods.SendMessage;
  if (!method) return;
  try {
    plan.request = asSend(method, checkRequest(session, method, plan.request));
  } catch (error) {
    plan.rejection = describeRejection(error, method);
  }
}

function runOf<Data>(peer: Peer, plan: Plan, options: SendOptions<Data>): Run<Data> {
  const follower = new Follower(peer, plan, options);
  return new TaskRun(follower, () => resultOf(peer, follower, options));
}

async function resultOf<Data>(peer: Peer, follower: Follower, options: SendOptions<Data>): Promise<Result<Data>> {
  const { assembly, plan } = follower;
  if (assembly.state === undefined && !follower.hasOutwaited) {
    const message = "The run was left before the agent answered, so it has no result.";
    throw new A2AError("CLOSED", message, { taskId: assembly.taskId });
  }
  const read = valuesOf(assembly, answerIn(assembly), follower.settled);
  read.contextId ??= options.contextId ?? plan.checkpoint?.contextId ?? undefined;
  if (read.ok && options.output) read.data = await checkOutput(read, options.output);
  // Without a schema Data is unknown; with one, the data has just been checked.
  const values = read as ResultValues<Data>;

  function nextTurn<Next>(given: SendOptions<Next>): [options: SendOptions<Next>, before: Before | undefined] {
    checkRunOptions(given, SEND_OPTIONS);
    const { timeoutMs, acceptedOutputModes, waitForAuth, streaming, requestMetadata, output } = options;
    const kept = { timeoutMs, acceptedOutputModes, waitForAuth, streaming, requestMetadata, output };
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
    return [next, task && values.settled && next.taskId === task.id ? { task, turn: assembly.turn } : undefined];
  }

  const result: Result<Data> = Object.assign(values, {
    reply: async <Next>(input: Input, given: SendOptions<Next> = {}) => send(peer, input, ...nextTurn(given)),
    streamReply: <Next>(input: Input, given: SendOptions<Next> = {}) => stream(peer, input, ...nextTurn(given)),
    toJSON(): ResultValues<Data> {
      const { reply: _reply, streamReply: _streamReply, toJSON: _toJSON, ...plain } = result;
      return plain;
    },
  });
  return result;
}
