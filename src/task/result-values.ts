import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { Types } from "../../generated/types.js";
import type { Answer } from "../answer/answer.js";
import type { Fold } from "../answer/fold.js";
import { type Approval, approvalsOf } from "../core/approvals.js";
import { A2AError, amend, issuesError } from "../core/errors.js";
import type { Revision } from "../core/protocol.js";
import { issuesFrom } from "../core/standard-schema.js";

interface Values<R extends Revision> {
  /** The text of this turn's answer. */
  text: string;
  /** What the agent marked as its reasoning. It is empty if there is none. */
  reasoning: string;
  /** The answer's parts, without reasoning and tool traffic. */
  parts: R["Part"][];
  /** The tool calls that a waiting task asks leave for. Answer each with `approvalPart`. */
  approvals: Approval[];
  taskId: string | undefined;
  contextId: string | undefined;
  /** The whole task, earlier turns included. Undefined when the agent answered with a direct message. */
  task: R["Task"] | undefined;
  message: R["Message"] | undefined;
}

/** A result's values, without its methods. */
export type ResultValues<Data = unknown, R extends Revision = Types> = Values<R> &
  (
    | {
        ok: true;
        state: "TASK_STATE_COMPLETED";
        settled: true;
        terminal: true;
        /** The last data part's value. */
        data: Data;
      }
    | {
        ok: false;
        state: Exclude<R["TaskState"], "TASK_STATE_COMPLETED">;
        /** False when we stopped waiting while the task ran on. */
        settled: boolean;
        terminal: boolean;
        data: unknown;
      }
  );

export function valuesOf(fold: Fold, { text, reasoning, data, parts }: Answer, settled: boolean): ResultValues {
  const [task, message] = [fold.snapshot(), fold.directMessage()];
  const taskId = message ? message.taskId || undefined : fold.taskId;
  // A stream of messages that was left has no state of its own.
  const state = (task || settled ? fold.state : undefined) ?? "TASK_STATE_UNSPECIFIED";
  const approvals = fold.phase === "waiting" ? approvalsOf(task) : [];
  const values = { text, reasoning, data, parts, approvals, taskId, contextId: fold.contextId, task, message };
  return state === "TASK_STATE_COMPLETED"
    ? Object.assign({ ok: true, state, settled: true, terminal: true } as const, values)
    : Object.assign(
        { ok: false, state, settled, terminal: task !== undefined && fold.phase === "ended" } as const,
        values,
      );
}

/** The result's data as the schema reads it. What the agent did send is in the error's `details`. */
export async function checkOutput<Data>(values: ResultValues, schema: StandardSchemaV1<unknown, Data>): Promise<Data> {
  const facts = { taskId: values.taskId, details: values.parts };
  if (values.data === undefined) {
    throw new A2AError(
      "NO_DATA_PART",
      "`output` expects a data part, and the agent's answer has none. Its parts are in `details`.",
      facts,
    );
  }
  const checked = await schema["~standard"].validate(values.data);
  if (!checked.issues) return checked.value;
  throw amend(issuesError("INVALID_RESPONSE", "The agent's data does not match `output`", issuesFrom(checked)), facts);
}
