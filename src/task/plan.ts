import type { SendMessageRequest, StreamResponse, Task } from "../../generated/types.js";
import type { Arrival } from "../answer/current-turn.js";
import { phaseOf } from "../answer/phase.js";
import type { TurnStart } from "../answer/turn-start.js";
import type { Client } from "../client/methods.js";
import type { Session } from "../client/session.js";
import { DEFAULT_RUN_IDLE_MS } from "../core/limits.js";
import type { ReadCheckpoint } from "./checkpoint.js";
import type { Listener } from "./listener.js";
import type { SendOptions } from "./options.js";

/** The agent that a run talks to. */
export interface Connection {
  session: Session;
  client: Client;
}

/** The task that a message continues, where the caller has it, and the turn that left it so. */
export interface LastTurn {
  task: Task;
  turn: TurnStart | undefined;
}

/** What a run is to do. It does not change once the run is made. */
export interface RunPlan extends Connection {
  name: "send" | "stream" | "resume";
  options: SendOptions;
  /** The message to send first. Without one, the task is resumed. */
  request: SendMessageRequest | undefined;
  /** Why the run cannot start. */
  rejection: unknown;
  taskId: string | undefined;
  tenant: string | undefined;
  lastTurn: LastTurn | undefined;
  checkpoint: ReadCheckpoint | undefined;
  mayStream: boolean;
  statusTokens: boolean;
  waitMs: number | undefined;
}

/** What the run has received at once. */
export interface Batch {
  events: readonly StreamResponse[];
  arrival: Arrival;
  /** The stream that they came on. Its further events are taken straight from it, until it ends, fails or is silent. */
  stream?: Listener;
}

/** Each batch is applied to the fold before the next is asked for. An empty one says that nothing has come for a while. */
export type Batches = AsyncGenerator<Batch, void>;

export const NOTHING: Batch = { events: [], arrival: "sent" };

/** True for a state in which the run has nothing more to wait for. */
export function endsRun({ session, options }: RunPlan, state: Task["status"]["state"] | undefined): boolean {
  return (
    phaseOf(session.protocol, state) !== "running" && !(options.waitForAuth && state === "TASK_STATE_AUTH_REQUIRED")
  );
}

export function idleMs({ session }: Connection): number {
  return session.limits.idleMs ?? DEFAULT_RUN_IDLE_MS;
}
