import type { SendMessageRequest, StreamResponse, Task } from "../../generated/types.js";
import type { Assembly } from "../answer/assembly.js";
import type { States } from "../answer/states.js";
import type { Turn } from "../answer/turn.js";
import type { Client } from "../client/methods.js";
import type { InnerOptions, Session } from "../client/session.js";
import type { Scope } from "../core/abort.js";
import { A2AError } from "../core/errors.js";
import { DEFAULT_RUN_IDLE_MS } from "../core/limits.js";
import type { Checkpoint } from "./checkpoint.js";
import type { FollowUp } from "./follow-up.js";

const ALL_HISTORY = 1_000_000;

export interface Peer {
  session: Session;
  client: Client;
}

/** The task that a message continues, where the caller has it, and the turn that left it so. */
export interface Before {
  task: Task;
  turn: Turn | undefined;
}

/** What a run is to do. */
export interface Plan {
  /** The message to send first. Without one, the task is resumed. */
  request?: SendMessageRequest | undefined;
  /** Why the run cannot start. */
  rejection?: unknown;
  taskId: string | undefined;
  tenant: string | undefined;
  before?: Before | undefined;
  checkpoint?: Checkpoint | undefined;
  /** Without a stream, make one call that waits, rather than poll. */
  mayBlock: boolean;
  mayStream: boolean;
  /** Try the stream before the plain call. */
  prefersStream: boolean;
  states: States;
  waitMs: number | undefined;
  waitForAuth: boolean | undefined;
}

/** What the parts of one run share. */
export interface Job extends Peer {
  plan: Plan;
  assembly: Assembly;
  /** For every call. Its signal ends with the run. */
  options: InnerOptions & { signal: Scope };
  followUp: FollowUp | undefined;
  /** The call that carries the message, while it is open. Some agents cancel the task when that closes. */
  sending: "call" | "stream" | undefined;
}

/** Yields a stream's events for the run to apply before it asks again, or nothing where the task was read instead. */
export type Steps = AsyncGenerator<StreamResponse[] | undefined, void>;

/** True for a state in which the run has nothing more to wait for. */
export function endsRun({ states, waitForAuth }: Plan, state: Task["status"]["state"] | undefined): boolean {
  return (
    states.isTerminal(state) || (states.isInterrupted(state) && !(waitForAuth && state === "TASK_STATE_AUTH_REQUIRED"))
  );
}

export function idleMs({ session }: Peer): number {
  return session.limits.idleMs ?? DEFAULT_RUN_IDLE_MS;
}

/** The request of any method that names the run's task. */
export function taskRequest({ assembly, plan }: Pick<Job, "assembly" | "plan">): { id: string; tenant?: string } {
  const id = assembly.taskId ?? "";
  return plan.tenant ? { id, tenant: plan.tenant } : { id };
}

/** The stored task, or the agent's reason for not giving it. Anything else, such as an abort, is thrown. */
export async function readTask(job: Job, timeoutMs?: number): Promise<Task | A2AError> {
  // The official JavaScript server of 0.3 gives no history unless it is asked for some.
  const history = job.session.version === "0.3" ? { historyLength: ALL_HISTORY } : undefined;
  try {
    return await job.client.getTask({ ...taskRequest(job), ...history }, { ...job.options, timeoutMs });
  } catch (error) {
    return agentFailure(job, error);
  }
}

export function agentFailure({ options }: Job, error: unknown): A2AError {
  options.signal.throwIfAborted();
  if (error instanceof A2AError) return error;
  throw error;
}
