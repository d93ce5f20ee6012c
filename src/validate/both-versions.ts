import { model as olderModel } from "../../generated/v03/model.js";
import { isObject, type JsonObject, lookup, pointer } from "../core/json.js";
import { mayTrustFastCheck } from "../core/limits.js";
import type { Fields, Model } from "../core/protocol.js";
import { type Examination, type ExplainOptions, MAX_ISSUES } from "../payload/explain.js";
import type { Slot } from "../payload/explain-scalar.js";
import { examineWithUnions } from "../payload/explain-union.js";
import { AFTER_0_3 } from "./newer-names.js";

const older: Model = olderModel;

/** True for a card that gives its address both in 1.0's way and in 0.3's, so that clients of either can call it. */
export function servesBothVersions(card: unknown): card is JsonObject {
  return isObject(card) && ["supportedInterfaces", "url", "protocolVersion"].every((key) => card[key] !== undefined);
}

/** Checks such a card as a 1.x card, but for the fields that 0.3 has in the same place, which are checked as 0.3's. */
export function examineBothVersions(card: JsonObject, options: ExplainOptions): Examination {
  const { model, maxIssues = MAX_ISSUES } = options;
  const found: Examination = { issues: [], omitted: 0, isTooDeep: false };

  function check(slot: Slot, value: unknown, path: string, own: Partial<ExplainOptions>): void {
    const room = maxIssues - found.issues.length;
    const { issues, omitted, isTooDeep } = examineWithUnions(slot, value, { ...options, ...own, maxIssues: room });
    for (const issue of issues) found.issues.push({ ...issue, path: path + issue.path });
    found.omitted += omitted;
    found.isTooDeep ||= isTooDeep;
  }

  function withoutOlder(value: unknown, slot: Slot, olderType: string, path: string): unknown {
    const fields = lookup(model.messages, slot.type);
    if (!fields) return value;
    const item = (each: unknown, key: string | number): unknown =>
      withoutOlder(each, { type: slot.type }, olderType, pointer(path, key));
    if (slot.container === "list") return Array.isArray(value) ? value.map(item) : value;
    if (!isObject(value) || (!slot.container && model.guards?.[slot.type]?.(value))) return value;
    const olderFields = fieldsAs(olderType, value);
    const entries = Object.entries(value).flatMap(([key, each]) => {
      if (slot.container) return [[key, item(each, key)]];
      const [field, olderField] = [lookup(fields, key), lookup(olderFields, key)];
      if (!olderField || each === undefined) return [[key, each]];
      if (field) return [[key, withoutOlder(each, field, olderField.type, pointer(path, key))]];
      check(olderField, each, pointer(path, key), { model: older, other: AFTER_0_3, allowUnknown: true });
      return [];
    });
    return Object.fromEntries(entries);
  }

  const root = { type: "AgentCard" };
  const rest = withoutOlder(card, root, root.type, "");
  if (!mayTrustFastCheck(options.depth) || !model.guards?.AgentCard?.(rest)) check(root, rest, "", {});
  return found;
}

function fieldsAs(type: string, value: JsonObject): Fields {
  const { tag = "", members = [type] } = lookup(older.unions ?? {}, type) ?? {};
  const shapes = members.map((member) => lookup(older.messages, member) ?? {});
  return shapes.find((fields) => tag === "" || fields[tag]?.constant === value[tag]) ?? {};
}
