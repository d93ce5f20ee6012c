import type { Version } from "../card/interfaces.js";
import { A2AError, printable } from "../core/errors.js";
import { Blocked, type Check, type CheckInfo, type Fault, Skip } from "./check.js";

/** The verdict of one check, on the card or on one interface. */
export interface CheckResult {
  /** Such as "unknown-task". It is the same on every interface. */
  id: string;
  name: string;
  /** The section of the specification, in the version that was checked. */
  section: string;
  /** "Agent Card", or the interface's binding, version and address. */
  group: string;
  /** "warned" means that the agent does what the specification only advises against, or has a fault of an official server. */
  status: "passed" | "failed" | "warned" | "skipped";
  /** What the agent did wrong. */
  faults: string[];
  /** Why there was nothing to judge. */
  skipped?: string;
}

/** What `checkAgent` found. */
export interface AgentReport {
  /** No check failed. */
  ok: boolean;
  checks: CheckResult[];
}

export interface Rules {
  skip?: readonly string[] | undefined;
  strict?: boolean | undefined;
}

const MOST_FAULTS = 50;

/** Runs checks in order on one subject, and remembers which of them found a fault. */
export class Group<Subject> {
  hasFailed = false;
  /** For each check that found a fault or was skipped for one, the check that found it. */
  #causes = new Map<string, string>();
  #name: string;
  #version: Version;
  #rules: Rules;

  constructor(name: string, version: Version, rules: Rules) {
    this.#name = printable(name);
    this.#version = version;
    this.#rules = rules;
  }

  async run(check: Check<Subject>, subject: Subject): Promise<CheckResult> {
    const faults: Fault[] = [];
    try {
      if (this.#rules.skip?.includes(check.id)) throw new Skip("it was left out");
      const [cause] = check.after?.flatMap((earlier) => this.#causes.get(earlier) ?? []) ?? [];
      if (cause) throw new Blocked(cause);
      for await (const fault of await check.run(subject)) faults.push(fault);
      return this.verdict(check, faults);
    } catch (error) {
      if (error instanceof Blocked && this.#causes.has(error.by)) this.#causes.set(check.id, error.by);
      return this.verdict(check, faults, error);
    }
  }

  /** `ending` is what stopped the check, if anything did. All but a `Skip` or an `A2AError` is thrown on. */
  verdict({ id, name, sections, isAdvice }: CheckInfo, found: Fault[], ending?: unknown): CheckResult {
    if (ending !== undefined && !(ending instanceof Skip || ending instanceof A2AError)) throw ending;
    const about = { id, name, section: sections[this.#version] ?? "", group: this.#name };
    const all = ending instanceof A2AError ? [...found, ending.message] : found;
    const faults = [...new Set(all.map((fault) => printable(typeof fault === "string" ? fault : fault.warning, 1000)))];
    if (faults.length === 0 && ending)
      return { ...about, status: "skipped", faults, skipped: printable(ending.message) };
    if (faults.length === 0) return { ...about, status: "passed", faults };
    this.#causes.set(id, id);
    const more = faults.length > MOST_FAULTS ? [`And ${faults.length - MOST_FAULTS} more.`] : [];
    const isWarning = isAdvice || all.every((fault) => typeof fault !== "string");
    const status = isWarning && !this.#rules.strict ? "warned" : "failed";
    this.hasFailed ||= status === "failed";
    return { ...about, status, faults: [...faults.slice(0, MOST_FAULTS), ...more] };
  }
}
