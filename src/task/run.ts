import type { Types } from "../../generated/types.js";
import type { Update } from "../answer/update.js";
import type { Revision } from "../core/protocol.js";
import type { Checkpoint } from "./checkpoint.js";
import type { Input, SendOptions } from "./options.js";
import type { ResultValues } from "./result-values.js";

/** How a task stood when we stopped following it. `ok` means that it completed, and that the answer is whole. */
export type Result<Data = unknown, R extends Revision = Types> = ResultValues<Data, R> & {
  /** Continues a task that has not ended, or else starts a new one in the same context. */
  reply<Next = Data>(input: Input<R>, options?: SendOptions<Next, R>): Promise<Result<Next, R>>;
  /** As `reply`, but it gives the updates as they happen. */
  streamReply<Next = Data>(input: Input<R>, options?: SendOptions<Next, R>): Run<Next, R>;
  toJSON(): ResultValues<Data, R>;
};

/** A task being followed. It starts when it is first used, and its updates can be read once. */
export interface Run<Data = unknown, R extends Revision = Types> extends AsyncIterable<Update<R>> {
  /** The answer's text as it comes, whichever way the agent sends it. Read this or the updates, not both. */
  readonly textStream: AsyncIterable<string>;
  /** The task so far. Undefined before the first event, and for a direct message. */
  snapshot(): R["Task"] | undefined;
  /** How far you have read, for `resume` to go on from in any process. Undefined while there is no task. */
  checkpoint(): Checkpoint | undefined;
  /** Waits for the task to settle. After the loop was left, it gives what was seen. */
  result(): Promise<Result<Data, R>>;
  /** Asks the agent to stop the task. Undefined if a direct message left nothing to stop. */
  cancel(): Promise<R["Task"] | undefined>;
}
