import type { Part } from "../../generated/types.js";
import type { Update } from "../answer/update.js";
import { Scope, sleep } from "../core/abort.js";
import { type Approval, approvalPart } from "../core/approvals.js";
import { A2AError } from "../core/errors.js";
import type { ResumeOptions } from "../task/options.js";
import type { Result, Run } from "../task/run.js";

/** Decides a tool call that the agent asks leave for. True approves, false denies, and anything else leaves it waiting. */
export type Approve = (approval: Approval) => boolean | undefined | PromiseLike<boolean | undefined>;

interface FollowOptions<Data> extends ResumeOptions<Data> {
  /** Whether the first run sends a message. An abort cancels only a task to which something was sent. */
  sends: boolean;
  onUpdate?: ((update: Update) => void) | undefined;
  approve?: Approve | undefined;
}

/** The most times that one call answers approvals, so that an agent cannot keep it going for ever. */
export const MOST_ROUNDS = 50;
const CANCEL_GRACE_MS = 1000;
const OVER = new A2AError("CLOSED", "The call is over.");

/**
 * Follows a run to its result, and answers the approvals on the way. The runs get a signal of their own, because after
 * an abort one may still have to learn the id of the task to cancel.
 */
export async function followRun<Data>(
  start: (options: ResumeOptions<Data>) => Run<Data>,
  { signal, sends, onUpdate, approve, ...given }: FollowOptions<Data>,
): Promise<Result<Data>> {
  signal?.throwIfAborted();
  const [runs, wait] = [new Scope(), new Scope(signal)];
  const options = { ...given, signal: runs.signal };
  let run = start(options);
  let hasSent = sends;

  async function read(): Promise<Result<Data>> {
    let answered = "";
    for (let round = 0; ; round++) {
      if (onUpdate) for await (const update of run) if (!signal?.aborted) onUpdate(update);
      const result = await run.result();
      const asked = JSON.stringify(result.approvals);
      // An agent that repeats its request has not accepted the answer, and would not accept it a second time.
      if (!approve || asked === answered || round === MOST_ROUNDS) return result;
      const parts = await decide(result.approvals, approve, signal);
      if (parts.length === 0) return result;
      [run, answered, hasSent] = [result.streamReply(parts, options), asked, true];
    }
  }

  try {
    return await wait.race(read());
  } catch (error) {
    if (hasSent && signal?.aborted)
      await Promise.race([run.cancel(), sleep(CANCEL_GRACE_MS, runs.signal)]).catch(() => {});
    runs.abort(OVER);
    throw error;
  } finally {
    wait.end();
  }
}

/** The parts that answer all of the approvals, or none if one is left waiting. A person is asked one thing at a time. */
async function decide(approvals: readonly Approval[], approve: Approve, signal?: AbortSignal): Promise<Part[]> {
  const parts: Part[] = [];
  for (const approval of approvals) {
    signal?.throwIfAborted();
    const decision = await approve(approval);
    if (typeof decision !== "boolean") return [];
    parts.push(approvalPart(approval, decision));
  }
  signal?.throwIfAborted();
  return parts;
}

export function checkApprove(approve: unknown): void {
  if (approve !== undefined && typeof approve !== "function")
    throw new A2AError("INVALID_INPUT", "`approve` must be a function that gives true or false for an approval.");
}
