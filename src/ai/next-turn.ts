import type { Part } from "../../generated/types.js";
import { approvalPart } from "../core/approvals.js";
import { A2AError } from "../core/errors.js";
import { isInterrupted } from "../core/states.js";
import { type AgentChunk, decisionChunk, replayedDecisionChunk, toolCallChunk } from "./chunks.js";
import { type ChatMessage, decisionsIn, fromUIMessage } from "./from-ui-message.js";
import { awaitsMessage, type Piece } from "./message-writer.js";
import type { Turn } from "./store.js";

/** What a message from the page asks of the agent. Every id for the agent comes from the saved turn. */
export interface NextTurn {
  turn: Turn;
  input: Part[];
  /** The task that the input continues. */
  taskId: string | undefined;
  /** Is sent first, to deny the calls that the user has passed over. ADK takes no message while one of them waits. */
  denials: Part[];
  /** The tool calls that were decided, as a replay shows them. */
  calls: Piece[];
  /** Settles those calls on the page that decided them. */
  decisions: AgentChunk[];
}

export function nextTurn(previous: Turn | undefined, message: ChatMessage, digest: string | undefined): NextTurn {
  const { number = 0, contextId, ending, asked } = previous ?? {};
  const id = newId();
  const turn: Turn = {
    version: 1,
    id,
    number: number + 1,
    asked: { id: typeof message.id === "string" ? message.id.slice(0, 200) : undefined, digest },
    messageId: id,
    aliveAt: Date.now(),
    isTaken: false,
    contextId,
  };
  if (message.role === "assistant") return decide(turn, previous, decisionsIn(message));
  // A message that is edited or regenerated does not answer the question that it led to.
  const isAgain = asked?.id !== undefined && asked.id === turn.asked.id;
  const taskId = ending && awaitsMessage(ending) && !isAgain ? ending.taskId : undefined;
  const denials = ending?.approvals.map(({ approval }) => approvalPart(approval, false)) ?? [];
  return { turn, input: fromUIMessage(message), taskId, denials, calls: [], decisions: [] };
}

/** The page gives only a yes or a no for each id. What is approved is the call that the agent asked about. */
function decide(turn: Turn, previous: Turn | undefined, given: Map<unknown, boolean>): NextTurn {
  if (given.size === 0)
    throw new A2AError("INVALID_INPUT", "The last message must be the user's, or answer an approval.");
  if (!previous?.ending?.approvals.some(({ id }) => given.has(id)) || !isInterrupted(previous.ending.state))
    throw conflict("The agent is no longer waiting for that approval.");
  const { messageId, asked, ending } = previous;
  const decided = ending.approvals.map(({ id, approval }) => {
    const approved = given.get(id);
    if (approved === undefined) throw new A2AError("INVALID_INPUT", "Approve or deny every call before you go on.");
    return { id, approval, approved };
  });
  return {
    turn: { ...turn, messageId, asked },
    input: decided.map(({ approval, approved }) => approvalPart(approval, approved)),
    taskId: ending.taskId,
    denials: [],
    calls: decided.flatMap(({ id, approval, approved }) => [
      toolCallChunk(id, approval),
      replayedDecisionChunk(id, approved),
    ]),
    decisions: decided.map(({ id, approved }) => decisionChunk(id, approved)),
  };
}

export function conflict(message: string): A2AError {
  return new A2AError("INVALID_INPUT", message, { status: 409 });
}

// A page that is served over plain HTTP has no `randomUUID`.
function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36)).join("");
}
