import type { Issue } from "../core/errors.js";
import { type JsonObject, lookup, pointer } from "../core/json.js";
import type { Fields, Model } from "../core/protocol.js";
import { explainJson, type Findings, isRecord } from "./explain-json.js";
import { type AllowUnknown, explainKeys } from "./explain-keys.js";
import { kindOf, type Slot, scalarProblem } from "./explain-scalar.js";
import { BEFORE_1_0, type OtherVersion } from "./old-names.js";

export interface ExplainOptions {
  model: Model;
  /** Levels of objects and lists allowed, counting the payload itself. */
  depth: number;
  allowUnknown?: AllowUnknown | undefined;
  /** Take `null` for an absent field, as protobuf's JSON does. */
  allowNull?: boolean | undefined;
  /** Issues past this many are only counted. */
  maxIssues?: number | undefined;
  /** The version whose names a payload may have by mistake. The default is 0.3. */
  other?: OtherVersion | undefined;
}

export interface Examination {
  issues: Issue[];
  /** How many more there are than `maxIssues`. */
  omitted: number;
  isTooDeep: boolean;
}

export const MAX_ISSUES = 1000;

/**
 * Every mistake in a payload, once each. This is the authority on strictness: no issues means valid. A model of
 * protocol 0.3 needs `examineWithUnions`, which the client does not carry.
 */
export function examine(type: string | Slot, value: unknown, options: ExplainOptions): Examination {
  return new Walk(options).examine(type, value);
}

export class Walk implements Findings {
  readonly issues: Issue[] = [];
  omitted = 0;
  wasTooDeep = false;

  protected readonly model: Model;
  protected readonly other: OtherVersion;

  constructor(protected readonly options: ExplainOptions) {
    this.model = options.model;
    this.other = options.other ?? BEFORE_1_0;
  }

  examine(type: string | Slot, value: unknown): Examination {
    this.slot(typeof type === "string" ? { type } : type, value, "", this.options.depth);
    return { issues: this.issues, omitted: this.omitted, isTooDeep: this.wasTooDeep };
  }

  add(path: string, message: string): void {
    if (this.issues.length < (this.options.maxIssues ?? MAX_ISSUES)) this.issues.push({ path, message });
    else this.omitted++;
  }

  tooDeep(path: string): void {
    if (!this.wasTooDeep) this.add(path, `is nested deeper than limits.depth (${this.options.depth})`);
    this.wasTooDeep = true;
  }

  slot(slot: Slot, value: unknown, path: string, levels: number): void {
    const { type, container } = slot;
    const fields = lookup(this.model.messages, type);
    if (container || fields) {
      if (!this.mayEnter(slot, value, path, levels)) return;
      if (container) this.items(slot, value as unknown[] | JsonObject, path, levels - 1);
      else if (fields) this.message(type, fields, value as JsonObject, path, levels - 1);
    } else if (type === "Struct" || type === "Value") {
      explainJson(type, value, path, levels, this);
    } else {
      const problem = scalarProblem(this.model, slot, value);
      if (problem) this.add(path, problem);
    }
  }

  /** Reports a value that is not the list or the object that belongs here, or is too deep to look into. */
  protected mayEnter({ type, container }: Slot, value: unknown, path: string, levels: number): boolean {
    if (container === "list" ? !Array.isArray(value) : !isRecord(value)) {
      const wanted = container === "list" ? `a list of ${type}` : `an object (${container ? "a map of " : ""}${type})`;
      this.add(path, `must be ${wanted}, not ${kindOf(value)}`);
      return false;
    }
    if (levels < 1) this.tooDeep(path);
    return levels >= 1;
  }

  private items({ type, range, nonEmpty }: Slot, items: unknown[] | JsonObject, path: string, levels: number): void {
    const isList = Array.isArray(items);
    if (nonEmpty && isList && items.length === 0) this.add(path, `must hold at least one ${type}`);
    for (const [key, item] of isList ? items.entries() : Object.entries(items)) {
      if (isList || item !== undefined) this.slot({ type, range }, item, pointer(path, key), levels);
    }
  }

  private message(type: string, fields: Fields, value: JsonObject, path: string, levels: number): void {
    const { allowUnknown = false, allowNull } = this.options;
    const isAbsent = (key: string): boolean =>
      value[key] === undefined || (value[key] === null && allowNull === true && lookup(fields, key)?.type !== "Value");
    const keys = Object.keys(value).filter((key) => !isAbsent(key));
    const standsFor = explainKeys(
      { model: this.model, other: this.other, type, fields, value, path, allowUnknown },
      keys,
      this,
    );
    for (const key of keys) {
      const field = lookup(fields, key) ?? standsFor.get(key);
      const at = pointer(path, key);
      if (!field) {
        // What passes as unknown is still written out.
        if (allowUnknown) explainJson("Value", value[key], at, levels, this);
      } else if (value[key] === null && field.type !== "Value" && field.presence !== "required") {
        this.add(at, "must not be null. Leave the field out instead.");
      } else {
        this.slot(field, value[key], at, levels);
      }
    }
  }
}
