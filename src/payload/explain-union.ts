import { quote } from "../core/errors.js";
import { pointer } from "../core/json.js";
import type { Fields, Union } from "../core/protocol.js";
import { suggest } from "../core/suggest.js";
import type { Findings } from "./explain-json.js";
import { listed, type Subject } from "./explain-keys.js";
import { shown } from "./explain-scalar.js";
import { oldName } from "./old-names.js";

/** The member of a union that an object was meant as, by its tag or else its keys. With none, that is its one issue. */
export function meantMember(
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
