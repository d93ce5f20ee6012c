import type { Update } from "../answer/update.js";
import { SentSecrets } from "../client/sent-secrets.js";
import { authIn, type CallOptions } from "../client/session.js";
import type { Agent } from "../connect/agent.js";
import { approvalsOf } from "../core/approvals.js";
import { A2AError, isCut } from "../core/errors.js";
import type { ResumeOptions } from "../task/options.js";
import type { Run } from "../task/run.js";
import type { CallerOptions } from "./call-options.js";
import { type Approve, followRun } from "./follow-run.js";
import { readInput } from "./input.js";
import { type Report, reportResult } from "./report.js";
import { reportError } from "./report-error.js";

/** Frameworks pass their own context here, so other names are ignored. */
export interface ToolCallOptions extends CallerOptions {
  /** The name that the AI SDK and Mastra use for `signal`. */
  abortSignal?: AbortSignal | undefined;
  /** Is told of each step of the task, such as a progress line or a piece of the answer. */
  onUpdate?: ((update: Update) => void) | undefined;
}

interface CallSettings extends Pick<ResumeOptions, "waitMs" | "timeoutMs" | "streaming"> {
  approve?: Approve | undefined;
}

export type Reach = (options: Pick<CallOptions, "signal">) => Promise<Agent>;

/** One call by a model. It rejects only on abort, or for a mistake in the caller's own code. */
export async function callAgent(
  reach: Reach,
  given: unknown,
  settings: CallSettings,
  call: ToolCallOptions = {},
): Promise<Report> {
  const { abortSignal: signal = call.signal, headers, onUpdate } = call;
  signal?.throwIfAborted();
  const input = readInput(given);
  if (input.issues)
    return { status: "error (INVALID_INPUT)", isError: true, next: `Nothing was sent. ${input.issues[0]?.message}` };
  const { message, task_id: taskId = "", context_id: contextId } = input.value;
  const secrets = new SentSecrets();
  const caller = { signal, headers, timeoutMs: settings.timeoutMs, ...authIn(call), ...secrets.option };
  let run: Run | undefined;
  try {
    const agent = await reach({ signal });
    // Some agents take a plain "yes" as an approval, so a model's words never go to a task that waits for one.
    const isWithheld = Boolean(message && taskId) && (await waitsForApproval(agent, taskId, caller));
    const words = isWithheld ? undefined : message;
    const start = (options: ResumeOptions): Run => {
      run = words ? agent.stream(words, { ...options, taskId, contextId }) : agent.resume(taskId, options);
      return run;
    };
    const result = await followRun(start, { ...settings, ...caller, sends: words !== undefined, onUpdate });
    const report = reportResult(result, secrets);
    return isWithheld ? { ...report, next: `${WITHHELD} ${report.next}` } : report;
  } catch (error) {
    signal?.throwIfAborted();
    if (!(error instanceof A2AError)) throw error;
    // A credential that the caller failed to look up is nothing that the model can mend.
    if (error.code === "INVALID_INPUT" && "auth" in call && call.auth === undefined) throw error;
    return reportError(error, input.value, { hasBegun: run !== undefined, task: run?.snapshot() });
  }
}

const WITHHELD = "Your message was not sent, because the task was waiting for the user's approval.";

async function waitsForApproval(agent: Agent, id: string, options: CallOptions): Promise<boolean> {
  try {
    return approvalsOf(await agent.getTask({ id }, options)).length > 0;
  } catch (error) {
    if (!(error instanceof A2AError) || isCut(error)) throw error;
    // An agent whose tasks cannot be read may still take the message.
    return false;
  }
}
