import type { Part, TaskState, Types } from "../../generated/types.js";
import { SentSecrets } from "../client/sent-secrets.js";
import type { CallOptions } from "../client/session.js";
import { sleep } from "../core/abort.js";
import { A2AError, isCut, isDenial } from "../core/errors.js";
import type { Revision } from "../core/protocol.js";
import { isInterrupted, isSettled, isTerminal } from "../core/states.js";
import type { Conversation } from "../task/conversation.js";
import type { Run } from "../task/run.js";
import type { ChatMessage } from "./from-ui-message.js";
import { type Ending, endingOf, MessageWriter, type Piece } from "./message-writer.js";
import { conflict, type NextTurn, nextTurn } from "./next-turn.js";
import type { Reply } from "./reply-stream.js";
import { type ChatStore, HEARTBEAT_MS, isRecent, type SavedChat, SILENCE_MS, type Turn } from "./store.js";
import { withoutSecrets } from "./without-secrets.js";

/** What `connect` or `lazyAgent` gives, also those of a generated revision. */
export interface ChatAgent<R extends Revision = Types> extends Omit<Conversation<R>, "tasks"> {
  getTask(request: { id: string; historyLength?: number }, options?: CallOptions): Promise<R["Task"]>;
  cancelTask(request: { id: string }, options?: CallOptions): Promise<R["Task"]>;
}

/** `stopped` is true if the agent is no longer at work. Otherwise `reason` is a sentence for the user. */
export type StopResult = { stopped: true } | { stopped: false; reason: string };

const STORE_POLL_MS = 200;
const NOT_STOPPED = "The agent did not stop, and may still be working.";
const LOST = "The answer was lost before it was complete. Send the message again.";

/** One user's chat, for the length of one request. All that outlasts the request is in `saved`. */
export class Chat {
  #agent: ChatAgent;
  #saved: SavedChat;
  #options: CallOptions;
  #onError: (error: unknown) => string;
  #secrets = new SentSecrets();

  constructor(agent: ChatAgent, saved: SavedChat, options: CallOptions, onError: (error: unknown) => string) {
    this.#agent = agent;
    this.#saved = saved;
    this.#options = { ...options, ...this.#secrets.option };
    this.#onError = onError;
  }

  /**
   * Begins a turn, which takes the place of any that is still running. A message with the current turn's `digest` is
   * a second copy, so it gets that turn's answer and is not sent again, unless `isRegenerated`.
   */
  async send(message: ChatMessage, digest?: string, isRegenerated = false): Promise<Reply> {
    const previous = await this.#saved.turn();
    const isCopy = digest !== undefined && digest === previous?.asked.digest && !isRegenerated;
    if (isCopy && (previous.ending || previous.start || isRecent(previous.aliveAt))) return this.#replayOf(previous);
    const next = nextTurn(previous, message, digest);
    const { turn, input, taskId, calls } = next;
    const shown = previous && calls.length > 0 ? [...((await this.#saved.answer(previous)) ?? []), ...calls] : [];
    const run = this.#agent.stream(input, { ...this.#options, contextId: turn.contextId, taskId });
    if (!(await this.#saved.begin(turn))) throw conflict("Another message was sent to this chat at the same moment.");
    return (write) => this.#answer(run, next, previous, new MessageWriter(write, shown));
  }

  /** The current turn from its start, if there is one. */
  async replay(): Promise<Reply | undefined> {
    const turn = await this.#saved.turn();
    return turn && this.#replayOf(turn);
  }

  async stop(): Promise<StopResult> {
    const current = await this.#saved.turn();
    // The chat may be running on an instance that has another store.
    if (!current) return { stopped: false, reason: "This chat has no answer to stop." };
    // The task has no id until the agent first answers.
    const giveUpAt = Date.now() + SILENCE_MS;
    const turn = (await this.#watch(current, ({ isTaken }) => isTaken || Date.now() > giveUpAt)) ?? current;
    const { taskId: id, ending } = turn;
    if (isTerminal(ending?.state)) return { stopped: true };
    if (id === undefined) return { stopped: false, reason: NOT_STOPPED };
    // An agent refuses to cancel a task that has ended, as it has after an earlier Stop.
    const state = await this.#agent.cancelTask({ id }, this.#options).then(
      ({ status }) => status.state,
      async (error: unknown) => {
        const state = await this.#stateOf(id);
        if (!isTerminal(state)) this.#onError(error);
        return state;
      },
    );
    if (state === undefined || !isTerminal(state)) return { stopped: false, reason: NOT_STOPPED };
    if (ending) await this.#saved.save({ ...turn, ending: closed(ending, state) });
    return { stopped: true };
  }

  /** Reads the run to its end even if the page goes away, since some agents cancel a task whose stream closes. */
  async #answer(run: Run, next: NextTurn, previous: Turn | undefined, writer: MessageWriter): Promise<void> {
    const { turn, denials, decisions } = next;
    const note = (): void => void this.#saved.save(Object.assign(turn, { aliveAt: Date.now() })).catch(this.#onError);
    const heartbeat = setInterval(note, HEARTBEAT_MS);
    try {
      if (previous?.ending && denials.length > 0) await this.#deny(denials, previous.ending, turn.contextId);
      for await (const update of run) {
        const isFirst = !turn.isTaken;
        if (isFirst) writer.start(turn.messageId, [], decisions);
        writer.update(withoutSecrets(update, this.#secrets));
        if (turn.start) continue;
        const checkpoint = isSettled(update.state) ? undefined : run.checkpoint();
        if (!checkpoint && !isFirst) continue;
        turn.isTaken = true;
        turn.taskId = update.taskId;
        turn.contextId = update.contextId ?? turn.contextId;
        turn.start = checkpoint && { checkpoint, pieces: structuredClone(writer.pieces) };
        note();
      }
      const ending = endingOf(await run.result(), this.#secrets, `${turn.id}-`);
      // The turn is saved before the page sees it end, so that the next message finds it on any instance.
      await this.#saveEnded(turn, ending, writer.pieces);
      writer.end(ending);
    } catch (error) {
      clearInterval(heartbeat);
      const errorText = this.#onError(error);
      // The task may be running still, so the turn gets no ending, and a reload can try to join it.
      const saving = turn.isTaken ? this.#saved.save({ ...turn, aliveAt: 0 }) : this.#undo(turn, previous);
      await saving.catch(this.#onError);
      writer.fail(errorText);
    } finally {
      clearInterval(heartbeat);
    }
  }

  /** Denies the calls that the user has passed over. Where their task has ended, a refusal must not block the chat. */
  async #deny(denials: Part[], ending: Ending, contextId: string | undefined): Promise<void> {
    const taskId = isInterrupted(ending.state) ? ending.taskId : undefined;
    try {
      await this.#agent.send(denials, { ...this.#options, contextId, taskId });
      ending.approvals = [];
    } catch (error) {
      if (taskId !== undefined) throw error;
      this.#onError(error);
    }
  }

  #saveEnded(turn: Turn, ending: Ending, pieces: Piece[]): Promise<void> {
    const { taskId, contextId = turn.contextId } = ending;
    return this.#saved.save({ ...turn, isTaken: true, taskId, contextId, ending }, pieces);
  }

  /** After a message that got no answer, the question before it stays open only if its task is still waiting. */
  async #undo(turn: Turn, previous: Turn | undefined): Promise<void> {
    if (previous?.ending?.taskId !== undefined && isInterrupted(previous.ending.state)) {
      const state = await this.#stateOf(previous.ending.taskId);
      if (state !== undefined && !isInterrupted(state)) previous.ending = closed(previous.ending, state);
    }
    await this.#saved.undo(turn, previous);
  }

  /** Undefined while the agent cannot be asked, and unspecified for a task that it will not show. */
  async #stateOf(id: string): Promise<TaskState | undefined> {
    try {
      return (await this.#agent.getTask({ id, historyLength: 0 }, this.#options)).status.state;
    } catch (error) {
      const mayPass = isCut(error) || isDenial(error);
      return mayPass ? undefined : "TASK_STATE_UNSPECIFIED";
    }
  }

  #replayOf(turn: Turn): Reply {
    return async (write, left) => {
      const writer = new MessageWriter(write);
      try {
        await this.#replay(turn, writer, left);
      } catch (error) {
        if (!left.aborted) writer.fail(this.#onError(error));
      }
    };
  }

  async #replay(current: Turn, writer: MessageWriter, left: AbortSignal): Promise<void> {
    const turn = await this.#watch(current, ({ start }) => start !== undefined, left);
    if (turn && (await this.#replaySaved(turn, writer))) return;
    if (!turn?.start) return writer.fail(LOST);
    const run = this.#agent.resume(turn.start.checkpoint, { ...this.#options, signal: left });
    let hasBegun = false;
    const begin = (pieces: Piece[]): void => {
      if (!hasBegun) writer.start(turn.messageId, pieces);
      hasBegun = true;
    };
    try {
      for await (const update of run) {
        begin(turn.start.pieces);
        writer.update(withoutSecrets(update, this.#secrets));
      }
    } catch (error) {
      // Some agents' tasks cannot be read. The instance that has the stream will save the answer.
      const ended = hasBegun ? undefined : await this.#watch(turn, () => false, left);
      if (ended && (await this.#replaySaved(ended, writer))) return;
      throw error;
    }
    begin(turn.start.pieces);
    const ending = endingOf(await run.result(), this.#secrets, `${turn.id}-`);
    // An answer that was saved from the stream stays, since an agent may store less than it streams.
    if (!(await this.#saved.turn())?.ending) await this.#saveEnded(turn, ending, writer.pieces);
    writer.end(ending);
  }

  async #replaySaved(turn: Turn, writer: MessageWriter): Promise<boolean> {
    const pieces = turn.ending && (await this.#saved.answer(turn));
    if (!turn.ending || !pieces) return false;
    writer.start(turn.messageId, pieces);
    writer.end(turn.ending);
    return true;
  }

  /** Reads the turn until it is ready, has ended or has lost its instance. Undefined if another takes its place. */
  async #watch(first: Turn, isReady: (turn: Turn) => boolean, signal?: AbortSignal): Promise<Turn | undefined> {
    let turn: Turn | undefined = first;
    while (turn?.id === first.id) {
      if (isReady(turn) || turn.ending || !isRecent(turn.aliveAt)) return turn;
      await sleep(STORE_POLL_MS, signal);
      turn = await this.#saved.turn();
    }
    return undefined;
  }
}

/** The ending of a task that no longer waits. ADK goes on waiting for its calls even if their task was canceled or lost. */
function closed(ending: Ending, state: TaskState): Ending {
  const isUnanswered = state === "TASK_STATE_CANCELED" || state === "TASK_STATE_UNSPECIFIED";
  const approvals = ending.approvals.filter(({ approval }) => isUnanswered && approval.framework === "adk");
  return { ...ending, state, approvals };
}

/** For callers without a compiler. */
export function checkChatOptions(agent: ChatAgent, store: ChatStore | undefined): void {
  if (typeof agent?.stream !== "function")
    throw new A2AError("INVALID_INPUT", "A chat needs an agent, from `lazyAgent(url)` or `await connect(url)`.");
  if (store !== undefined && (typeof store?.get !== "function" || typeof store.set !== "function"))
    throw new A2AError("INVALID_INPUT", "`store` must have `get(key)` and `set(key, json)`, as a Map does.");
}
