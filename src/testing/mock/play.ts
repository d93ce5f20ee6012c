import { setImmediate as nextTick } from "node:timers/promises";
import type { Message, Part, TaskState } from "../../../generated/types.js";
import { type Scope, sleep } from "../../core/abort.js";
import { issuesError, quote } from "../../core/errors.js";
import type { Protocol } from "../../core/protocol.js";
import { wordsOf } from "../../core/words.js";
import { buildRequest, type Input } from "../../task/options.js";
import type { Script, Step, Turn } from "../script.js";
import { approvalRequest, reasoningPart } from "./adk-parts.js";
import { issuesIn } from "./check.js";
import type { StoredTask } from "./store.js";

export type Steps = AsyncGenerator<Step, void>;

/** Whatever a script returns or yields as one series, in which a throw is a failure. */
export async function* stepsOf(script: Script, turn: Turn): Steps {
  try {
    const given = await script(turn);
    const last = isGenerator(given) ? yield* given : given;
    if (last !== undefined) yield last;
  } catch (error) {
    yield failureFor(error);
  }
}

function isGenerator(value: unknown): value is Generator | AsyncGenerator {
  return typeof value === "object" && value !== null && "next" in value;
}

function failureFor(error: unknown): { fail: string } {
  return { fail: `The script failed: ${wordsOf(error)}` };
}

/** Carries out a turn's steps until one ends it. `first` is the step that has already been asked for. */
export async function play(
  protocol: Protocol,
  task: StoredTask,
  steps: Steps,
  first: Promise<IteratorResult<Step, void>>,
  scope: Scope,
): Promise<void> {
  const stage = new Stage(protocol, task, scope.signal);
  try {
    for (let next = await first; !scope.signal.aborted; next = await steps.next()) {
      if (next.done) return task.setStatus("TASK_STATE_COMPLETED");
      await stage.perform(next.value);
      if (task.state !== "TASK_STATE_WORKING") return;
      // A script that never waits must still let a cancel in.
      await nextTick();
      if (scope.signal.aborted) return;
    }
  } catch (error) {
    if (!scope.signal.aborted) await stage.perform(failureFor(error));
  } finally {
    scope.end();
    await steps.return();
  }
}

class Stage {
  #protocol: Protocol;
  #task: StoredTask;
  #signal: AbortSignal;
  #artifactId: string | undefined;

  constructor(protocol: Protocol, task: StoredTask, signal: AbortSignal) {
    this.#protocol = protocol;
    this.#task = task;
    this.#signal = signal;
  }

  perform(step: Step): Promise<void> | void {
    if (typeof step === "string") return this.#chunk(step);
    if (typeof step !== "object" || step === null)
      throw new Error(`${quote(step)} is not a step. Give text, or { data } for a value.`);
    if ("reasoning" in step) return this.#chunk(reasoningPart(step.reasoning));
    if ("progress" in step) return this.#say("TASK_STATE_WORKING", step.progress);
    if ("ask" in step) return this.#say("TASK_STATE_INPUT_REQUIRED", step.ask);
    if ("approve" in step) return this.#say("TASK_STATE_INPUT_REQUIRED", approvalRequest(step.approve));
    if ("askAuth" in step) return this.#say("TASK_STATE_AUTH_REQUIRED", step.askAuth);
    if ("fail" in step) return this.#say("TASK_STATE_FAILED", step.fail);
    if ("reject" in step) return this.#say("TASK_STATE_REJECTED", step.reject);
    if ("message" in step) return this.#say("TASK_STATE_COMPLETED", step.message);
    if ("error" in step) return this.#say("TASK_STATE_FAILED", step.error);
    if ("delayMs" in step) return sleep(step.delayMs, this.#signal);
    if ("artifact" in step) return this.#produce(step);
    if (!("cut" in step)) return this.#chunk(step);
    for (const watcher of this.#task.watchers) watcher.cut();
  }

  #chunk(input: Input): void {
    const append = this.#artifactId !== undefined;
    this.#artifactId ??= crypto.randomUUID();
    this.#produce({ artifact: { artifactId: this.#artifactId, parts: partsOf(input) }, append });
  }

  #produce(update: Extract<Step, { artifact: unknown }>): void {
    const { id: taskId, contextId } = this.#task;
    this.#task.addChunk(checked(this.#protocol, "TaskArtifactUpdateEvent", { taskId, contextId, ...update }));
  }

  #say(state: TaskState, input: Input): void {
    const { id: taskId, contextId } = this.#task;
    this.#task.setStatus(state, agentMessage(this.#protocol, input, { taskId, contextId }));
  }
}

export function agentMessage(protocol: Protocol, input: Input, place: Pick<Message, "taskId" | "contextId">): Message {
  return checked(protocol, "Message", {
    messageId: crypto.randomUUID(),
    role: "ROLE_AGENT",
    ...place,
    parts: partsOf(input),
  });
}

/** A copy, so that a script which changes a value that it gave does not change the stored task. */
function checked<Value>(protocol: Protocol, type: "Message" | "TaskArtifactUpdateEvent", value: Value): Value {
  const issues = issuesIn(protocol, type, value);
  if (issues.length > 0) throw issuesError("INVALID_AGENT_RESPONSE", `A step gave an invalid ${type}`, issues);
  return structuredClone(value);
}

function partsOf(input: Input): Part[] {
  return buildRequest(input, { messageId: "" }).message.parts;
}
