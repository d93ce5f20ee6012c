import type { Task, TaskStatus } from "../../generated/types.js";
import { mergedArtifacts } from "../answer/artifacts.js";
import type { Assembly } from "../answer/assembly.js";
import { beginsWith, isSameStatus } from "../answer/compare.js";
import { isUsers, saidIn } from "../answer/turn.js";
import type { Checkpoint } from "./checkpoint.js";
import { endsRun, type Job } from "./job.js";
import { pastOf } from "./past.js";
import { StoredArtifacts } from "./stored-artifacts.js";
import { StoredWords } from "./stored-words.js";

/** How a stored task compares with what we have. */
export type Verdict =
  /** Whatever it had that is new was taken. */
  | "current"
  /** It lacks something that we have seen. A later read may have it. */
  | "behind"
  /** It has settled, but without part of the answer that we have seen. */
  | "incomplete";

/** How long a read that takes something back must go on saying so before it is believed. */
const DOUBT_MS = 1000;

/** Takes what is new from the stored task, which is the truth after a gap, but which a replica may give out of date. */
export class StoredTask {
  #job: Job;
  #assembly: Assembly;
  #artifacts: StoredArtifacts;
  #words: StoredWords;
  #checkpoint: Checkpoint | undefined;
  #userMessages = 0;
  #doubtedSince: number | undefined;
  #unansweredSince: number | undefined;
  #hasEnded = false;
  /** A checkpoint names an artifact that the store does not have. */
  #isMissing = false;
  #onPast: (take: () => void) => void;

  /** `onPast` runs the step that takes in again what a checkpoint says was given. */
  constructor(job: Job, onPast: (take: () => void) => void) {
    this.#job = job;
    this.#assembly = job.assembly;
    this.#words = new StoredWords(job.assembly);
    this.#artifacts = new StoredArtifacts(job.assembly.artifacts);
    this.#checkpoint = job.plan.checkpoint;
    this.#onPast = onPast;
  }

  take(task: Task): Verdict {
    const { followUp, plan } = this.#job;
    const assembly = this.#assembly;
    const order = this.#orderOf(task);
    if (order < 0) return "behind";
    if (this.#awaitsAgent(task)) {
      assembly.take({
        task,
        status: assembly.status ?? { state: "TASK_STATE_SUBMITTED" },
        artifacts: [],
        said: undefined,
      });
      return "current";
    }
    const isOld = followUp?.showsOldQuestion(task, "stored") ?? false;
    const hasSettled = !isOld && endsRun(plan, task.status.state);
    const isAmbiguous = hasSettled && followUp?.mayShowOldQuestion(task);
    if (isAmbiguous && this.#doubts()) return "behind";
    const isRestoring = this.#checkpoint !== undefined;
    const refusal = this.#checkpoint && this.#restore(task, this.#checkpoint, hasSettled, order > 0);
    if (refusal) return refusal;
    followUp?.begin();

    const artifacts = this.#artifacts.of(task);
    const isLacking = this.#artifacts.areBehind(artifacts);
    const isThisTurn = hasSettled || order > 0 || !followUp?.mayShowEarlierTurn(task);
    const said = saidIn(task, assembly.turn);
    const hasWords = isThisTurn && this.#words.areWhole(task, said, hasSettled);
    const isCompleted = task.status.state === "TASK_STATE_COMPLETED";
    // A task that has failed may not have stored all that it sent.
    const isFinal = isCompleted || (hasSettled && assembly.states.isInterrupted(task.status.state));
    if (isAmbiguous && (isLacking || !hasWords)) return "behind";
    if (isCompleted && (this.#isMissing || this.#artifacts.areIncomplete(artifacts))) return "incomplete";
    if (isFinal && !hasWords && this.#words.areNeededBy(task)) return "incomplete";
    if (isFinal && isLacking && this.#doubts()) return "behind";
    this.#doubtedSince = undefined;

    const lastWord = isOld ? followUp?.lastWord : undefined;
    const isNews = !isOld && isThisTurn && (hasSettled || order > 0 || !this.#isEarlierStatus(task.status));
    assembly.take({
      task,
      status: lastWord ? { ...task.status, message: lastWord } : isNews ? task.status : undefined,
      artifacts: artifacts.filter((artifact) => isRestoring || this.#artifacts.isCurrent(artifact, order > 0, isFinal)),
      said: hasWords ? said : undefined,
    });
    const lacksMessage = isOld && !lastWord && !followUp?.wasTakenBy(task);
    return lacksMessage || (isLacking && !hasSettled && order === 0) ? "behind" : "current";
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

  /** True until reads have been in doubt for long enough. */
  #doubts(): boolean {
    this.#doubtedSince ??= Date.now();
    return Date.now() - this.#doubtedSince < Math.min(DOUBT_MS, this.#job.session.limits.reconnectMs / 2);
  }

  /** True for a resumed task whose question has had its reply, while the agent may still be about to start on that. */
  #awaitsAgent({ status, history = [] }: Task): boolean {
    const { plan, followUp, session } = this.#job;
    const [question, reply] = history.slice(-2);
    if (plan.request || followUp || !plan.states.isInterrupted(status.state) || !question || !reply) return false;
    if (isUsers(question) || !isUsers(reply) || (status.message && status.message.messageId !== question.messageId))
      return false;
    this.#unansweredSince ??= Date.now();
    return Date.now() - this.#unansweredSince < session.limits.reconnectMs;
  }

  /** Above zero if the task's status is certainly later than ours, and below zero if it is certainly earlier. */
  #orderOf(task: Task): number {
    const { status, history = [] } = task;
    const { plan, followUp } = this.#job;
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
    // The clocks of an agent's workers may differ, so a question that can only be this turn's is not judged by its time.
    const isOwnQuestion =
      plan.states.isInterrupted(status.state) && (followUp ? followUp.wasTakenBy(task) : plan.request);
    if (elapsed < 0 && !isOwnQuestion && !(known && isSameStatus(known, status) && elapsed > -1000)) return -1;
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
    if ((past.hasOtherArtifacts || past.lacksMessage) && this.#doubts()) return "behind";
    const lacksTokens = messages?.hasTokens ? past.lacksMessage : undefined;
    const wereLive = checkpoint.given.text.words[0] > 0;
    if (task.status.state === "TASK_STATE_COMPLETED" && past.lacksArtifact) return "incomplete";
    if (hasSettled && lacksTokens && this.#words.areNeededBy(task, wereLive)) return "incomplete";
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
}
