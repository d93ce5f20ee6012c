import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { SendMessageRequest, Struct, TaskPushNotificationConfig, Types } from "../../generated/types.js";
import { SENT_SECRETS, type SecretsOption } from "../client/sent-secrets.js";
import { authIn, CALL_OPTIONS, type CallOptions } from "../client/session.js";
import { A2AError } from "../core/errors.js";
import { checkAmount } from "../core/limits.js";
import { checkOptionNames, type OptionNames } from "../core/options.js";
import type { Revision } from "../core/protocol.js";

/** What to say: text, a part, or a list of either. */
export type Input<R extends Revision = Types> = string | R["Part"] | readonly (string | R["Part"])[];

export interface ResumeOptions<Data = unknown> extends CallOptions {
  /** Any Standard Schema, such as zod's or valibot's. It types and checks a completed result's `data`. */
  output?: StandardSchemaV1<unknown, Data> | undefined;
  /** Stop waiting after this long, with `settled: false`; the task runs on. 0 returns on the first answer. */
  waitMs?: number | undefined;
  /** Keep waiting through auth-required, for an agent that gets its credential some other way. */
  waitForAuth?: boolean | undefined;
  /** False never opens a stream. True streams even under `waitMs`, and reads on in the background once that is over. */
  streaming?: boolean | undefined;
  /** This agent's status messages are the tokens of its answer, so `textStream` gives them as they come. */
  statusTokens?: boolean | undefined;
  /** The tenant that the task belongs to. It goes on every call that the run makes. */
  tenant?: string | undefined;
}

export interface SendOptions<Data = unknown, R extends Revision = Types> extends ResumeOptions<Data> {
  /** The conversation to continue. */
  contextId?: string | undefined;
  /** The task to continue. */
  taskId?: string | undefined;
  /** Default: a random UUID. */
  messageId?: string | undefined;
  /** A JSON object that goes on the message. */
  metadata?: object | undefined;
  /** A JSON object that goes on the request, beside the message. */
  requestMetadata?: object | undefined;
  acceptedOutputModes?: string[] | undefined;
  referenceTaskIds?: string[] | undefined;
  /** A webhook for the task's updates. */
  push?: TaskPushNotificationConfig | undefined;
  /** Further fields of the request's configuration, such as one that a newer revision adds. */
  configuration?: Omit<R["SendMessageConfiguration"], "returnImmediately"> | undefined;
  /** Further fields of the message, likewise. */
  messageFields?: Partial<Omit<R["Message"], "parts" | "role" | "messageId">> | undefined;
}

export const RESUME_OPTIONS: OptionNames<ResumeOptions> = {
  ...CALL_OPTIONS,
  output: true,
  waitMs: true,
  waitForAuth: true,
  streaming: true,
  statusTokens: true,
  tenant: true,
};

export const SEND_OPTIONS: OptionNames<SendOptions> = {
  ...RESUME_OPTIONS,
  contextId: true,
  taskId: true,
  messageId: true,
  metadata: true,
  requestMetadata: true,
  acceptedOutputModes: true,
  referenceTaskIds: true,
  push: true,
  configuration: true,
  messageFields: true,
};

export function checkRunOptions(options: ResumeOptions, names: Readonly<Record<string, true>>): void {
  checkOptionNames(options, names);
  checkAmount("timeoutMs", options.timeoutMs);
  checkAmount("waitMs", options.waitMs);
  // `output` is first used when the work is done, which is too late to find it wrong.
  if (options.output && !options.output["~standard"])
    throw new A2AError("INVALID_INPUT", "`output` must be a Standard Schema, such as zod's or valibot's.");
}

/** The options that go on each call of a run. Its signal and deadline are the run's own. */
export function callOptionsIn<Signal>(
  options: CallOptions & SecretsOption,
  signal: Signal,
): CallOptions<Signal> & SecretsOption & { signal: Signal } {
  const { headers, extensions, onResponse, [SENT_SECRETS]: secrets } = options;
  return { headers, extensions, onResponse, signal, [SENT_SECRETS]: secrets, ...authIn(options) };
}

export function buildRequest(input: Input, options: SendOptions): SendMessageRequest {
  const { contextId, taskId, metadata, requestMetadata, referenceTaskIds, acceptedOutputModes, push, tenant } = options;
  const parts =
    typeof input === "string"
      ? [{ text: input }]
      : [input].flat().map((part) => (typeof part === "string" ? { text: part } : part));
  const request: SendMessageRequest = {
    message: { messageId: options.messageId ?? randomId(), role: "ROLE_USER", parts },
  };
  if (options.messageFields) request.message = { ...options.messageFields, ...request.message };
  const { message } = request;
  if (contextId) message.contextId = contextId;
  if (taskId) message.taskId = taskId;
  // The client checks the request, and so these, before it is sent.
  if (metadata) message.metadata = metadata as Struct;
  if (requestMetadata) request.metadata = requestMetadata as Struct;
  if (referenceTaskIds) message.referenceTaskIds = referenceTaskIds;
  if (tenant) request.tenant = tenant;
  if (options.configuration) request.configuration = options.configuration;
  if (acceptedOutputModes) request.configuration = { ...request.configuration, acceptedOutputModes };
  if (push) request.configuration = { ...request.configuration, taskPushNotificationConfig: push };
  return request;
}

// Browsers keep randomUUID from pages served over plain HTTP.
function randomId(): string {
  return crypto.randomUUID?.() ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
}
