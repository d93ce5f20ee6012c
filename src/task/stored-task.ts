import type { Artifact, Task, TaskStatus } from "../../generated/types.js";
import { type GrowingArtifact, mergedArtifacts } from "../answer/artifacts.js";
import type { Assembly } from "../answer/assembly.js";
import { beginsWith, isSameStatus, lacksChunks } from "../answer/compare.js";
import { contentOf } from "../answer/content.js";
import { isScratch } from "../answer/markers.js";
import { isUsers, saidIn } from "../answer/turn.js";
import type { Checkpoint } from "./checkpoint.js";
import { endsRun, type Job } from "./job.js";
import { pastOf } from "./past.js";
import { StoredWords } from "./stored-words.js";

/** How a stored task compares with what we have. */
export type Verdict =
  /** Whatever it had that is new was taken. */
  | "current"
  /** It lacks something that we have seen. A later read may have it. */
  | "behind"
  /** It has completed, but without part of the answer that we have seen. */
  | "incomplete";

/** A read that takes something back is believed once it has been made this many times in a row. */
const READS_TO_BELIEVE = 3;
/** How long a running task must differ from our copy of an artifact before we take that for a new version. */
const REWRITE_MS = 1000;

/** Takes what is new from the stored task, which is the truth after a gap, but which a replica may give out of date. */
export class StoredTask {
  #job: Job;
  #assembly: Assembly;
  #words: StoredWords;
  #checkpoint: Checkpoint | undefined;
  #userMessages = 0;
  #doubts = 0;
  #hasEnded = false;
  #differsSince = new Map<string, number>();
  /** A checkpoint names an artifact that the store does not have. */
  #isMissing = false;
  #onPast: (take: () => void) => void;

  /** `onPast` runs the step that takes in again what a checkpoint says was given. */
  constructor(job: Job, onPast: (take: () => void) => void) {
    this.#job = job;
    this.#assembly = job.assembly;
    this.#words = new StoredWords(job.assembly.transcript);
    this.#checkpoint = job.plan.checkpoint;
    this.#onPast = onPast;
  }

  take(task: Task): Verdict {
    const { followUp, plan } = this.#job;
    const order = this.#orderOf(task);
    if (order < 0) return "behind";
    const isOld = followUp?.showsOldQuestion(task, "stored") ?? false;
    const hasSettled = !isOld && endsRun(plan, task.status.state);
    const isAmbiguous = hasSettled && followUp?.mayShowOldQuestion(task);
    if (isAmbiguous && this.#isDoubted) return this.#doubt();
    const isRestoring = this.#checkpoint !== undefined;
    const refusal = this.#checkpoint && this.#restore(task, this.#checkpoint, hasSettled, order > 0);
    if (refusal) return refusal;
    followUp?.begin();

    const assembly = this.#assembly;
    const artifacts = this.#withKnownIds(mergedArtifacts(task));
    const isLacking = this.#lacksArtifacts(artifacts);
    // The messages in a history that lacks our own may be an earlier turn's.
    const isThisTurn = hasSettled || !assembly.turn || followUp?.isUnderWay === true;
    const said = saidIn(task, assembly.turn);
    const hasWords =
      (isThisTurn || (isOld && followUp?.wasTakenBy(task))) && this.#words.areWhole(task, said, hasSettled);
    const isCompleted = task.status.state === "TASK_STATE_COMPLETED";
    if (isCompleted && (this.#lacksWholeArtifact(artifacts) || !(hasWords || this.#hasOwnText(task))))
      return "incomplete";
    // A task that has failed may not have stored all that it sent.
    const isFinal = isCompleted || (hasSettled && this.#assembly.states.isInterrupted(task.status.state));
    if (isAmbiguous && (isLacking || !hasWords)) return "behind";
    if (isFinal && isLacking && this.#isDoubted) return this.#doubt();
    this.#doubts = 0;
    const lastWord = isOld ? followUp?.lastWord : undefined;
    const isNews = !isOld && isThisTurn && (hasSettled || order > 0 || !this.#isEarlierStatus(task.status));
    assembly.take({
      task,
      status: lastWord ? { ...task.status, message: lastWord } : isNews ? task.status : undefined,
      artifacts: artifacts.filter((artifact) => isRestoring || this.#isCurrent(artifact, order > 0, isFinal)),
      said: hasWords ? said : undefined,
    });
    return (isLacking && !hasSettled) || (isOld && !lastWord && !followUp?.wasTakenBy(task)) ? "behind" : "current";
  }

  /** True if the task has settled, or has output that we lack. It takes nothing. */
  hasNews(task: Task): boolean {
    const { followUp, plan } = this.#job;
    const { artifacts, transcript } = this.#assembly;
    if (this.#orderOf(task) < 0 || followUp?.showsOldQuestion(task, "stored")) return false;
    const { state, message } = task.status;
    return (
      endsRun(plan, state) ||
      (message !== undefined && !transcript.hasHeard(message)) ||
      mergedArtifacts(task).some(({ artifactId, parts }) => !beginsWith(artifacts.get(artifactId)?.parts ?? [], parts))
    );
  }

  get #isDoubted(): boolean {
    return this.#doubts + 1 < READS_TO_BELIEVE;
  }

  #doubt(): Verdict {
    this.#doubts++;
    return "behind";
  }

  /** Above zero if the task's status is certainly later than ours, and below zero if it is certainly earlier. */
  #orderOf({ status, history = [] }: Task): number {
    if (this.#assembly.states.isTerminal(status.state)) {
      this.#hasEnded = true;
      return 1;
    }
    if (this.#hasEnded) return -1;
    const known = this.#assembly.status;
    const before = this.#assembly.turn?.before;
    const ours = known?.timestamp || this.#checkpoint?.given.status?.timestamp || before?.timestamp;
    const [stored, seen] = [Date.parse(status.timestamp ?? ""), Date.parse(ours ?? "")];
    // Some stores keep whole seconds.
    const elapsed = stored % 1000 === 0 && stored <= seen ? stored - (seen - (seen % 1000)) : stored - seen;
    const userMessages = history.filter(isUsers).length;
    if (elapsed < 0 && !(known && isSameStatus(known, status) && elapsed > -1000)) return -1;
    if (!(elapsed > 0) && userMessages > 0 && userMessages < Math.max(this.#userMessages, before?.userMessages ?? 0))
      return -1;
    this.#userMessages = Math.max(this.#userMessages, userMessages);
    return elapsed > 0 ? 1 : 0;
  }

  #isEarlierStatus({ state, message }: TaskStatus): boolean {
    const known = this.#assembly.status;
    if (state === "TASK_STATE_SUBMITTED" && known?.state === "TASK_STATE_WORKING") return true;
    const thread = message && this.#assembly.transcript.threads.get(message.messageId);
    return thread?.count === 1 && beginsWith(thread.latest, message?.parts ?? []);
  }

  /** Takes in again what a checkpoint says was given. It gives a verdict only if the store has not caught up with it. */
  #restore(task: Task, checkpoint: Checkpoint, hasSettled: boolean, isLater: boolean): Verdict | undefined {
    const past = pastOf(task, checkpoint, this.#assembly.states);
    const { status, messages } = checkpoint.given;
    const isOlder = !isLater && (past.hasOtherArtifacts || endsRun(this.#job.plan, status?.state));
    if (!hasSettled && (isOlder || past.hasLess)) return "behind";
    if ((past.hasOtherArtifacts || past.lacksMessage) && this.#isDoubted) return this.#doubt();
    const lacksTokens = messages?.hasTokens ? past.lacksMessage : undefined;
    if (
      task.status.state === "TASK_STATE_COMPLETED" &&
      (past.lacksArtifact || (lacksTokens && !this.#hasOwnText(task)))
    )
      return "incomplete";
    this.#checkpoint = undefined;
    this.#isMissing = past.lacksArtifact;
    if (lacksTokens) this.#words.expect(...lacksTokens);
    this.#onPast(() => {
      this.#job.followUp?.begin(past.before);
      for (const snapshot of past.given) this.#assembly.take(snapshot);
    });
    for (const [id, , wasReplaced] of checkpoint.given.artifacts) {
      const artifact = this.#assembly.artifacts.get(id);
      if (artifact) artifact.wasReplaced = wasReplaced;
    }
    return undefined;
  }

  /** Some agents store an artifact under another id than the one that they streamed it under. */
  #withKnownIds(artifacts: Artifact[]): Artifact[] {
    const [missing, ...more] = this.#unlisted(artifacts);
    if (!missing || more.length > 0) return artifacts;
    const same = artifacts.find(
      ({ artifactId, parts }) => !this.#assembly.artifacts.has(artifactId) && beginsWith(parts, missing.parts),
    );
    return artifacts.map((artifact) => (artifact === same ? { ...artifact, artifactId: missing.id } : artifact));
  }

  /** This turn's artifacts that the stored ones leave out. */
  #unlisted(artifacts: readonly Artifact[]): GrowingArtifact[] {
    const ids = new Set(artifacts.map(({ artifactId }) => artifactId));
    return [...this.#assembly.artifacts.values()].filter(
      ({ id, parts, oldParts }) => !ids.has(id) && parts.length > oldParts && !isScratch(parts),
    );
  }

  #lacksWholeArtifact(artifacts: readonly Artifact[]): boolean {
    const unlisted = this.#unlisted(artifacts);
    // A store that keeps no artifacts cannot say what came after the ones that we have.
    return (
      this.#isMissing || (unlisted.length > 0 && (artifacts.length === 0 || unlisted.some(({ isClosed }) => !isClosed)))
    );
  }

  #lacksArtifacts(artifacts: readonly Artifact[]): boolean {
    const lacks = ({ artifactId, parts }: Artifact): boolean =>
      !isScratch(parts) && lacksChunks(parts, this.#assembly.artifacts.get(artifactId)?.parts ?? []);
    return artifacts.some(lacks) || this.#unlisted(artifacts).length > 0;
  }

  /** True where the answer's text does not depend on what the agent said on the way. */
  #hasOwnText(task: Task): boolean {
    const { message } = task.status;
    const thread = message && this.#assembly.transcript.threads.get(message.messageId);
    if (message && contentOf(message.parts).text && (!thread || beginsWith(message.parts, thread.parts))) return true;
    return mergedArtifacts(task).some(({ artifactId, parts }) => {
      const { oldParts = 0 } = this.#assembly.artifacts.get(artifactId) ?? {};
      return !isScratch(parts) && contentOf(parts.slice(oldParts)).text !== "";
    });
  }

  /** An artifact has no version, so anything but plain growth needs a later status, or time, to be believed. */
  #isCurrent({ artifactId, parts }: Artifact, isLater: boolean, isFinal: boolean): boolean {
    const known = this.#assembly.artifacts.get(artifactId);
    const since = this.#differsSince.get(artifactId) ?? Date.now();
    this.#differsSince.delete(artifactId);
    if (!known) return true;
    if (lacksChunks(parts, known.parts)) return isFinal;
    const grows = beginsWith(parts, known.parts);
    if (isLater || isFinal || (grows && (!known.wasReplaced || beginsWith(known.parts, parts)))) return true;
    if (Date.now() - since >= REWRITE_MS) return true;
    this.#differsSince.set(artifactId, since);
    return false;
  }
}
