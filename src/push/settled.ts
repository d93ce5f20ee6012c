import type { Artifact, TaskStatus } from "../../generated/types.js";
import { backoffMs, Scope, sleep } from "../core/abort.js";
import { A2AError, quote } from "../core/errors.js";
import type { Protocol } from "../core/protocol.js";
import { wordsOf } from "../core/words.js";
import { callOptionsIn } from "../task/options.js";
import { isUnsupported, mayPass } from "../task/pace.js";
import type { Result } from "../task/run.js";
import { compare } from "./compare.js";
import type { PushOptions, ReadOptions } from "./options.js";
import { type Tokens, webhookId } from "./tokens.js";

const DEFAULT_WAIT_MS = 10_000;

/** What a notification says has settled. Only `ref` is proved. */
export interface Claim {
  ref: string;
  taskId: string;
  status: TaskStatus;
  artifacts: readonly Artifact[];
}

type Reading = ReadOptions & { signal: AbortSignal };

/** Reads from the agent the results that notifications announce. */
export class ResultReader {
  #agent: NonNullable<PushOptions["agent"]>;
  #options: PushOptions;
  #tokens: Tokens;
  #protocol: Protocol;

  constructor(agent: NonNullable<PushOptions["agent"]>, options: PushOptions, tokens: Tokens, protocol: Protocol) {
    this.#agent = agent;
    this.#options = options;
    this.#tokens = tokens;
    this.#protocol = protocol;
  }

  /**
   * Undefined if the task has moved on since the notification. Most agents post a notification only once, so a failed
   * read is repeated here, and not left to the sender.
   */
  async read(claim: Claim): Promise<Result | undefined> {
    const { ref, taskId, status, artifacts } = claim;
    const { readOptions, waitMs = DEFAULT_WAIT_MS } = this.#options;
    const scope = new Scope();
    const reading = { ...(await readOptions?.({ ref })), signal: scope.signal };
    let problem: unknown = "the agent did not answer";
    scope.abortAfter(waitMs, () => {
      const message = `Task ${quote(taskId)} gave no result within waitMs (${waitMs} ms): ${wordsOf(problem)}`;
      return new A2AError("TIMEOUT", message, { taskId, options: ["waitMs"] });
    });
    try {
      // The shared token stands for every task.
      let isOwn = ref === "";
      for (let tries = 0; ; tries++) {
        let pauseMs = backoffMs(tries);
        try {
          if (!isOwn) await this.#checkOwner(claim, reading);
          isOwn = true;
          const result = await this.#agent.resume(taskId, { ...reading, waitMs: 0 }).result();
          const place = result.task ? compare(result.task, status, artifacts, this.#protocol) : "behind";
          if (place === "ahead") return undefined;
          // A run that doubts a stored question needs time to see whether the agent moves on from it.
          if (place === "level") return result.settled ? result : await this.#agent.resume(taskId, reading).result();
          problem = `the stored task, in ${result.state}, stayed behind a notification of ${status.state}.`;
        } catch (error) {
          if (scope.aborted || !isWorthRepeating(error)) throw error;
          problem = error;
          pauseMs = Math.max(pauseMs, error.retryAfterMs ?? 0);
        }
        await sleep(pauseMs, scope);
      }
    } finally {
      scope.end();
    }
  }

  /**
   * A token is signed before its task has an id, so its holder could name any task and have us read it for them. The
   * agent knows which task the token was registered for.
   */
  async #checkOwner({ ref, taskId }: Claim, reading: Reading): Promise<void> {
    const request = { taskId, ...(reading.tenant && { tenant: reading.tenant }) };
    const { configs = [] } = await this.#agent
      .listTaskPushNotificationConfigs(request, callOptionsIn(reading, reading.signal))
      .catch((error: unknown) =>
        error instanceof A2AError && isUnsupported(error) ? { configs: [] } : Promise.reject(error),
      );
    const ownId = await webhookId(ref);
    // Some agents hide a stored token, and some choose the id themselves.
    for (const { id, token = "" } of configs) if (id === ownId || (await this.#tokens.refOf(token)) === ref) return;
    if (configs.length === 0 && typeof this.#options.tasks === "function") return;
    const advice = configs.length === 0 ? " If it never lists any, give `tasks` a function that decides." : "";
    const message = `The agent lists no webhook for ref ${quote(ref)} on task ${quote(taskId)}, so it was not read.`;
    throw new A2AError("NOT_ALLOWED", message + advice, { taskId });
  }
}

/** A replica may not have a new task yet. */
function isWorthRepeating(error: unknown): error is A2AError {
  return error instanceof A2AError && (mayPass(error) || error.code === "TASK_NOT_FOUND");
}
