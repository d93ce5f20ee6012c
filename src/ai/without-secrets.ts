import type { Part, TaskState } from "../../generated/types.js";
import type { Update } from "../answer/update.js";
import type { SentSecrets } from "../client/sent-secrets.js";

const TROUBLE: readonly TaskState[] = ["TASK_STATE_FAILED", "TASK_STATE_REJECTED", "TASK_STATE_AUTH_REQUIRED"];

/** An agent that reports progress or trouble may quote the server's credential, which the browser must not see. */
export function withoutSecrets(update: Update, secrets: SentSecrets | undefined): Update {
  const { state, progress, answerText, answerParts } = update;
  if (!secrets) return update;
  if (!TROUBLE.includes(state)) return progress ? { ...update, progress: secrets.redact(progress) } : update;
  // Only strings are changed, so the parts keep their shape.
  const parts: Part[] = JSON.parse(JSON.stringify(answerParts), (key, value) =>
    typeof value === "string" && key !== "raw" ? secrets.redact(value) : value,
  );
  return { ...update, answerText: secrets.redact(answerText), answerParts: parts };
}
