import type { ProtocolErrorCode } from "../../generated/errors.js";
import type { Struct, Types } from "../../generated/types.js";
import type { RevisionErrorCodes } from "../core/errors.js";
import type { Revision } from "../core/protocol.js";
import type { Input } from "../task/options.js";

/** One message that the agent has received. */
export interface Turn<R extends Revision = Types> {
  /** The message's text. */
  text: string;
  /** Its last data part's value. */
  data: unknown;
  message: R["Message"];
  /** For a follow-up, the task as it stood before this message. */
  task: R["Task"] | undefined;
  /** After an `approve` step, whether this message approves the call. Undefined if it does not answer the request. */
  approved: boolean | undefined;
  taskId: string;
  contextId: string;
  /** The request's headers, with names in lower case. */
  headers: Record<string, string>;
  /** Aborts when the task is canceled, another message takes it over, or the agent closes. */
  signal: AbortSignal;
}

/** A call that the agent wants to make to one of its own tools. */
export interface ToolCall {
  tool: string;
  input?: Struct | undefined;
}

/** One thing that the agent does. */
export type Step<R extends Revision = Types> =
  /** A chunk of the answer. A turn's chunks make one artifact. */
  | Input<R>
  /** An artifact of your own making. Without `append` it replaces the one with its id. */
  | { artifact: R["Artifact"]; append?: boolean | undefined; lastChunk?: boolean | undefined }
  /** A chunk that is marked as the agent's reasoning, and so is no part of the answer. */
  | { reasoning: string }
  /** Says how the work is going. */
  | { progress: Input<R> }
  /** Ends the turn in input-required. */
  | { ask: Input<R> }
  /** Ends the turn in input-required, with a request to approve this call. */
  | { approve: ToolCall }
  /** Ends the turn in auth-required. */
  | { askAuth: Input<R> }
  | { fail: Input<R> }
  | { reject: Input<R> }
  /** Before the script first waits, a direct message with no task. Later, the task's closing words. */
  | { message: Input<R> }
  /** Before the script first waits, refuses the call with this error. Later, fails the task. */
  | { error: ProtocolErrorCode | keyof RevisionErrorCodes }
  | { delayMs: number }
  /** Drops every connection that follows the task, which runs on. */
  | { cut: true };

// biome-ignore lint/suspicious/noConfusingVoidType: a script with no `return` must fit
type Ending<R extends Revision> = Step<R> | undefined | void;

/** Returns or yields the steps of one turn. The task completes when the script ends, and fails if it throws. */
export type Script<R extends Revision = Types> = (
  turn: Turn<R>,
) => Ending<R> | Promise<Ending<R>> | Generator<Step<R>, Ending<R>> | AsyncGenerator<Step<R>, Ending<R>>;
