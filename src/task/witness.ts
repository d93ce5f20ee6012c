import type { Artifact, Message, Part, StreamResponse, Task } from "../../generated/types.js";
import { mergedArtifacts } from "../answer/artifacts.js";
import { beginsWith, isSameMessage, textIn } from "../answer/compare.js";
import { contentOf } from "../answer/content.js";
import { isScratch } from "../answer/markers.js";
import { phaseOf } from "../answer/phase.js";
import { byId } from "../answer/transcript.js";
import { isUsers } from "../answer/turn.js";
import { after, onAbort } from "../core/abort.js";
import { A2AError } from "../core/errors.js";
import type { Listener } from "./listener.js";
import { endsRun, idleMs } from "./plan.js";
import type { Following } from "./task-calls.js";

/** What was heard of one artifact. */
interface Chunks {
  /** How its version began, if we know. */
  opening: Part[];
  text: string;
  /** The latest chunk that was appended. */
  latest?: string;
}

/**
 * Listens to a task while it is polled, to learn when to read it and what the store must come to hold. Its events are
 * not given to the reader, since servers drop or repeat some at the start of a subscription, and nothing shows it.
 */
export class Witness {
  isOpen = false;
  /** The agent has said that the task ended. */
  hasEnded = false;
  /** When the latest event came, as from `Date.now()`. */
  heardAt = 0;
  /** False on 0.3, once the agent has shown that it gives a task's history only when it is asked to. */
  givesHistoryUnasked = true;
  #following: Following;
  #opensAt = 0;
  #wake: (() => void) | undefined;
  #artifacts = new Map<string, Chunks>();
  #messages: Message[] = [];
  /** True while one subscription has heard every message since before the first. */
  #hasAllMessages = false;
  #hasSettled = false;

  constructor(following: Following) {
    this.#following = following;
  }

  /** Subscribes, unless that was tried a short while ago. `task` is the latest whole read. */
  async keepOpen(task: Task): Promise<void> {
    const { plan, calls } = this.#following;
    if (!plan.mayStream || this.hasEnded || Date.now() < this.#opensAt) return;
    this.#opensAt = Number.POSITIVE_INFINITY;
    if (plan.session.version === "0.3" && this.givesHistoryUnasked) {
      // Each subscription makes the Python SDK 0.3 store an event twice. That SDK always gives the history.
      const plain = task.history?.length ? await calls.readWith(undefined) : task;
      if (plain === task || plain instanceof A2AError || plain.history?.length) return;
      this.givesHistoryUnasked = false;
    }
    this.watch(calls.subscribe());
  }

  /** Listens to a stream until it ends. Polls go on whatever becomes of it, and meet any failure that matters. */
  watch(listener: Listener): void {
    const { plan } = this.#following;
    this.#opensAt = Number.POSITIVE_INFINITY;
    const hear = (events: StreamResponse[]): boolean => {
      for (const event of events) this.#hear(event);
      this.heardAt = Date.now();
      this.#wake?.();
      return this.hasEnded || listener.bytes > plan.session.limits.runBytes;
    };
    void listener.drain(hear).then(() => {
      this.#opensAt = Date.now() + idleMs(plan);
      this.#hasAllMessages &&= this.#hasSettled;
      if (this.isOpen) hear([]);
      this.isOpen = false;
    });
  }

  /** Waits for `ms`, or until an event makes `isEnough` true. */
  pause(ms: number, isEnough: () => boolean): Promise<void> {
    if (ms <= 0 || isEnough()) return Promise.resolve();
    return new Promise((resolve) => {
      const end = (): void => {
        clearTimeout(timer);
        stopListening?.();
        this.#wake = undefined;
        resolve();
      };
      const timer = after(ms, end);
      let stopListening: (() => void) | undefined;
      this.#wake = (): void => void (isEnough() && end());
      stopListening = onAbort(this.#following.calls.scope, end);
    });
  }

  /** True if the task lacks chunks that were heard. An artifact that begins otherwise has been written again since. */
  missesChunksIn(task: Task): boolean {
    const stored = new Map(mergedArtifacts(task).map(({ artifactId, parts }) => [artifactId, parts]));
    return [...this.#artifacts].some(([id, { opening, text, latest }]) => {
      const parts = stored.get(id);
      if (!parts) return ![...stored.values()].some((other) => textIn(other).includes(text));
      // A store that never appends is left with the last chunk.
      if (opening.length > 0 && latest && textIn(parts) === latest) return true;
      return (beginsWith(parts, opening) || beginsWith(opening, parts)) && !textIn(parts).includes(text);
    });
  }

  /** True if a history lacks words that were heard. It may leave out whole messages, but not the last. */
  missesWordsIn(said: readonly Message[]): boolean {
    const stored = byId(said);
    const heard = [...byId(this.#messages.filter(({ parts }) => contentOf(parts).text))];
    const textOf = (messages: readonly Message[]): string => textIn(messages.flatMap(({ parts }) => parts));
    return heard.some(([id, messages], index) => {
      const theirs = stored.get(id) ?? (index === heard.length - 1 ? said : messages);
      return !textOf(theirs).includes(textOf(messages));
    });
  }

  /** Every message of the turn, where the subscription certainly heard them all. `said` is those that were stored. */
  allMessages(said: readonly Message[]): Message[] | undefined {
    return this.#hasAllMessages && this.#hasSettled && isSameMessage(said[0], this.#messages[0])
      ? this.#messages
      : undefined;
  }

  #hear({ task, statusUpdate, artifactUpdate, message }: StreamResponse): void {
    const { plan, fold } = this.#following;
    const status = (statusUpdate ?? task)?.status;
    if (task && !this.isOpen) {
      const isSilent = fold.turnIn(task, "stored").said.length === 0 && (!status?.message || !!fold.turn);
      this.#hasAllMessages = isSilent && this.#messages.length === 0;
      this.#messages = [];
      for (const artifact of mergedArtifacts(task)) this.#begin(artifact, "");
    }
    this.isOpen = true;
    this.hasEnded ||= phaseOf(plan.session.protocol, status?.state) === "ended";
    // What follows a question belongs to the next turn.
    if (this.#hasSettled && !this.hasEnded) return;
    this.#hasSettled ||= statusUpdate !== undefined && endsRun(plan, statusUpdate.status.state);
    const said = message ?? (this.#hasSettled ? undefined : statusUpdate?.status.message);
    if (said && !isUsers(said)) this.#messages.push(said);
    if (!artifactUpdate || isScratch(artifactUpdate.artifact.parts)) return;
    const { artifact, append } = artifactUpdate;
    const known = this.#artifacts.get(artifact.artifactId);
    const text = textIn(artifact.parts);
    if (known && append) Object.assign(known, { text: known.text + text, latest: text || known.latest });
    else if (text) this.#begin(append ? { ...artifact, parts: [] } : artifact, text);
  }

  #begin({ artifactId, parts }: Artifact, text: string): void {
    this.#artifacts.set(artifactId, { opening: parts.slice(0, 1), text });
  }
}
