import type { Version } from "../card/interfaces.js";
import type { Binding } from "../core/bindings.js";

/** What is said of a check in reports and docs. */
export interface CheckInfo {
  id: string;
  name: string;
  /** Its section of the specification, in each version that has the requirement. */
  sections: Partial<Record<Version, string>>;
  /** The specification recommends this and does not require it, so a fault is a warning. */
  isAdvice?: true;
  /** Default: all. */
  bindings?: readonly Binding[];
  /** Earlier checks whose fault this one would find again. It is skipped if one of them, or of theirs, has a fault. */
  after?: readonly string[];
}

/**
 * What the agent did wrong. As `{ warning }` it fails no run: the specification allows it, or it is a fault of an
 * official server, which an agent's author cannot fix.
 */
export type Fault = string | { warning: string };

export function warningsIf(isExcused: boolean, faults: string[]): Fault[] {
  return isExcused ? faults.map((warning) => ({ warning })) : faults;
}

export interface Check<Subject> extends CheckInfo {
  /** Yields each fault. An `A2AError` that it throws is one too. */
  run(subject: Subject): Iterable<Fault> | AsyncIterable<Fault> | Promise<Fault[]>;
}

/** Thrown by a check that has nothing to judge, with the reason. */
export class Skip extends Error {}

/** Thrown where the agent no longer has a task. Section 3.3.2 lets it purge one, or let one expire. */
export class Purged extends Skip {}

/** Thrown by a check that has met a fault which is another check's to report. */
export class Blocked extends Skip {
  readonly by: string;

  constructor(by: string) {
    super(`see the fault under ${by}`);
    this.by = by;
  }
}

/** The faults of several calls. One that cannot be judged does not stop the others. */
export async function* eachOf(calls: readonly ((() => Promise<Fault[]>) | false | undefined)[]): AsyncGenerator<Fault> {
  const skips: Skip[] = [];
  const wanted = calls.filter((call) => typeof call === "function");
  for (const call of wanted) {
    try {
      yield* await call();
    } catch (error) {
      if (!(error instanceof Skip)) throw error;
      skips.push(error);
    }
  }
  if (skips.length === wanted.length) throw skips[0];
}
