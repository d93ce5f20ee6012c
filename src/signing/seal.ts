import type { Message, Part, Task } from "../../generated/types.js";
import { answerOf } from "../answer/stored.js";
import { A2AError } from "../core/errors.js";
import { DEFAULT_LIMITS } from "../core/limits.js";
import { isTerminal } from "../core/states.js";
import type { ResultValues } from "../task/result-values.js";
import { candidateFor, canonical, findSigner, jsonCopy, SEAL_TYPE, sign } from "./jws.js";
import { type KeySet, readKeySet, type SigningKey } from "./keys.js";

export type SealedPart = Exclude<Part, { text: string } | { raw: string } | { url: string }>;

/** What may hold a sealed part: a result of `send`, a task, or a message that your own agent received. */
export type Sealed = ResultValues | Task | Message;

const SEAL_KEY = "a2aSeal";
const { depth } = DEFAULT_LIMITS;

/** A data part whose `data` is the payload itself, with a signature in its `metadata`. */
export async function seal(payload: unknown, key: SigningKey): Promise<SealedPart> {
  // Protobuf's readers take `data: null` for a part with no content.
  if (payload == null) throw new A2AError("INVALID_INPUT", `The payload is ${payload}. Seal a value.`);
  const data = jsonCopy("The payload", payload, "INVALID_INPUT", depth);
  return { data, metadata: { [SEAL_KEY]: await sign(data, key, SEAL_TYPE) } };
}

/** The payload of the answer's last data part, if a trusted key sealed it. */
export async function unseal(result: Sealed, keys: KeySet): Promise<unknown> {
  const trusted = readKeySet(keys);
  const { parts, taskId } = partsOf(result);
  const part = parts.findLast(({ data }) => data !== undefined);
  if (!part) throw new A2AError("NO_DATA_PART", "The answer has no data part to unseal.", { taskId });

  const refuse = (why: string): A2AError => new A2AError("BAD_SIGNATURE", `The data part ${why}.`, { taskId });
  const signature = part.metadata?.[SEAL_KEY];
  if (signature === undefined) throw refuse("is not sealed. An agent that passes it on must keep its metadata");
  const candidate = candidateFor(signature, trusted, true);
  if (typeof candidate === "string") throw refuse(`has a seal that ${candidate}`);
  const payload = jsonCopy("The payload", part.data, "BAD_SIGNATURE", depth);
  if (await findSigner(canonical(payload), [candidate])) return payload;
  throw refuse("does not match its seal. It was changed after sealing, or sealed with another key");
}

function partsOf(result: Sealed): { parts: Part[]; taskId: string | undefined } {
  if (typeof result !== "object" || !result || !("status" in result || Array.isArray(result.parts)))
    throw new A2AError("INVALID_INPUT", "unseal takes a result, a task or a message.");
  if ("status" in result) return { parts: finalParts(result), taskId: result.id };
  const task = "task" in result ? result.task : undefined;
  const taskId = task?.id ?? result.taskId;
  return { parts: task ? finalParts(task, result.parts) : result.parts, taskId };
}

function finalParts(task: Task, output = answerOf(task).parts): Part[] {
  const { state, message } = task.status;
  const facts = { taskId: task.id };
  if (!isTerminal(state))
    throw new A2AError("NOT_TERMINAL", `The task is ${state}, so it has no final answer. Wait for it to end.`, facts);
  // The artifacts of a task that did not complete are unfinished work.
  const parts = [...(message?.parts ?? []), ...(state === "TASK_STATE_COMPLETED" ? output : [])];
  if (parts.length > 0) return parts;
  throw new A2AError("NO_RESULT_MESSAGE", `The task ended as ${state} with no result.`, facts);
}
