import type { ProtocolErrorCode } from "../../generated/errors.js";
import type { Artifact, Message, Struct, Task } from "../../generated/types.js";
import type { Input } from "../task/options.js";

/** One message that the agent has received. */
export interface Turn {
  /** The message's text. */
  text: string;
  /** Its last data part's value. */
  data: unknown;
  message: Message;
  /** For a follow-up, the task as it stood before this message. */
  task: Task | undefined;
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
export type Step =
  /** A chunk of the answer. A turn's chunks make one artifact. */
  | Input
  /** An artifact of your own making. Without `append` it replaces the one with its id. */
  | { artifact: Artifact; append?: boolean | undefined; lastChunk?: boolean | undefined }
  /** A chunk that is marked as the agent's reasoning, and so is no part of the answer. */
  | { reasoning: string }
  /** Says how the work is going. */
  | { progress: Input }
  /** Ends the turn in input-required. */
  | { ask: Input }
  /** Ends the turn in input-required, with a request to approve this call. */
  | { approve: ToolCall }
  /** Ends the turn in auth-required. */
  | { askAuth: Input }
  | { fail: Input }
  | { reject: Input }
  /** Before the script first waits, a direct message with no task. Later, the task's closing words. */
  | { message: Input }
  /** Before the script first waits, refuses the call with this error. Later, fails the task. */
  | { error: ProtocolErrorCode }
  | { delayMs: number }
  /** Drops every connection that follows the task, which runs on. */
  | { cut: true };

// biome-ignore lint/suspicious/noConfusingVoidType: a script with no `return` must fit
type Ending = Step | undefined | void;

/** Returns or yields the steps of one turn. The task completes when the script ends, and fails if it throws. */
export type Script = (turn: Turn) => Ending | Promise<Ending> | Generator<Step, Ending> | AsyncGenerator<Step, Ending>;
