import type { Part } from "../../generated/types.js";
import type { Agent } from "../connect/agent.js";
import { approvalPart, approvalsOf } from "../core/approvals.js";
import { quote } from "../core/errors.js";
import { usageError } from "./failure.js";
import type { Session } from "./session.js";

/** What was given to --approve and --deny: an approval's id, or `ALL` for the flag alone. */
export type Decisions = ReadonlyMap<string, boolean>;

const ALL = "true";

export function readDecisions(session: Session): Decisions {
  const [approved, denied] = [session.all("approve"), session.all("deny")];
  if (approved.some((id) => denied.includes(id)))
    throw usageError("--approve and --deny contradict each other.", "Name the calls: --approve=<id> --deny=<id>.");
  const decisions = new Map([...approved, ...denied].map((id) => [id, approved.includes(id)]));
  if (decisions.size === 0) return decisions;
  if (!session.settings.get("task-id"))
    throw usageError("--approve and --deny need the --task-id of the task that waits.");
  // Otherwise `--approve <id>` would approve every call, and send the id as text.
  if (session.operands.length > 0)
    throw usageError("Name an approval as --approve=<id> or --deny=<id>, and add words with --text.");
  return decisions;
}

/** Reads the task, and gives the parts that answer all of its approvals, with the context that they belong in. */
export async function answerApprovals(
  session: Session,
  agent: Agent,
  decisions: Decisions,
): Promise<{ parts: Part[]; contextId: string | undefined }> {
  const task = await agent.getTask({ id: session.settings.get("task-id") ?? "" }, session.callOptions);
  const approvals = approvalsOf(task);
  const hint = "Nothing was sent. task get shows what the task waits for.";
  if (approvals.length === 0) throw usageError(`The task is in ${task.status.state}, and asks for no approval.`, hint);
  const unknown = [...decisions.keys()].find((id) => id !== ALL && !approvals.some((approval) => approval.id === id));
  if (unknown !== undefined) throw usageError(`The task does not wait for the approval ${quote(unknown)}.`, hint);
  const parts = approvals.map((approval) => {
    const approved = decisions.get(approval.id) ?? decisions.get(ALL);
    if (approved === undefined) throw usageError(`The approval ${quote(approval.id)} needs a decision too.`, hint);
    return approvalPart(approval, approved);
  });
  return { parts, contextId: task.contextId };
}
