import { isObject, type JsonObject, pointer } from "../../core/json.js";

/** A value with its JSON Pointer. Rules walk payloads of any shape this way, and pass over what the schema refuses. */
export interface Located<Value = unknown> {
  path: string;
  value: Value;
}

/** The values that `steps` lead to. `"*"` is every entry of a list or an object, and a list of names is each of them. */
export function select(from: Located, ...steps: (string | readonly string[])[]): Located[] {
  return steps.reduce((found: Located[], step) => found.flatMap((parent) => children(parent, step)), [from]);
}

/** The fields of an object whose names end so. */
export function fieldsEnding(from: Located, ending: string): Located[] {
  const keys = isObject(from.value) ? Object.keys(from.value) : [];
  return select(
    from,
    keys.filter((key) => key.endsWith(ending)),
  );
}

export function strings(found: readonly Located[]): Located<string>[] {
  return found.filter((each): each is Located<string> => typeof each.value === "string");
}

export function objects(found: readonly Located[]): Located<JsonObject>[] {
  return found.filter((each): each is Located<JsonObject> => isObject(each.value));
}

/** Each value that an earlier one equals, with that one's path. */
export function* repeats(found: readonly Located<string>[]): Generator<Located<string> & { first: string }> {
  const seen = new Map<string, string>();
  for (const { path, value } of found) {
    const first = seen.get(value);
    if (first === undefined) seen.set(value, path);
    else yield { path, value, first };
  }
}

function children({ path, value }: Located, step: string | readonly string[]): Located[] {
  if (Array.isArray(value)) {
    return step === "*" ? value.map((item, index) => ({ path: pointer(path, index), value: item })) : [];
  }
  if (!isObject(value)) return [];
  const keys = step === "*" ? Object.keys(value) : typeof step === "string" ? [step] : step;
  return keys.filter((key) => value[key] != null).map((key) => ({ path: pointer(path, key), value: value[key] }));
}
