import { quote } from "../core/errors.js";
import { type JsonObject, lookup, pointer } from "../core/json.js";
import type { Fields, Union } from "../core/protocol.js";
import { suggest } from "../core/suggest.js";
import { type Examination, type ExplainOptions, Walk } from "./explain.js";
import type { Findings } from "./explain-json.js";
import { listed, type Subject } from "./explain-keys.js";
import { type Slot, shown } from "./explain-scalar.js";
import { oldName } from "./old-names.js";

/** As `examine`, for a model that may have unions and named collections, as that of protocol 0.3 does. */
export function examineWithUnions(type: string | Slot, value: unknown, options: ExplainOptions): Examination {
  return new UnionWalk(options).examine(type, value);
}

class UnionWalk extends Walk {
  override slot(slot: Slot, value: unknown, path: string, levels: number): void {
    const { unions, collections } = this.model;
    const union = unions && !slot.container ? lookup(unions, slot.type) : undefined;
    const collection = collections && !slot.container ? lookup(collections, slot.type) : undefined;
    if (!union) super.slot(collection ?? slot, value, path, levels);
    else if (this.mayEnter(slot, value, path, levels)) this.union(slot.type, union, value as JsonObject, path, levels);
  }

  private union(type: string, union: Union, value: JsonObject, path: string, levels: number): void {
    const fits = (member: string): boolean =>
      examineWithUnions(member, value, { ...this.options, depth: levels, maxIssues: 1 }).issues.length === 0;
    if (union.tag === undefined && union.members.some(fits)) return;
    const member = meantMember({ model: this.model, other: this.other, type, value, path }, union, this);
    if (member) this.slot({ type: member }, value, path, levels);
  }
}

/** The member of a union that an object was meant as, by its tag or else its keys. With none, that is its one issue. */
function meantMember(
  { model, other, type, value, path }: Omit<Subject, "fields" | "allowUnknown">,
  { tag, members }: Union,
  findings: Findings,
): string | undefined {
  const shapes = members.map((member): Fields => model.messages[member] ?? {});
  const given = tag === undefined ? undefined : value[tag];
  const constants = shapes.flatMap((fields) => (tag && fields[tag]?.constant) ?? []);
  const meant = typeof given === "string" ? suggest(given, constants) : undefined;
  if (meant !== undefined) return members[constants.indexOf(meant)];

  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  const scores = members.map((member, index) => {
    const required = requiredNames(shapes[index], tag);
    const spelt = keys.map((key) => oldName(member, key, other)?.field ?? suggest(key, required));
    return required.filter((name) => spelt.includes(name)).length;
  });
  const best = Math.max(...scores);
  if (best > 0 && scores.indexOf(best) === scores.lastIndexOf(best)) return members[scores.indexOf(best)];

  const foreign = keys.find((key) => oldName(type, key, other));
  if (foreign !== undefined) {
    const advice = oldName(type, foreign, other)?.advice;
    findings.add(pointer(path, foreign), `${quote(foreign)} is from protocol ${other.version}. ${advice}`);
  } else if (tag === undefined) {
    const marks = shapes.flatMap((fields) => requiredNames(fields, tag));
    findings.add(path, `${type} needs ${listed(marks, "or")}`);
  } else {
    const wanted = `must be ${listed(constants, "or")}`;
    const problem =
      given === undefined ? `"${tag}" is required in ${type}, and ${wanted}` : `${wanted}, not ${shown(given)}`;
    findings.add(pointer(path, tag), problem);
  }
  return undefined;
}

function requiredNames(fields: Fields = {}, tag: string | undefined): string[] {
  return Object.keys(fields).filter((name) => name !== tag && fields[name]?.presence === "required");
}
