import { messages } from "../../../generated/model.js";
import type { TypeName } from "../../../generated/types.js";
import { isObject, type JsonObject } from "../../core/json.js";
import { suggest } from "../../core/suggest.js";
import { oldName } from "../../payload/old-names.js";

const REMEMBERED = 1000;
const byKeys = new Map<string, TypeName[]>();

/** The types that an object's keys fit best, whether or not it is valid. More than one means that it is ambiguous. */
export function inferTypes(value: JsonObject): TypeName[] {
  const keys = Object.keys(value);
  const signature = keys.join();
  let types = byKeys.get(signature);
  if (!types) {
    if (byKeys.size >= REMEMBERED) byKeys.clear();
    types = bestFits(keys);
    byKeys.set(signature, types);
  }
  if (types.length < 2 || !types.includes("StreamResponse")) return types;
  // `{ task }` and `{ message }` follow the same rules in every type that may hold them alone.
  const isRequest = isObject(value.message) && value.message.role !== "ROLE_AGENT";
  return [isRequest ? "SendMessageRequest" : "StreamResponse"];
}

function bestFits(keys: readonly string[]): TypeName[] {
  const scores = Object.entries(messages).map(([type, fields]) => {
    const names = Object.keys(fields);
    const fit = (key: string): number =>
      names.includes(key) ? 1 : oldName(type, key)?.field || suggest(key, names) ? 0.75 : 0;
    return { type: type as TypeName, score: keys.reduce((sum, key) => sum + fit(key), 0) };
  });
  const best = Math.max(...scores.map(({ score }) => score));
  // One familiar key among many strange ones is chance.
  const isChance = best === 0 || (best < 4 && best < keys.length / 3);
  return isChance ? [] : scores.filter(({ score }) => score === best).map(({ type }) => type);
}
