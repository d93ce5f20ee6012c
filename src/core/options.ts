import type { Abortable } from "./abort.js";
import { A2AError, quote } from "./errors.js";
import { suggest } from "./suggest.js";

/** The names of a type's options. The compiler refuses a list that lacks one. */
export type OptionNames<Options> = Readonly<Record<keyof Options, true>>;

/** For callers without a compiler: refuses options that are not an object, and any name that would be ignored. */
export function checkOptionNames(options: object, names: Readonly<Record<string, true>>, prefix = ""): void {
  if (Object(options) !== options || Array.isArray(options) || "aborted" in options) {
    const expected = prefix
      ? `${prefix.slice(0, -1)} must be an object`
      : "options must be an object, such as { signal }";
    throw new A2AError("INVALID_INPUT", `${expected}.`);
  }
  for (const name of Object.keys(options)) {
    if (names[name] === true) continue;
    const known = Object.keys(names);
    const near = suggest(name, known);
    const advice = near ? `Did you mean "${prefix}${near}"?` : `Use ${known.join(", ")}.`;
    throw new A2AError("INVALID_INPUT", `${quote(prefix + name)} is not an option. ${advice}`);
  }
  const { signal }: { signal?: Abortable } = options;
  if (signal && !signal.throwIfAborted) throw new A2AError("INVALID_INPUT", "signal must be an AbortSignal.");
}
