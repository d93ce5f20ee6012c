import { A2AError, type Issue, quote } from "../core/errors.js";
import { checkAmount, DEFAULT_LIMITS, type LimitOptions, resolveLimits } from "../core/limits.js";
import { checkOptionNames, type OptionNames } from "../core/options.js";
import type { Guard, Model, Protocol } from "../core/protocol.js";
import { suggest } from "../core/suggest.js";
import type { ExplainOptions } from "../payload/explain.js";
import { examineWithUnions } from "../payload/explain-union.js";
import { fromProtoJson } from "../payload/proto-json.js";
import { examineBothVersions, servesBothVersions } from "./both-versions.js";

export type Validation<Value> =
  | { ok: true; value: Value }
  | {
      ok: false;
      issues: Issue[];
      /** How many more issues there are than `maxIssues`. It is left out when all are listed. */
      omitted?: number;
    };

export interface CheckOptions {
  /** Pass fields that the schema does not have. The default is true only on protocol 0.3, which allows them. */
  allowUnknown?: boolean | undefined;
  /** The most issues to list. The rest are counted in `omitted`. Default 1,000. */
  maxIssues?: number | undefined;
  limits?: Pick<LimitOptions, "depth"> | undefined;
}

export const CHECK_OPTIONS: OptionNames<CheckOptions> = { allowUnknown: true, maxIssues: true, limits: true };

interface Options extends Omit<CheckOptions, "allowUnknown">, Pick<ExplainOptions, "allowUnknown" | "allowNull"> {
  /** The value may be in any form of protobuf's JSON. Its normal form is checked, and given back. */
  isProtoJson?: boolean;
}

/** Checks values against the types of one schema. */
export class Validator {
  readonly model: Model;
  readonly #guards: ReadonlyMap<string, Guard>;
  readonly #defaults: Pick<ExplainOptions, "allowUnknown" | "other">;

  constructor(
    model: Model,
    guards: Record<string, Guard>,
    defaults: Pick<ExplainOptions, "allowUnknown" | "other"> = {},
  ) {
    this.model = model;
    this.#guards = new Map(Object.entries(guards));
    this.#defaults = defaults;
  }

  get typeNames(): string[] {
    return [...this.#guards.keys()];
  }

  check<Value>(type: string, value: unknown, options?: Options): Validation<Value> {
    const guard = this.#guards.get(type);
    if (!guard) throw this.unknownType(type);
    const { depth } = options?.limits ? resolveLimits(options.limits) : DEFAULT_LIMITS;
    const { allowUnknown = this.#defaults.allowUnknown, allowNull, maxIssues } = options ?? {};
    checkAmount("maxIssues", maxIssues);
    // A guard knows nothing of options that are stricter than the defaults.
    const isStricter = depth < DEFAULT_LIMITS.depth || (this.#defaults.allowUnknown && !allowUnknown);
    if (!isStricter && guard(value)) return { ok: true, value: value as Value };
    const { model } = this;
    if (options?.isProtoJson) {
      return this.check(type, fromProtoJson(type, value, depth, model), { ...options, isProtoJson: false });
    }
    const settings = { model, other: this.#defaults.other, depth, allowUnknown, allowNull, maxIssues };
    const { issues, omitted } =
      type === "AgentCard" && model.messages.AgentCard?.supportedInterfaces && servesBothVersions(value)
        ? examineBothVersions(value, settings)
        : examineWithUnions(type, value, settings);
    if (omitted > 0) return { ok: false, issues, omitted };
    return issues.length > 0 ? { ok: false, issues } : { ok: true, value: value as Value };
  }

  unknownType(name: unknown): A2AError {
    const meant = typeof name === "string" ? suggest(name, this.typeNames) : undefined;
    const advice = meant ? `Did you mean "${meant}"?` : `Use one of ${this.typeNames.join(", ")}.`;
    return new A2AError("INVALID_INPUT", `${quote(name)} is not an A2A type. ${advice}`);
  }
}

export type Validate<Types> = <Name extends keyof Types & string>(
  type: Name,
  value: unknown,
  options?: CheckOptions,
) => Validation<Types[Name]>;

/** The `validate` of a generated revision. */
export function createValidate<Types>(protocol: Protocol, isProtoJson = false): Validate<Types> {
  const validator = new Validator(protocol, protocol.guards);
  return (type, value, options) => {
    if (options !== undefined) checkOptionNames(options, CHECK_OPTIONS);
    return validator.check(type, value, { ...options, isProtoJson });
  };
}

/** The `parse` of a generated revision. */
export function createParse<Types>(protocol: Protocol): Validate<Types> {
  return createValidate(protocol, true);
}
