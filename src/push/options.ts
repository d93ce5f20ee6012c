import type { Methods } from "../../generated/methods.js";
import type { Types } from "../../generated/types.js";
import type { CallOptions } from "../client/session.js";
import { A2AError } from "../core/errors.js";
import { checkAmount, type LimitOptions } from "../core/limits.js";
import { checkOptionNames, type OptionNames } from "../core/options.js";
import type { Protocol, Revision } from "../core/protocol.js";
import type { Conversation } from "../task/conversation.js";
import type { ResumeOptions } from "../task/options.js";
import type { Result } from "../task/run.js";
import type { PushUpdate } from "./update.js";

/** Whose notification this is. */
export interface PushContext {
  /** What you gave `hook.config`. It is empty for a notification that carried the shared `token`. */
  ref: string;
}

export type ReadOptions<Data = unknown> = Omit<ResumeOptions<Data>, "signal" | "timeoutMs" | "waitMs" | "waitForAuth">;

export interface PushOptions<Data = unknown, R extends Revision = Types> {
  /** Signs the tokens of `hook.config`. In a list, the first signs and any verifies. */
  secret?: string | readonly (string | undefined)[] | undefined;
  /** One token for all tasks, which you give the agent as the webhook's `token` or `authentication.credentials`. */
  token?: string | undefined;
  /** Gets the result, as read from `agent`, when a task has ended or waits for you. It may get the same one twice. */
  onSettled?: ((result: Result<Data, R>, context: PushContext) => unknown) | undefined;
  /** The agent that `onSettled`'s results are read from. */
  agent?: (Conversation<R> & Pick<Methods<CallOptions>, "listTaskPushNotificationConfigs">) | undefined;
  /** The options for reading a `ref`'s task, such as its user's `auth` or `tenant`. */
  readOptions?: ((context: PushContext) => ReadOptions<Data> | Promise<ReadOptions<Data>>) | undefined;
  /** How long to go on reading a task that is behind its notification or cannot be read. Default 10 s. */
  waitMs?: number | undefined;
  /** Gets each notification as it was posted. Only `ref` is proved; the rest is the word of whoever has the token. */
  onUpdate?: ((update: PushUpdate<R>, context: PushContext) => unknown) | undefined;
  /** The tasks to expect: their ids, read anew for each request, or a function that decides. Default: any. */
  tasks?: ReadonlySet<string> | readonly string[] | TaskTest | undefined;
  /** Is told when one of your functions throws, or a result cannot be read. Default: `console.error`. */
  onError?: ((error: unknown, context: PushContext & { taskId: string | undefined }) => void) | undefined;
  /** The `protocol` of a generated revision, whose fields are then read and typed. */
  protocol?: Protocol<R> | undefined;
  limits?: Pick<LimitOptions, "responseBytes" | "depth"> | undefined;
}

type TaskTest = (taskId: string, context: PushContext) => boolean | Promise<boolean>;

const NAMES: OptionNames<PushOptions> = {
  secret: true,
  token: true,
  onSettled: true,
  agent: true,
  readOptions: true,
  waitMs: true,
  onUpdate: true,
  tasks: true,
  onError: true,
  protocol: true,
  limits: true,
};

export function checkOptions(options: PushOptions): void {
  checkOptionNames(options, NAMES);
  checkAmount("waitMs", options.waitMs);
  for (const name of ["onSettled", "onUpdate", "readOptions", "onError"] as const)
    if (options[name] !== undefined && typeof options[name] !== "function")
      throw new A2AError("INVALID_INPUT", `\`${name}\` must be a function.`);
  if (!options.onSettled && !options.onUpdate)
    throw new A2AError("INVALID_INPUT", "pushHandler needs `onSettled` or `onUpdate`.");
  if (options.onSettled && typeof options.agent?.resume !== "function")
    throw new A2AError("INVALID_INPUT", "`onSettled` needs the `agent` to read from, as `lazyAgent` gives it.");
}

export function taskTest(tasks: PushOptions["tasks"]): TaskTest | undefined {
  if (tasks === undefined || typeof tasks === "function") return tasks;
  if (Array.isArray(tasks)) return (taskId) => tasks.includes(taskId);
  if (tasks instanceof Set) return (taskId) => tasks.has(taskId);
  throw new A2AError("INVALID_INPUT", "`tasks` must be a set or a list of ids, or a function.");
}
