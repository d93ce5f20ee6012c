import { quote } from "../core/errors.js";
import { isObject, type JsonObject, lookup, pointer } from "../core/json.js";
import type { Field, Fields, Model } from "../core/protocol.js";
import { fold, suggest } from "../core/suggest.js";
import type { Findings } from "./explain-json.js";
import { type OtherVersion, oldName } from "./old-names.js";

/**
 * Which unknown fields pass. `true` is all but one that misnames a missing required field. `"unrelated"` also refuses
 * one that misnames an absent optional field, and `"parts"` is the same, but only on a Part that has its content.
 */
export type AllowUnknown = boolean | "unrelated" | "parts";

export interface Subject {
  model: Model;
  other: OtherVersion;
  type: string;
  fields: Fields;
  value: JsonObject;
  path: string;
  allowUnknown: AllowUnknown;
}

/**
 * Reports unknown, missing and conflicting fields, each mistake once.
 * Returns the field that each misspelt or misplaced key stands for, so that its value is checked too.
 */
export function explainKeys(
  subject: Subject,
  keys: readonly string[],
  findings: Findings,
): Map<string, Field | undefined> {
  const { model, other, type, fields, value, path, allowUnknown } = subject;
  const names = Object.keys(fields);
  const absent = names.filter((name) => !keys.includes(name));
  const choices = names.filter((name) => fields[name]?.presence === "oneof");
  const chosen = choices.filter((name) => keys.includes(name));
  const needed = new Set(absent.filter((name) => fields[name]?.presence === "required"));
  if (chosen.length === 0) for (const name of choices) needed.add(name);
  const lacksChoice = (): boolean => choices.some((name) => needed.has(name));
  const supply = (name: string): void => {
    for (const met of choices.includes(name) ? choices : [name]) needed.delete(met);
  };
  const passable = allowUnknown === "parts" ? type === "Part" && chosen.length > 0 : allowUnknown !== false;

  const standsFor = new Map<string, Field | undefined>();
  let unknown = keys.filter((key) => !Object.hasOwn(fields, key));
  const leaked = lacksChoice() ? unknown.find((key) => leakedMember(value[key], choices)) : undefined;
  const member = leaked && leakedMember(value[leaked], choices);
  if (member) {
    findings.add(pointer(path, leaked), `${quote(leaked)} ${leakAdvice(type, member)}`);
    supply(member);
    unknown = unknown.filter((key) => key !== leaked);
  }
  const misplaced = findMisplaced(model, fields, needed, unknown);
  if (misplaced) {
    const { name, inner, inside } = misplaced;
    findings.add(path, `${listed(inside)} must be inside "${name}", which is missing`);
    supply(name);
    for (const key of inside) standsFor.set(key, inner[key]);
    unknown = unknown.filter((key) => !standsFor.has(key));
  }

  const strangers: string[] = [];
  // Beside a chosen member of a oneof, "next" is no slip for "text".
  const open = absent.filter((name) => chosen.length === 0 || !choices.includes(name));
  for (const key of unknown) {
    const old = oldName(type, key, other);
    const spelt = old ? undefined : (names.find((name) => fold(name) === fold(key)) ?? suggest(key, open));
    const meant = old ? old.field : (spelt ?? [...needed].find((name) => isSameId(key, name)));
    const isLost = meant !== undefined && absent.includes(meant);
    if (passable && !(isLost && (allowUnknown !== true || needed.has(meant)))) continue;
    if (!old && meant === undefined) {
      strangers.push(key);
      continue;
    }
    const rename = isLost ? `Did you mean "${meant}"?` : `Remove it, since "${meant}" is there.`;
    const problem = old?.advice
      ? `is from protocol ${other.version}. ${old.advice}`
      : `is not a field of ${type}. ${rename}`;
    findings.add(pointer(path, key), `${quote(key)} ${problem}`);
    if (isLost) supply(meant);
    if (isLost && spelt) standsFor.set(key, fields[spelt]);
  }

  const oneOf = `exactly one of ${listed(choices)}`;
  const standsForChoice = lacksChoice() && strangers.length === 1;
  for (const key of strangers) {
    const known = standsForChoice ? `, which needs ${oneOf}` : `. Its fields are ${names.join(", ")}.`;
    findings.add(pointer(path, key), `${quote(key)} is not a field of ${type}${known}`);
  }
  if (lacksChoice() && !standsForChoice) findings.add(path, `${type} needs ${oneOf}`);
  // A null beside the real choice is reported as a null.
  const members = names.filter(
    (name) => fields[name]?.oneof && keys.includes(name) && (value[name] !== null || fields[name].type === "Value"),
  );
  for (const group of new Set(members.map((name) => fields[name]?.oneof))) {
    const rivals = members.filter((name) => fields[name]?.oneof === group);
    if (rivals.length > 1) findings.add(path, `${type} has ${listed(rivals)}, but takes only one of them`);
  }
  for (const name of needed) {
    const only = fields[name]?.constant === undefined ? "" : `, and must be "${fields[name].constant}"`;
    if (!choices.includes(name)) findings.add(pointer(path, name), `"${name}" is required in ${type}${only}`);
  }
  return standsFor;
}

/** The official JavaScript SDK holds a oneof as `{ $case, value }`, which `JSON.stringify` writes out as it is. */
function leakedMember(value: unknown, choices: readonly string[]): string | undefined {
  return choices.find((name) => isObject(value) && value.$case === name);
}

function leakAdvice(type: string, member: string): string {
  const fix =
    type === "SecurityScheme" || type === "OAuthFlows"
      ? "Give agentCardHandler { agentCardProvider: async () => AgentCard.toJSON(card) }."
      : "Write the payload with its type's toJSON, such as Message.toJSON(message).";
  return `is the { $case, value } in which @a2a-js/sdk holds "${member}" in memory, and is not A2A's JSON. ${fix}`;
}

/** The missing field whose own fields were written one level too high, as in a Task without its `{ task }`. */
function findMisplaced(
  { messages }: Model,
  fields: Fields,
  needed: ReadonlySet<string>,
  unknown: readonly string[],
): { name: string; inner: Fields; inside: string[] } | undefined {
  const homes = [...needed].map((name) => {
    const field = fields[name];
    const inner = (field && !field.container && lookup(messages, field.type)) || {};
    return { name, inner, inside: unknown.filter((key) => Object.hasOwn(inner, key)) };
  });
  return homes.filter(({ inside }) => inside.length > 0).sort((a, b) => b.inside.length - a.inside.length)[0];
}

/** `id` for `messageId`, or `taskId` for `id`. */
function isSameId(key: string, name: string): boolean {
  return (fold(key) === "id" && name.endsWith("Id")) || (name === "id" && /(Id|ID|_id)$/.test(key));
}

export function listed(names: readonly string[], joint = "and"): string {
  const quoted = names.map(quote);
  return quoted.length > 1 ? `${quoted.slice(0, -1).join(", ")} ${joint} ${quoted.at(-1)}` : quoted.join("");
}
