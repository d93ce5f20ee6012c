import type { Issue } from "../core/errors.js";
import { type JsonObject, lookup, pointer } from "../core/json.js";
import type { Fields, Model, Union } from "../core/protocol.js";
import { explainJson, type Findings, isRecord } from "./explain-json.js";
import { type AllowUnknown, explainKeys } from "./explain-keys.js";
import { kindOf, type Slot, scalarProblem } from "./explain-scalar.js";
import { meantMember } from "./explain-union.js";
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

/** Every mistake in a payload, once each. This is the authority on strictness: no issues means valid. */
export function examine(type: string | Slot, value: unknown, options: ExplainOptions): Examination {
  const walk = new Walk(options);
  walk.slot(typeof type === "string" ? { type } : type, value, "", options.depth);
  return { issues: walk.issues, omitted: walk.omitted, isTooDeep: walk.wasTooDeep };
}

export function explain(type: string, value: unknown, options: ExplainOptions): Issue[] {
  return examine(type, value, options).issues;
}

class Walk implements Findings {
  readonly issues: Issue[] = [];
  omitted = 0;
  wasTooDeep = false;

  private readonly model: Model;
  private readonly other: OtherVersion;

  constructor(private readonly options: ExplainOptions) {
    this.model = options.model;
    this.other = options.other ?? BEFORE_1_0;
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
    const union = lookup(this.model.unions ?? {}, type);
    const collection = lookup(this.model.collections ?? {}, type);
    if (container || fields || union) {
      if (container === "list" ? !Array.isArray(value) : !isRecord(value)) {
        const wanted =
          container === "list" ? `a list of ${type}` : `an object (${container ? "a map of " : ""}${type})`;
        this.add(path, `must be ${wanted}, not ${kindOf(value)}`);
      } else if (levels < 1) this.tooDeep(path);
      else if (container) this.items(slot, value as unknown[] | JsonObject, path, levels - 1);
      else if (fields) this.message(type, fields, value as JsonObject, path, levels - 1);
      else if (union) this.union(type, union, value as JsonObject, path, levels);
    } else if (collection) {
      this.slot(collection, value, path, levels);
    } else if (type === "Struct" || type === "Value") {
      explainJson(type, value, path, levels, this);
    } else {
      const problem = scalarProblem(this.model, slot, value);
      if (problem) this.add(path, problem);
    }
  }

  private items({ type, range, nonEmpty }: Slot, items: unknown[] | JsonObject, path: string, levels: number): void {
    const isList = Array.isArray(items);
    if (nonEmpty && isList && items.length === 0) this.add(path, `must hold at least one ${type}`);
    for (const [key, item] of isList ? items.entries() : Object.entries(items)) {
      if (isList || item !== undefined) this.slot({ type, range }, item, pointer(path, key), levels);
    }
  }

  private union(type: string, union: Union, value: JsonObject, path: string, levels: number): void {
    const fits = (member: string): boolean =>
      examine(member, value, { ...this.options, depth: levels, maxIssues: 1 }).issues.length === 0;
    if (union.tag === undefined && union.members.some(fits)) return;
    const member = meantMember({ model: this.model, other: this.other, type, value, path }, union, this);
    if (member) this.slot({ type: member }, value, path, levels);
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
